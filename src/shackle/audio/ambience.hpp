#pragma once

#include "shackle/audio/earshot.hpp"

namespace shackle::audio {

/// The loops around the watched character: the air, whatever carried it here, and its own plight.
class Ambience {
 public:
  /// Returns how dangerous its plight is, from 0 to 1.
  float update(const Earshot& earshot, float seconds);

 private:
  struct Carrier {
    Vec3 position{0};
    Vec3 velocity{0};
  };

  void play_carrier(const Earshot& earshot, const Pose& pose, float seconds);
  /// Whether it is losing health to the place where it stands, and not to a hit or a fall.
  bool is_exposed(const WorldView& view, float seconds);

  std::optional<Carrier> carrier_;
  ActorId watched_;
  float health_ = 0;
  float explained_seconds_ = 0;
  float exposed_seconds_ = 0;
};

}  // namespace shackle::audio
