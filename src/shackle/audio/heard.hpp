#pragma once

#include "shackle/core/fields.hpp"
#include "shackle/core/math.hpp"

namespace shackle::audio {

/// What a sound warns of, for a player who cannot hear it. In rising order of importance.
enum class Mark : std::uint8_t { none, door, step, threat, shot, blast };
constexpr auto names_of(Mark /*tag*/) { return names("none", "door", "step", "threat", "shot", "blast"); }

/// A sound with a mark that reached the listener from a point in the world.
struct Heard {
  Mark mark = Mark::none;
  Vec3 position{0};
  float nearness = 1;  ///< From 1 at its source to 0 where it fades out.
};

}  // namespace shackle::audio
