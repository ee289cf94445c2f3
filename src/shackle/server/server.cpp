#include "shackle/server/server.hpp"

#include "shackle/server/reception.hpp"
#include "shackle/server/worker_pool.hpp"

namespace shackle {

Server::Server(std::shared_ptr<const Game> game, const RoomSettings& settings,
               std::unique_ptr<Listener> listener, ServerLog log, Hosting hosting)
    : hosting_(std::move(hosting)),
      log_(log ? std::move(log) : [](const LogEntry& /*entry*/) {}),
      workers_(make_workers(hosting_.threads)),
      connections_(hosting_.admission.connections, hosting_.admission.connections_per_address),
      listener_(std::move(listener)),
      rooms_(std::make_unique<RoomDirectory>(*listener_, hosting_, log_)),
      reception_(std::make_unique<Reception>(*listener_, *rooms_, connections_, hosting_, log_)) {
  rooms_->open(std::make_shared<const HostedGame>(std::move(game)), settings, now_seconds_);
}

Server::~Server() = default;

int Server::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, longest_advance_seconds);
  now_seconds_ += seconds;
  ticks_due_ += seconds * ticks_per_second;
  const auto ticks = static_cast<int>(ticks_due_);
  ticks_due_ -= ticks;

  reception_->advance(now_seconds_);
  std::vector<Caller> leavers;
  rooms_->each([&](Room& room) {
    room.attempt([&] {
      room.receive(now_seconds_, *workers_, leavers);
      room.renew_level(now_seconds_);
    });
  });
  hosting_.laps.end("receiving");
  for (int count = 0; count < ticks; ++count) tick();
  if (ticks > 0) rooms_->each([](Room& room) { room.attempt([&room] { room.flush(); }); });
  for (Caller& leaver : leavers) reception_->take_back(std::move(leaver));
  end_failed_rooms();
  rooms_->close_empty(now_seconds_);
  hosting_.laps.end("sending");
  return ticks;
}

void Server::tick() {
  playing_.clear();
  rooms_->each([&](Room& room) {
    room.attempt([this, &room] {
      if (room.begin_tick()) playing_.push_back(&room);
    });
  });
  workers_->each(playing_.size(), 1, [this](std::size_t index) {
    playing_[index]->attempt([this, index] { playing_[index]->step(*workers_); });
  });
  for (Room* const room : playing_) room->attempt([this, room] { room->end_tick(*workers_); });
}

void Server::end_failed_rooms() {
  while (Room* const room = rooms_->find_failed()) {
    ++hosting_.tally->rooms_failed;
    log_({"failed: " + room->failure()->message, room->info().code, true});
    close(*room, "the room ran into an error, and has been closed");
  }
}

void Server::close(Room& room, const std::string& reason) {
  reception_->turn_away_from(room, reason);
  room.dismiss_everyone(reason);
  rooms_->close_if_created(room);
}

void Server::skip_to(Tick tick) { rooms_->find("")->skip_to(tick); }

const Match* Server::match(std::string_view code) const {
  const Room* const room = rooms_->find(code);
  return room != nullptr ? room->match() : nullptr;
}

std::size_t Server::room_count() const { return rooms_->size(); }

std::vector<RoomOverview> Server::overview() const {
  std::vector<RoomOverview> rooms;
  rooms_->each([&](const Room& room) { rooms.push_back(room.overview()); });
  return rooms;
}

bool Server::idle() const { return !has_visitors() && !keeps_any_place(); }

bool Server::has_visitors() const { return !reception_->empty(); }

bool Server::keeps_any_place() const {
  bool keeps = false;
  rooms_->each([&](const Room& room) { keeps = keeps || room.keeps_any_place(); });
  return keeps;
}

}  // namespace shackle
