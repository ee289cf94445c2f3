#pragma once

#include <memory>

#include "shackle/replication/censor.hpp"
#include "shackle/replication/event_routes.hpp"
#include "shackle/replication/figure_log.hpp"
#include "shackle/replication/fog.hpp"
#include "shackle/replication/item_cells.hpp"
#include "shackle/replication/patch.hpp"

namespace shackle {

/// The part of replication that is the same for every client, worked out once for a match. Each client's
/// `Feed` takes its share from here.
struct Bulletin {
  /// Counts the refreshes, from 1.
  using Edition = std::uint32_t;

  /// How a character's match ended.
  struct Fate {
    ActorId killer;
    Tick tick = 0;
  };

  /// What every feed wants of an enemy's figure, packed close.
  struct Sighting {
    FigureLog::Entry figure;
    Vec3 position{0};
    bool riding = false;
  };

  /// Borrows the world and the mode. `names` are by `ActorId`; every seat starts as a bot's.
  Bulletin(const World& match_world, const Mode& match_mode, std::span<const std::string> names);

  /// Call after every step.
  void follow();
  /// Call before the feeds are written. Clear `events` after.
  void refresh(const Workers& workers = {});

  /// With the actor, in order. A character keeps its team for the whole match.
  std::span<const ActorId> team_of(ActorId actor) const { return teams_[world[actor].team]; }

  const World& world;
  const Mode& mode;
  ItemCells items;
  std::vector<RoutedEvent> events;  ///< Since the feeds were last written.
  std::vector<Fate> fates;          ///< By `ActorId`, for the dead.
  std::vector<Player> players;
  std::vector<FigureLog> figures;       ///< As enemies see them.
  std::vector<FigureLog> team_figures;  ///< As teammates do.
  std::vector<Sighting> sightings;
  ActorSet chained;
  std::vector<Footfall> footfalls;  ///< Between the last two refreshes.
  std::unique_ptr<Fog> fog;
  Bytes mode_state;
  std::vector<std::optional<ShotReport>> last_shots;  ///< By `ActorId`, of those who asked for reports.

  // What the refreshes have changed, so that no feed has to compare all of it with copies of its own.
  Edition edition = 0;
  std::vector<Edition> player_editions;  ///< In which each last changed.
  Edition players_edition = 0;           ///< The latest of those.
  Edition mode_edition = 0;
  Patch mode_patch;                   ///< From the state of the edition before that.
  std::vector<DoorId> changed_doors;  ///< In this edition.

 private:
  void refresh_figure(std::size_t seat);
  void note_changes();

  std::vector<std::vector<ActorId>> teams_;
  std::vector<std::optional<SoundEvent>> steps_;  ///< By `ActorId`.
  std::vector<Player> players_before_;
  std::vector<DoorState> doors_before_;
};

}  // namespace shackle
