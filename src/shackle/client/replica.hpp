#pragma once

#include <map>

#include "shackle/client/track.hpp"
#include "shackle/replication/snapshot.hpp"

namespace shackle {

/// All that the server has said of a match, and none of what the client has guessed.
class Replica {
 public:
  Replica(const Setting& setting, std::size_t seats);

  /// Both take only what has been checked.
  void take(const News& news);
  void take(const Snapshot& snapshot);

  /// Moves on to the time at which others are shown, and adds the events that are now due.
  void show(double tick, std::vector<Event>& events);
  /// Fills in all of a view that is the same for every seat.
  void fill(WorldView& view) const;

  /// Of the newest snapshot.
  Tick tick() const { return tick_; }
  /// The time that `figures` are of.
  double shown_tick() const { return shown_tick_; }
  /// None until a snapshot has come.
  const std::optional<SeatState>& seat(std::size_t index) const { return seats_[index]; }
  /// By the `ActorId` that each is sent under, at the time of the figures.
  const std::vector<std::optional<SeenChain>>& chains() const { return chains_; }
  const std::vector<DoorState>& doors() const { return doors_; }
  const std::vector<std::optional<Figure>>& figures() const { return figures_; }
  const std::vector<Entity>& entities() const { return entities_; }

 private:
  Tick tick_ = 0;
  double shown_tick_ = 0;
  std::optional<Tick> first_tick_;
  Tick ticks_per_snapshot_;
  std::vector<std::optional<SeatState>> seats_;
  std::vector<Player> players_;
  std::vector<DoorState> doors_;
  std::vector<Track<Figure>> figure_tracks_;
  std::vector<std::optional<Figure>> figures_;
  std::vector<Track<SeenChain>> chain_tracks_;
  std::vector<std::optional<SeenChain>> chains_;
  std::vector<Track<SeenGrenade>> grenade_tracks_;
  std::vector<SeenGrenade> grenades_;
  std::vector<Track<Entity>> entity_tracks_;
  std::vector<Entity> entities_;
  std::vector<std::optional<Smoke>> smokes_;
  std::map<Cell, std::vector<SeenItem>> cells_;
  std::vector<Event> due_events_;
  std::vector<Event> waiting_events_;  ///< Effects, which wait for the figures that made them.
  std::optional<Outcome> outcome_;
};

}  // namespace shackle
