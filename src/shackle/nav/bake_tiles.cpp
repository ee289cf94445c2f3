#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include "shackle/nav/columns.hpp"
#include "shackle/nav/nav_mesh.hpp"
#include "shackle/nav/polygon_flags.hpp"
#include "shackle/parkour/parallel.hpp"

// Changing what this file makes of a level means raising `bake_version` in baked_level.cpp.

namespace shackle {
namespace {

constexpr int tile_cells = static_cast<int>(NavTiles::tile_metres / ColumnGrid::cell_metres);
constexpr int border_cells = 4;
constexpr float border_metres = border_cells * ColumnGrid::cell_metres;
constexpr float beyond_boundary_metres = 16;
constexpr int least_island_cells = 16;
constexpr int merged_region_cells = 400;
constexpr int longest_edge_cells = 48;
constexpr float outline_error_cells = 1.1F;
constexpr float height_sample_metres = 2;
constexpr float height_error_metres = 0.15F;
// Where two tops are level, Recast keeps the greater area. So a pool that is flush with its floor still
// counts.
constexpr unsigned char safe_area = 1;
constexpr unsigned char harmful_area = 2;

unsigned char area_of(const Column& column) {
  if (!column.walkable) return RC_NULL_AREA;
  return column.harmful ? harmful_area : safe_area;
}

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// One tile's way through Recast.
class TileBaker {
 public:
  TileBaker(const Body& body, Vec3 origin, glm::ivec2 tile)
      : body_(body),
        tile_(tile),
        height_layers_(static_cast<int>(std::ceil(body.height / ColumnGrid::layer_metres))),
        // One less than fits, since rounding can make a step look a layer lower than it is.
        step_layers_(
            std::max(static_cast<int>(std::lround(body.step_height / ColumnGrid::layer_metres)) - 1, 0)) {
    grid_.origin = origin + at_height(Vec2{tile} * NavTiles::tile_metres - border_metres, 0);
    grid_.cells = tile_cells + 2 * border_cells;
    // Eroding one cell keeps the mesh at least half a cell further off. Growing the solids by the rest of the
    // body's half width, instead of eroding whole cells, keeps doorways open that are two bodies wide.
    grid_.margin = std::max(body.width / 2 - 0.1F, ColumnGrid::cell_metres / 2);
    grid_.least_floor_rise = cos_degrees(body.steepest_slope_degrees);
    const float side = static_cast<float>(grid_.cells) * ColumnGrid::cell_metres;
    bounds_ = {grid_.origin,
               grid_.origin + Vec3{side, ColumnGrid::top_layer * ColumnGrid::layer_metres, side}};
  }

  /// Detour's bytes for the tile, or none if it has no floor.
  Result<std::string> bake(std::span<const Obstacle> obstacles, std::span<const Obstacle> traps) {
    const Error failure{fmt::format("the navigation mesh cannot be built near [{:.0f}, {:.0f}]",
                                    bounds_.centre().x, bounds_.centre().z)};
    if (!find_floors(obstacles, traps) || !outline_floors()) return failure;
    if (polygons_->npolys == 0) return std::string{};
    std::string bytes = pack();
    if (bytes.empty()) return failure;
    return bytes;
  }

 private:
  bool find_floors(std::span<const Obstacle> obstacles, std::span<const Obstacle> traps) {
    std::vector<Column> columns;
    for (const Obstacle& obstacle : obstacles) {
      if (obstacle.bounds.grown(Vec3{grid_.margin}).overlaps(bounds_)) add_columns(obstacle, grid_, columns);
    }
    // When spans merge, Recast lets a buried floor that comes later make the cliff above it walkable.
    std::ranges::stable_sort(columns, {}, &Column::top);

    const Owned<rcHeightfield> solid{rcAllocHeightfield(), rcFreeHeightField};
    if (!rcCreateHeightfield(&context_, *solid, grid_.cells, grid_.cells, &bounds_.min.x, &bounds_.max.x,
                             ColumnGrid::cell_metres, ColumnGrid::layer_metres)) {
      return false;
    }
    for (const Column& column : columns) {
      const unsigned char area = area_of(column);
      if (!rcAddSpan(&context_, *solid, column.x, column.z, column.bottom, column.top, area, 1)) return false;
    }
    // This filter measures a rise over two cells, so with one step's height it would remove steep stairs.
    rcFilterLedgeSpans(&context_, height_layers_, 2 * step_layers_, *solid);
    rcFilterWalkableLowHeightSpans(&context_, height_layers_, *solid);
    if (!rcBuildCompactHeightfield(&context_, height_layers_, step_layers_, *solid, *floors_)) return false;
    for (unsigned char& area : std::span{floors_->areas, static_cast<std::size_t>(floors_->spanCount)})
      area = area == safe_area ? RC_WALKABLE_AREA : RC_NULL_AREA;
    for (const Obstacle& trap : traps) rule_out(trap);
    return rcErodeWalkableArea(&context_, 1, *floors_);
  }

