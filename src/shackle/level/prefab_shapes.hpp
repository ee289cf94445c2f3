#pragma once

#include <span>
#include <vector>

#include "shackle/level/prefab.hpp"

namespace shackle {

/// A convex piece of a shape: what is behind all the planes.
using Convex = std::vector<Plane>;

/// What is left of a box without the cuts, as boxes that do not overlap.
std::vector<Box> box_without(const Box& box, std::span<const Box> cuts);

Convex ramp_shape(const Box& box, Compass rises);
/// `thickness` is how far each step reaches down; without it, they all stand on the box's floor.
std::vector<Box> stair_steps(const Box& box, Compass rises, std::optional<float> thickness);
Convex gable_shape(const Box& box);
Convex prism_shape(const Box& box, int sides, float taper);
Convex beam_shape(Vec3 from, Vec3 to, float thickness);

}  // namespace shackle
