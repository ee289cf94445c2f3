#pragma once

#include <span>

#include "shackle/level/level.hpp"
#include "shackle/movement/mover.hpp"

namespace shackle {

/// Call after `step_mover`, with where the feet were before it. A body that has come into a teleporter is put
/// at rest at its exit. One that was in it already stays, so two that lead into each other trap nobody.
/// Returns whether it went.
bool pass_teleporters(Mover& mover, Vec3 before, const Body& body, std::span<const Teleporter> teleporters);

/// The one that explains a jump between two frames, or null.
const Teleporter* teleporter_between(Vec3 before, Vec3 after, std::span<const Teleporter> teleporters);

}  // namespace shackle
