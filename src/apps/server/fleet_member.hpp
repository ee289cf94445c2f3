#pragma once

#include "apps/server/flags.hpp"
#include "apps/server/stop_signals.hpp"
#include "shackle/operation/agones.hpp"

namespace shackle {

/// A server's life in an Agones fleet: it waits to be allocated, plays one match, and has itself replaced.
class FleetMember {
 public:
  /// The sidecar's, from the variable that Agones sets. None outside a fleet.
  static Result<std::optional<std::uint16_t>> sidecar_port();

  /// Borrows the monitor.
  FleetMember(std::uint16_t port, Monitor& monitor, const ServerLog& log);
  FleetMember(const FleetMember&) = delete;
  FleetMember& operator=(const FleetMember&) = delete;
  /// Tells the sidecar to shut the game server down.
  ~FleetMember();

  /// None if a signal came first.
  std::optional<Sidecar::Labels> await_allocation(const StopSignals& signals);
  /// Call after each `advance`. It drains the server once its match is over, or was abandoned, or nobody has
  /// come.
  void watch(Server& server, const Tally& tally, double unused_seconds);

 private:
  Monitor& monitor_;
  ServerLog log_;
  Sidecar sidecar_;
  std::optional<double> empty_since_;
};

/// Lays an allocation's labels over the flags. Says whether they change the game.
Result<bool> apply_labels(const Sidecar::Labels& labels, MatchFlags& match);

}  // namespace shackle
