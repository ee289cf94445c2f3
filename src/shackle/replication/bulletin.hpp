#pragma once

#include <memory>

#include "shackle/replication/censor.hpp"
#include "shackle/replication/event_routes.hpp"
#include "shackle/replication/fog.hpp"
#include "shackle/replication/item_cells.hpp"

namespace shackle {

/// The part of replication that is the same for every client, worked out once for a match. Each client's
/// `Feed` takes its share from here.
struct Bulletin {
  struct RoutedEvent {
    Event event;
    EventRoute route;
  };
  /// How a character's match ended.
  struct Fate {
    ActorId killer;
    Tick tick = 0;
  };

  /// Borrows the world and the mode. `names` are by `ActorId`; every seat starts as a bot's.
  Bulletin(const World& match_world, const Mode& match_mode, std::span<const std::string> names);

  /// Call after every step.
  void follow();
  /// Call before the feeds are written. Clear `events` after.
  void refresh();

  const World& world;
  const Mode& mode;
  ItemCells items;
  std::vector<RoutedEvent> events;  ///< Since the feeds were last written.
  std::vector<Fate> fates;          ///< By `ActorId`, for the dead.
  std::vector<Player> players;
  std::vector<Figure> figures;      ///< As enemies see them, quantised.
  std::vector<Footfall> footfalls;  ///< Between the last two refreshes.
  std::unique_ptr<Fog> fog;         ///< It does its work as the feeds ask.
  Bytes mode_state;
  std::vector<std::optional<ShotReport>> last_shots;  ///< By `ActorId`, of those who asked for reports.
};

}  // namespace shackle
