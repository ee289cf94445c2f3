#pragma once

#include "shackle/audio/earshot.hpp"

namespace shackle::audio {

/// A rattle from the loudest chain that is being dragged, and a clank from each that snaps taut.
class ChainSounds {
 public:
  void update(const Earshot& earshot, float seconds);

 private:
  /// By the seat at its first end: how long a chain must yet hang slack before it can clank again.
  std::vector<float> taut_seconds_;
};

}  // namespace shackle::audio
