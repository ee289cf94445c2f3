#pragma once

#include "shackle/replication/snapshot.hpp"
#include "shackle/sim/predict.hpp"

namespace shackle {

/// Flies slow bullets for one seat's screen, at the tick that it is predicting. That is ahead of the server's
/// word, so it also works out where they strike.
class BulletFlights {
 public:
  void take(const Snapshot& snapshot, const Items& items);
  /// The seat's own shot, which shows until the server's copy takes its place.
  void add_own(ActorId actor, const Deeds& deeds, Tick tick, const Items& items);
  /// Once the rest of the view is filled in. Adds the impacts on solids to its events.
  void show(WorldView& view);

 private:
  struct Flight {
    SeenBullet seen;
    std::optional<std::size_t> slot{};  ///< None until the server has told of it.
    std::optional<Tick> ends{};         ///< By when the server had it no longer.
    float shown_to = static_cast<float>(seen.tick);
    float trail_metres = 0;
    bool spent = false;
  };

  static void fly(Flight& flight, WorldView& view);

  std::vector<Flight> flights_;
};

}  // namespace shackle
