#include "shackle/lab/swarm.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shackle::lab {

Swarm::Swarm(int clients, Dial dial, RulesFactory make_rules, std::uint64_t seed, SwarmRoom room)
    : wanted_(static_cast<std::size_t>(clients)),
      dial_(std::move(dial)),
      make_rules_(std::move(make_rules)),
      seed_(seed),
      room_(std::move(room)) {}

void Swarm::advance(double seconds) {
  for (Drone& drone : drones_) {
    if (drone.client) run(drone, seconds);
  }
  dial_more();
}

void Swarm::dial_more() {
  // If the first few all fail there is no server to load, and the rest would only take as long to say so.
  const std::size_t most_at_once = room_.create ? 1 : most_joining;
  if (drones_.size() >= most_at_once && std::ranges::none_of(drones_, &Drone::connected)) {
    if (std::ranges::any_of(drones_, &Drone::joining)) return;
    while (drones_.size() < wanted_)
      drones_.push_back({.pilot = SwarmPilot{Random{}}, .failure = drones_.front().failure});
  }
  while (drones_.size() < wanted_ &&
         std::cmp_less(std::ranges::count_if(drones_, &Drone::joining), most_at_once)) {
    Drone& drone = drones_.emplace_back(Drone{SwarmPilot{Random{seed_, "swarm", drones_.size()}}});
    Result<std::unique_ptr<Link>> link = dial_();
    if (!link) {
      drone.failure = link.error().message;
      return;
    }
    Hello hello;
    hello.names = {fmt::format("{} {}", room_.name, drones_.size())};
    hello.room = JoinRoom{room_.code};
    if (room_.create) hello.create = CreateRoom{*room_.create};
    drone.client = std::make_unique<Client>(*std::move(link), std::move(hello), make_rules_);
  }
}

void Swarm::run(Drone& drone, double seconds) {
  Client& client = *drone.client;
  const Traffic before = client.stats().traffic;
  const Command command = client.view() != nullptr ? drone.pilot.steer(*client.view(), seconds) : Command{};
  client.advance(seconds, {&command, 1});

  drone.waited_seconds += seconds;
  const ClientPhase phase = client.phase();
  drone.connected |= phase == ClientPhase::lobby || client.view() != nullptr;
  if (phase == ClientPhase::closed || (!drone.connected && drone.waited_seconds > seconds_to_join)) {
    drone.failure = phase == ClientPhase::closed ? client.why_closed() : "joining took too long";
    drone.client.reset();
    return;
  }

  if (drone.connected && room_.create) room_ = {client.room().info.code, {}, room_.name};
  // Only where a lobby would otherwise wait for ever, so that a swarm does not cut a countdown short.
  if (const RoomStatus& room = client.room(); room.waiting && !joining() &&
                                              !room.people[static_cast<std::size_t>(room.first_own)].ready &&
                                              drone.waited_seconds >= drone.next_ready_seconds) {
    drone.next_ready_seconds = drone.waited_seconds + 1;
    client.set_ready(true);
  }

  const WorldView* view = client.view();
  if (phase != ClientPhase::playing || view->watched != view->self || !view->character.alive()) return;
  const ClientStats stats = client.stats();
  played_seconds_ += seconds;
  played_traffic_.bytes_received += stats.traffic.bytes_received - before.bytes_received;
  played_traffic_.bytes_sent += stats.traffic.bytes_sent - before.bytes_sent;
  ping_integral_ += stats.ping_seconds * seconds;
  drone.bytes_this_second += stats.traffic.bytes_received - before.bytes_received;
  drone.second_so_far += seconds;
  if (drone.second_so_far >= 1) {
    const double kilobits = static_cast<double>(std::exchange(drone.bytes_this_second, 0)) * 8 / 1000;
    worst_down_kbps_ = std::max(worst_down_kbps_, kilobits / std::exchange(drone.second_so_far, 0));
  }
  for (const Event& event : view->events) {
    if (const auto* shot = event.as<ShotEvent>(); shot != nullptr && shot->actor == view->self) ++shots_;
  }
}

bool Swarm::joining() const {
  return drones_.size() < wanted_ || std::ranges::any_of(drones_, &Drone::joining);
}

bool Swarm::gone() const {
  return !joining() &&
         std::ranges::none_of(drones_, [](const Drone& drone) { return drone.client != nullptr; });
}

SwarmReport Swarm::report() const {
  SwarmReport report;
  report.clients = static_cast<int>(wanted_);
  std::map<std::string, int> failures;
  for (const Drone& drone : drones_) {
    if (drone.connected) ++report.connected;
    if (drone.client) continue;
    if (drone.connected) ++report.dropped;
    ++failures[(drone.connected ? "dropped: " : "did not connect: ") + drone.failure];
  }
  for (const auto& [reason, count] : failures) report.failures.push_back(fmt::format("{} {}", count, reason));
  const auto mean = [this](double total) { return played_seconds_ > 0 ? total / played_seconds_ : 0; };
  report.down_kbps = mean(static_cast<double>(played_traffic_.bytes_received) * 8 / 1000);
  report.up_kbps = mean(static_cast<double>(played_traffic_.bytes_sent) * 8 / 1000);
  report.ping_ms = mean(ping_integral_ * 1000);
  report.played_seconds = played_seconds_;
  report.shots = shots_;
  report.worst_down_kbps = worst_down_kbps_;
  return report;
}

std::string as_text(const SwarmReport& report) {
  const std::string links =
      fmt::format("Connected: {} of {}\nDropped:   {}", report.connected, report.clients, report.dropped);
  if (report.played_seconds == 0)
    return links + "\nNo client was alive in a match, so bandwidth was not measured.";
  return fmt::format(
      "{}\nDown:      {:.1f} kbit/s each, and {:.1f} in the worst second\nUp:        {:.1f} kbit/s "
      "each\nPing:      {:.0f} ms\nShots:     {}",
      links, report.down_kbps, report.worst_down_kbps, report.up_kbps, report.ping_ms, report.shots);
}

std::string as_json(const SwarmReport& report) {
  const auto tenths = [](double value) { return std::round(value * 10) / 10; };
  return nlohmann::ordered_json{{"connected", report.connected},
                                {"dropped", report.dropped},
                                {"down_kbps", tenths(report.down_kbps)},
                                {"up_kbps", tenths(report.up_kbps)},
                                {"ping_ms", tenths(report.ping_ms)},
                                {"played_seconds", tenths(report.played_seconds)},
                                {"shots", report.shots},
                                {"worst_down_kbps", tenths(report.worst_down_kbps)}}
      .dump();
}

}  // namespace shackle::lab