  void rule_out(const Obstacle& trap) {
    if (!trap.bounds.grown(Vec3{grid_.margin}).overlaps(bounds_)) return;
    std::vector<Column> columns;
    add_columns(trap, grid_, columns);
    for (const Column& column : columns) {
      const rcCompactCell& cell = floors_->cells[column.x + column.z * grid_.cells];
      for (unsigned count = 0; count < cell.count; ++count) {
        const unsigned span = cell.index + count;
        // A pool's bottom and the floor under it may be rounded apart.
        const int floor = floors_->spans[span].y;
        if (floor + 2 >= column.bottom && floor < column.top) floors_->areas[span] = RC_NULL_AREA;
      }
    }
  }

  bool outline_floors() {
    if (floors_->spanCount == 0) return true;
    const Owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
    if (!rcBuildDistanceField(&context_, *floors_) ||
        !rcBuildRegions(&context_, *floors_, border_cells, least_island_cells, merged_region_cells) ||
        !rcBuildContours(&context_, *floors_, outline_error_cells, longest_edge_cells, *contours)) {
      return false;
    }
    if (contours->nconts == 0) return true;
    return rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, *polygons_) &&
           rcBuildPolyMeshDetail(&context_, *polygons_, *floors_, height_sample_metres, height_error_metres,
                                 *heights_);
  }

  std::string pack() {
    std::fill_n(polygons_->flags, polygons_->npolys, polygon_flags::walkable);
    dtNavMeshCreateParams params{};
    params.verts = polygons_->verts;
    params.vertCount = polygons_->nverts;
    params.polys = polygons_->polys;
    params.polyFlags = polygons_->flags;
    params.polyAreas = polygons_->areas;
    params.polyCount = polygons_->npolys;
    params.nvp = polygons_->nvp;
    params.detailMeshes = heights_->meshes;
    params.detailVerts = heights_->verts;
    params.detailVertsCount = heights_->nverts;
    params.detailTris = heights_->tris;
    params.detailTriCount = heights_->ntris;
    params.tileX = tile_.x;
    params.tileY = tile_.y;
    rcVcopy(params.bmin, polygons_->bmin);
    rcVcopy(params.bmax, polygons_->bmax);
    params.walkableHeight = body_.height;
    params.walkableRadius = body_.width / 2;
    params.walkableClimb = body_.step_height;
    params.cs = ColumnGrid::cell_metres;
    params.ch = ColumnGrid::layer_metres;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size)) return {};
    std::string bytes(data, data + size);
    dtFree(data);
    return bytes;
  }

  Body body_;
  glm::ivec2 tile_;
  int height_layers_;
  int step_layers_;
  ColumnGrid grid_;
  Box bounds_;
  rcContext context_{false};
  Owned<rcCompactHeightfield> floors_{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
  Owned<rcPolyMesh> polygons_{rcAllocPolyMesh(), rcFreePolyMesh};
  Owned<rcPolyMeshDetail> heights_{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

// What is solid, cut down to the boundary if the level has one: a sea bed may reach the horizon.
Box area_to_bake(std::span<const Obstacle> obstacles, const Boundary& boundary) {
  Box area;
  for (const Obstacle& obstacle : obstacles) area.include(obstacle.bounds);
  if (boundary == Boundary{}) return area;
  Box play;
  for (const Vec2 corner : boundary) play.include(at_height(corner, 0));
  play = play.grown({beyond_boundary_metres, std::numeric_limits<float>::max(), beyond_boundary_metres});
  return {play.nearest_to(area.min), play.nearest_to(area.max)};
}

}  // namespace

Result<NavTiles> bake_nav_tiles(const Level& level, const Body& body, const Progress& progress) {
  const std::vector<Obstacle> obstacles = obstacles_of(level);
  if (obstacles.empty()) return NavTiles{};
  const std::vector<Obstacle> traps = traps_of(level, body);
  const Box area = area_to_bake(obstacles, level.boundary);
  const glm::ivec2 size{glm::ceil(map_point(area.size()) / NavTiles::tile_metres)};
  const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
  if (count > NavTiles::most_tiles) {
    return Error{
        fmt::format("the level is too large: {:.0f} by {:.0f} m needs {} navigation tiles, and {} fit",
                    area.size().x, area.size().z, count, NavTiles::most_tiles)};
  }

  std::vector<Result<std::string>> results(count, std::string{});
  const auto bake_one = [&](std::size_t index) {
    const glm::ivec2 tile{static_cast<int>(index) % size.x, static_cast<int>(index) / size.x};
    results[index] = TileBaker{body, area.min, tile}.bake(obstacles, traps);
  };
  each_in_parallel(count, bake_one, progress, "Mapping the ground");

  NavTiles baked{area.min, {}};
  for (Result<std::string>& result : results) {
    if (!result) return result.error();
    if (!result->empty()) baked.tiles.push_back(*std::move(result));
  }
  return baked;
}

}  // namespace shackle
