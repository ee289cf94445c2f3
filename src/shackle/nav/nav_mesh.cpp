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

NavMesh::Outline outline_of(const dtMeshTile& tile, const dtPoly& polygon) {
  static_assert(NavMesh::Outline::capacity() == DT_VERTS_PER_POLYGON);
  NavMesh::Outline outline;
  for (const std::size_t vertex : std::span{polygon.verts}.first(polygon.vertCount))
    outline.push_back({tile.verts[3 * vertex], tile.verts[3 * vertex + 1], tile.verts[3 * vertex + 2]});
  return outline;
}

float area_of(const NavMesh::Outline& outline) {
  float twice = 0;
  for (std::size_t index = 2; index < outline.size(); ++index)
    twice += dtTriArea2D(&outline[0].x, &outline[index - 1].x, &outline[index].x);
  return std::abs(twice) / 2;
}

Portal portal_of(const NavMesh::Outline& outline, const dtLink& join, std::uint32_t neighbour) {
  constexpr unsigned char within_tile = 0xff;
  const Vec3 a = outline[join.edge];
  const Vec3 b = outline[(join.edge + std::size_t{1}) % outline.size()];
  if (join.side == within_tile) return {neighbour, a, b};
  // The next tile's polygon may share only a stretch of the edge, which Detour gives in 255ths.
  return {neighbour, glm::mix(a, b, static_cast<float>(join.bmin) / 255),
          glm::mix(a, b, static_cast<float>(join.bmax) / 255)};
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
  mesh.number_polygons();
  mesh.build_graph();
  mesh.flag_polygons();
  return mesh;
}

Status NavMesh::set_links(std::vector<NavLink> links) {
  for (const NavLink& link : links) {
    if (std::max(link.start.polygon, link.end.polygon) >= polygon_count())
      return Error{"a navigation link is off the mesh"};
  }
  graph_.set_links(std::move(links));
  flag_polygons();
  return Done{};
}

void NavMesh::set_main_ground(std::uint32_t polygon) {
  graph_.set_main_ground(polygon);
  flag_polygons();
}

std::vector<NavMesh::Outline> NavMesh::outlines() const {
  std::vector<Outline> outlines;
  outlines.reserve(detour_ids_.size());
  for (const dtPolyRef id : detour_ids_) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    detour_->getTileAndPolyByRefUnsafe(id, &tile, &polygon);
    outlines.push_back(outline_of(*tile, *polygon));
  }
  return outlines;
}

std::uint32_t NavMesh::polygon_of(std::uint32_t detour_id) const {
  return tile_starts_[detour_->decodePolyIdTile(detour_id)] + detour_->decodePolyIdPoly(detour_id);
}

void NavMesh::number_polygons() {
  const dtNavMesh& mesh = *detour_;
  top_ = mesh.getParams()->orig[1];
  for (int slot = 0; slot < mesh.getMaxTiles(); ++slot) {
    tile_starts_.push_back(static_cast<std::uint32_t>(detour_ids_.size()));
    const dtMeshTile* tile = mesh.getTile(slot);
    if (tile->header == nullptr) continue;
    for (int index = 0; index < tile->header->polyCount; ++index)
      detour_ids_.push_back(mesh.getPolyRefBase(tile) | static_cast<dtPolyRef>(index));
    for (int index = 0; index < tile->header->vertCount; ++index)
      top_ = std::max(top_, tile->verts[3 * index + 1]);
  }
}

void NavMesh::build_graph() {
  std::vector<Portal> portals;
  std::vector<std::uint32_t> portal_starts{0};
  std::vector<float> areas;
  for (const dtPolyRef id : detour_ids_) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    detour_->getTileAndPolyByRefUnsafe(id, &tile, &polygon);
    const Outline outline = outline_of(*tile, *polygon);
    areas.push_back(area_of(outline));
    for (unsigned join = polygon->firstLink; join != DT_NULL_LINK; join = tile->links[join].next)
      portals.push_back(portal_of(outline, tile->links[join], polygon_of(tile->links[join].ref)));
    portal_starts.push_back(static_cast<std::uint32_t>(portals.size()));
  }
  graph_ = {std::move(portals), std::move(portal_starts), areas};
}

void NavMesh::flag_polygons() {
  using namespace polygon_flags;
  for (std::uint32_t polygon = 0; polygon < detour_ids_.size(); ++polygon) {
    const PhysiqueSet returns = graph_.returns(polygon);
    const int flags = walkable | (graph_.on_main_ground(polygon) ? main_ground : 0) | way_back(returns) |
                      round_trip(returns & graph_.arrivals(polygon));
    detour_->setPolyFlags(detour_ids_[polygon], static_cast<std::uint16_t>(flags));
  }
}

}  // namespace shackle
