#pragma once

#include "shackle/audio/earshot.hpp"

namespace shackle::audio {

/// Grenades clink where they bounce. No event tells of that, so it follows from how they move.
class GrenadeSounds {
 public:
  void update(const Earshot& earshot, float seconds);

 private:
  struct Flying {
    Vec3 position{0};
    Vec3 velocity{0};
    float quiet_seconds = 0;  ///< A bounce is smoothed over several frames, and should sound on one.
  };

  std::vector<Flying> flying_;
};

}  // namespace shackle::audio
