#include "apps/server/fleet_member.hpp"

#include <charconv>
#include <cstdlib>

#include <fmt/format.h>

#include "apps/server/tick_loop.hpp"

namespace shackle {
namespace {

/// Past this the server exits all the same, and Agones replaces it as unhealthy.
constexpr double shutdown_patience_seconds = 30;

template <class T>
std::optional<T> whole_number(const std::string& digits) {
  T number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, failure] = std::from_chars(digits.data(), end, number);
  return failure == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

}  // namespace

Result<std::optional<std::uint16_t>> FleetMember::sidecar_port() {
  const char* const text = std::getenv("AGONES_SDK_HTTP_PORT");
  if (text == nullptr || *text == '\0') return std::nullopt;
  if (const auto port = whole_number<std::uint16_t>(text); port > 0) return port;
  return Error{fmt::format("AGONES_SDK_HTTP_PORT: expected a port's number, not '{}'", text)};
}

FleetMember::FleetMember(std::uint16_t port, Monitor& monitor, const ServerLog& log)
    : monitor_(monitor),
      log_(log),
      sidecar_(port, [&monitor] { return monitor.health() != Health::stalled; }, log) {}

FleetMember::~FleetMember() {
  if (!sidecar_.shut_down(shutdown_patience_seconds))
    log_({"Agones: the sidecar never took the shutdown in", {}, true});
}

std::optional<Sidecar::Labels> FleetMember::await_allocation(const StopSignals& signals) {
  sidecar_.report_ready();
  do {
    monitor_.note_waiting();
    if (std::optional<Sidecar::Labels> labels = sidecar_.allocation()) return labels;
  } while (signals.wait(idle_poll_seconds) == 0);
  return std::nullopt;
}

void FleetMember::watch(Server& server, const Tally& tally, double unused_seconds) {
  if (server.draining()) return;
  const double now = steady_seconds();
  // Someone who only browses must not keep a pod for ever.
  empty_since_ = server.keeps_any_place() ? std::nullopt : std::optional{empty_since_.value_or(now)};
  const char* why = nullptr;
  if (tally.matches_finished > 0) {
    why = "the match is over";
  } else if (tally.matches_started > 0 && server.match() == nullptr) {
    why = "the match was abandoned";
  } else if (empty_since_ && now - *empty_since_ > unused_seconds) {
    why = "nobody has come to play";
  }
  if (why == nullptr) return;
  log_({fmt::format("Agones: shutting down, since {}", why)});
  server.drain(longest_drain_seconds, fmt::format("{}, so this server has shut down", why));
}

Result<bool> apply_labels(const Sidecar::Labels& labels, MatchFlags& match) {
  const MatchFlags before = match;
  if (const auto mode = labels.find("mode"); mode != labels.end()) match.mode = mode->second;
  if (const auto players = labels.find("players"); players != labels.end()) {
    match.players = whole_number<int>(players->second);
    if (!match.players)
      return Error{fmt::format("players: expected a whole number, not '{}'", players->second)};
  }
  const std::string usual{default_mode};
  return match.mode.value_or(usual) != before.mode.value_or(usual) || match.players != before.players;
}

}  // namespace shackle
