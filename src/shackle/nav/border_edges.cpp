#include <recastnavigation/DetourNavMesh.h>

#include "shackle/nav/nav_mesh.hpp"
#include "shackle/parkour/border_edge.hpp"
#include "shackle/parkour/polyhedra.hpp"

namespace shackle {
namespace {

bool leads_on(const dtMeshTile& tile, const dtPoly& polygon, unsigned side) {
  for (unsigned link = polygon.firstLink; link != DT_NULL_LINK; link = tile.links[link].next) {
    if (tile.links[link].edge == side) return true;
  }
  return false;
}

void add_borders(const dtMeshTile& tile, const dtPoly& polygon, std::vector<BorderEdge>& borders) {
  const auto corner = [&](unsigned index) {
    const float* vertex = &tile.verts[std::size_t{3} * polygon.verts[index % polygon.vertCount]];
    return Vec3{vertex[0], vertex[1], vertex[2]};
  };
  for (unsigned side = 0; side < polygon.vertCount; ++side) {
    if (leads_on(tile, polygon, side)) continue;
    borders.push_back({corner(side), corner(side + 1), outward_from(corner(side), corner(side + 1))});
  }
}

}  // namespace

std::vector<BorderEdge> NavMesh::border_edges() const {
  const dtNavMesh& mesh = *detour_;
  std::vector<BorderEdge> borders;
  for (int slot = 0; slot < mesh.getMaxTiles(); ++slot) {
    const dtMeshTile& tile = *mesh.getTile(slot);
    if (tile.header == nullptr) continue;
    for (int index = 0; index < tile.header->polyCount; ++index) {
      if (tile.polys[index].getType() == DT_POLYTYPE_GROUND) add_borders(tile, tile.polys[index], borders);
    }
  }
  return borders;
}

}  // namespace shackle
