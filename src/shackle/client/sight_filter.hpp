#pragma once

#include "shackle/gameplay/sight.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle {

/// Keeps from one seat's screen the enemies that are sent early or late, and that no eye of its team really
/// sees. Otherwise a camera over the shoulder would show what is around a corner.
class SightFilter {
 public:
  /// Moves those enemies from the view's `figures` to its `unseen`.
  void apply(WorldView& view, double seconds);

 private:
  struct Enemy {
    double shown_for_seconds = 0;  ///< Left, even if it is not seen again.
    SightMemory memory;
  };

  std::vector<Enemy> enemies_;  ///< By `ActorId`.
};

}  // namespace shackle
