#include "shackle/nav/nav_mesh.hpp"

#include <bit>
#include <cstring>

#include <fmt/format.h>
#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourNavMesh.h>

#include "shackle/nav/polygon_flags.hpp"

namespace shackle {
namespace {

constexpr int id_bits = 22;

float area_of(const dtMeshTile& tile, const dtPoly& polygon) {
  const auto corner = [&](std::size_t index) { return &tile.verts[std::size_t{3} * polygon.verts[index]]; };
  float twice = 0;
  for (std::size_t index = 2; index < polygon.vertCount; ++index) {
    twice += dtTriArea2D(corner(0), corner(index - 1), corner(index));
  }
  return std::abs(twice) / 2;
}

Status add_tile(dtNavMesh& mesh, const std::string& bytes) {
  dtMeshHeader header{};
  if (bytes.size() < sizeof header) return Error{"a navigation tile is cut short"};
  std::memcpy(&header, bytes.data(), sizeof header);
  // Detour would take the tile and wrap its ids round.
  if (const int most = mesh.getParams()->maxPolys; header.polyCount > most) {
    return Error{
        fmt::format("the level is too intricate for its size near [{:.0f}, {:.0f}]: {} navigation "
                    "polygons in one tile, where {} fit",
                    header.bmin[0], header.bmin[2], header.polyCount, most)};
  }
  auto* copy = static_cast<unsigned char*>(dtAlloc(bytes.size(), DT_ALLOC_PERM));
  SHACKLE_ASSERT(copy != nullptr);
  std::ranges::copy(bytes, copy);
  if (dtStatusFailed(mesh.addTile(copy, static_cast<int>(bytes.size()), DT_TILE_FREE_DATA, 0, nullptr))) {
    dtFree(copy);
    return Error{"a navigation tile is damaged"};
  }
  return Done{};
}

}  // namespace

void NavMesh::Release::operator()(dtNavMesh* mesh) const { dtFreeNavMesh(mesh); }

Result<NavMesh> NavMesh::bake(const Level& level, const Body& body, const Progress& progress) {
  const auto baked = bake_nav_tiles(level, body, progress);
  if (!baked) return baked.error();
  return load(*baked);
}

Result<NavMesh> NavMesh::load(const NavTiles& baked) {
  if (baked.tiles.size() > NavTiles::most_tiles) return Error{"the navigation mesh has too many tiles"};
  // Fewer than two tiles would leave Detour no tile bits, which it shifts by.
  const std::size_t slots = std::bit_ceil(std::max<std::size_t>(baked.tiles.size(), 2));
  const dtNavMeshParams params{.orig = {baked.origin.x, baked.origin.y, baked.origin.z},
                               .tileWidth = NavTiles::tile_metres,
                               .tileHeight = NavTiles::tile_metres,
                               .maxTiles = static_cast<int>(slots),
                               .maxPolys = 1 << (id_bits - std::countr_zero(slots))};
  NavMesh mesh;
  mesh.detour_.reset(dtAllocNavMesh());
  SHACKLE_ASSERT(mesh.detour_ && dtStatusSucceed(mesh.detour_->init(&params)));
  for (const std::string& tile : baked.tiles) {
    if (const Status added = add_tile(*mesh.detour_, tile); !added) return added.error();
  }
  mesh.label_parts();
  return mesh;
}

std::size_t NavMesh::index_of(std::uint32_t polygon) const {
  return tile_starts_[detour_->decodePolyIdTile(polygon)] + detour_->decodePolyIdPoly(polygon);
}

void NavMesh::label_parts() {
  const dtNavMesh& mesh = *detour_;
  std::vector<dtPolyRef> polygons;
  top_ = mesh.getParams()->orig[1];
  for (int slot = 0; slot < mesh.getMaxTiles(); ++slot) {
    tile_starts_.push_back(polygons.size());
    const dtMeshTile* tile = mesh.getTile(slot);
    if (tile->header == nullptr) continue;
    for (int index = 0; index < tile->header->polyCount; ++index) {
      polygons.push_back(mesh.getPolyRefBase(tile) | static_cast<dtPolyRef>(index));
    }
    for (int index = 0; index < tile->header->vertCount; ++index)
      top_ = std::max(top_, tile->verts[3 * index + 1]);
  }

  parts_.assign(polygons.size(), 0);
  std::uint32_t part = 0;
  float largest = 0;
  for (const dtPolyRef polygon : polygons) {
    if (part_of(polygon) != 0) continue;
    if (const float area = flood(polygon, ++part); area > largest) {
      largest = area;
      main_part_ = part;
    }
  }
  for (const dtPolyRef polygon : polygons) {
    if (part_of(polygon) == main_part_) {
      detour_->setPolyFlags(polygon, polygon_flags::walkable | polygon_flags::main_ground);
    }
  }
}

// Labels every polygon that is joined to `start`, and returns their area.
float NavMesh::flood(std::uint32_t start, std::uint32_t part) {
  float area = 0;
  std::vector<dtPolyRef> open{start};
  parts_[index_of(start)] = part;
  while (!open.empty()) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    detour_->getTileAndPolyByRefUnsafe(open.back(), &tile, &polygon);
    open.pop_back();
    area += area_of(*tile, *polygon);
    for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
      const dtPolyRef neighbour = tile->links[link].ref;
      if (part_of(neighbour) != 0) continue;
      parts_[index_of(neighbour)] = part;
      open.push_back(neighbour);
    }
  }
  return area;
}

}  // namespace shackle
