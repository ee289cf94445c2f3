#pragma once

#include "shackle/level/level.hpp"
#include "shackle/maps/map_file.hpp"
#include "shackle/maps/map_materials.hpp"
#include "shackle/maps/map_warnings.hpp"

namespace shackle {

/// Of any part of a map from its origin. Positions on the wire reach twice as far.
inline constexpr float farthest_map_metres = 900;

/// Quake has Z up and Y north.
inline glm::dvec3 from_quake_axes(glm::dvec3 point) { return {point.x, point.z, -point.y}; }

struct Volume {
  std::vector<Plane> planes;
  Box bounds;
};

/// An entity's brushes, in metres.
struct EntityShape {
  std::vector<Solid> solids;    ///< Without those that are only notes to a compiler.
  std::vector<Volume> volumes;  ///< Of every sound brush, whatever it is made of.
  Box bounds;                   ///< Of the volumes.
};

/// Finds at a glance most of the brushes that `shape_of` would refuse, and gives the same error.
Status check_reach(std::span<const MapEntity> entities, float units_per_metre);
/// Warns of what it leaves out. The error, for a brush that is too far off, starts with ":LINE: ".
Result<EntityShape> shape_of(const MapEntity& entity, float units_per_metre, MapMaterials& materials,
                             MapWarnings& warnings);

}  // namespace shackle
