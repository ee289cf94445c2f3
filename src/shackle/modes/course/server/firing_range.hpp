#pragma once

#include "shackle/modes/course/shared/state.hpp"
#include "shackle/sim/world.hpp"

namespace shackle::course {

/// Keeps one of every weapon on the rack, and nothing else on the ground.
class Rack {
 public:
  void restock(World& world, const Range& range);

 private:
  std::vector<ItemHandle> stock_;
};

/// Adds the step's shots to the tallies, knocks targets down, and stands them up again. Bullets go on through
/// a board, as a client has predicted.
void score_shots(const World& world, const Range& range, State& state);

}  // namespace shackle::course
