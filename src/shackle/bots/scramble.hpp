#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// Which parts of the mesh a bot may go to.
enum class Range : std::uint8_t {
  round_trips,  ///< Those from which it can get back to the main ground.
  anywhere,
};

/// Gets a bot back within its range from where the mesh knows no way: a roof, a crate, a crack. It tries
/// runs in several directions on a copy of its own body, and takes the one that ends best.
class Scramble {
 public:
  void start(const Situation& at, Range range);
  bool active(Tick now) const { return trials_left_ > 0 || now < ends_; }
  /// Tries one more run, or goes on with the chosen one.
  void steer(const Situation& at, Controls& controls);

 private:
  struct Run {
    float yaw = 0;
    Tick ticks = 0;
    float merit = std::numeric_limits<float>::lowest();
  };

  Run try_run(const Situation& at, float yaw) const;

  Range range_ = Range::round_trips;
  int trials_left_ = 0;
  float first_yaw_ = 0;
  Run best_;
  Tick begins_ = 0;
  Tick ends_ = 0;
};

/// Where a body stands on the mesh, within that range. None off it, and when the nearest of it is behind a
/// wall.
std::optional<NavPoint> footing_at(const Situation& at, Vec3 feet, Range range = Range::round_trips);

}  // namespace shackle
