#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// Gets a bot back to the main ground from where the mesh knows no way: a roof, a crate, a crack. It tries
/// runs in several directions on a copy of its own mover, and takes the one that ends best.
class Scramble {
 public:
  void start(const Situation& at);
  bool active(Tick now) const { return trials_left_ > 0 || now < ends_; }
  /// Tries one more run, or goes on with the chosen one.
  void steer(const Situation& at, Controls& controls);

 private:
  struct Run {
    float yaw = 0;
    Tick ticks = 0;
    float merit = std::numeric_limits<float>::lowest();
  };

  static Run try_run(const Situation& at, float yaw);

  int trials_left_ = 0;
  float first_yaw_ = 0;
  Run best_;
  Tick begins_ = 0;
  Tick ends_ = 0;
};

/// Where a body stands on the main ground. None off it, and when the nearest of it is behind a wall.
std::optional<NavPoint> footing_at(const Situation& at, Vec3 feet);

}  // namespace shackle
