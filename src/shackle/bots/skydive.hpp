#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// Steers a body in free fall or under its parachute to a point on the ground.
void glide_to(const Situation& at, Vec3 landing, Controls& controls);

}  // namespace shackle
