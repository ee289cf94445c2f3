#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shackle/core/math.hpp"

namespace shackle::audio {

struct PlacedSound {
  std::string name;                ///< In the library. One that it lacks is silent.
  std::optional<Vec3> position{};  ///< None for inside the listener's head.
  float gain = 1;
  float pitch = 1;
};

/// What a game wants heard on one frame, besides what every game has. Plain data.
struct Cues {
  /// A sound that loops goes on for as long as each frame asks for it, and from one place: the nearest.
  std::vector<PlacedSound> sounds{};
  std::optional<float> danger{};  ///< For the music, from 0 to 1, in place of the soundscape's own guess.
  /// Where the library has a sound named this and then one of the world's, such as "door", it plays instead.
  std::string prefix{};
  bool fanfares = true;  ///< For a death and for the match's end. A game that has its own turns them off.
  /// These are all that is heard, and their positions are from the listener: X to the right and -Z ahead. For
  /// a game with no figures, or with several cameras.
  bool alone = false;
};

}  // namespace shackle::audio
