#pragma once

#include "shackle/maps/map_level.hpp"

namespace shackle {

/// A map before its bake.
struct MapDraft {
  Level level;  ///< Its boundary is round all of its solids.
  MapMarkers markers;
  std::vector<std::string> warnings;
};

/// Gives each entity its meaning. `body` is who has to fit at a teleporter's exit.
Result<MapDraft> import_map(std::string_view text, const std::string& source, const MapSettings& settings,
                            Catalogue<Material> materials, const Body& body);

inline Boundary boundary_round(const Box& box) {
  return {map_point(box.min), Vec2{box.max.x, box.min.z}, map_point(box.max), Vec2{box.min.x, box.max.z}};
}

}  // namespace shackle
