#include "shackle/nav/columns.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "shackle/collision/brush.hpp"
#include "shackle/parkour/parallel.hpp"

namespace shackle {
namespace {

constexpr float upright_rise = 1e-4F;
// Keeps a floor that lies exactly on a layer from rounding up to the next.
constexpr float rounding_layers = 0.01F;

struct Crossing {
  float bottom = 0;
  float top = 0;
  float top_rise = 0;  ///< The Y of the top face's normal.
};

// Where an upright line passes through the solid, grown sideways by the margin.
std::optional<Crossing> cross(const Obstacle& obstacle, Vec2 point, float margin) {
  Crossing crossing{obstacle.bounds.min.y, std::numeric_limits<float>::max()};
  for (const Plane& plane : obstacle.planes) {
    const float room = plane.offset + margin * (std::abs(plane.normal.x) + std::abs(plane.normal.z)) -
                       glm::dot(map_point(plane.normal), point);
    if (plane.normal.y > upright_rise) {
      if (const float top = room / plane.normal.y; top < crossing.top) {
        crossing.top = top;
        crossing.top_rise = plane.normal.y;
      }
    } else if (plane.normal.y < -upright_rise) {
      crossing.bottom = std::max(crossing.bottom, room / plane.normal.y);
    } else if (room < 0) {
      return std::nullopt;
    }
  }
  crossing.top = std::min(crossing.top, obstacle.bounds.max.y);
  if (crossing.top < crossing.bottom) return std::nullopt;
  return crossing;
}

/// Fills in their bounds, and leaves out those with no volume.
std::vector<Obstacle> measured(std::vector<Obstacle> obstacles) {
  each_in_parallel(obstacles.size(), [&](std::size_t index) {
    for (const Face& face : faces_of(obstacles[index].planes)) {
      for (const Vec3 corner : face.corners) obstacles[index].bounds.include(corner);
    }
  });
  std::erase_if(obstacles, [](const Obstacle& obstacle) { return obstacle.bounds.empty(); });
  return obstacles;
}

}  // namespace

std::vector<Obstacle> obstacles_of(const Level& level) {
  std::vector<Obstacle> obstacles;
  const auto add = [&](const Solid& solid, Vec3 offset) {
    const Material& material = level.materials[solid.material];
    if (solid.trim || !material.blocks_movement) return;
    Obstacle& obstacle = obstacles.emplace_back(Obstacle{{}, solid.planes, material.damage_per_second > 0});
    for (Plane& plane : obstacle.planes) plane.offset += glm::dot(plane.normal, offset);
  };
  for (const Solid& solid : level.solids) add(solid, Vec3{0});
  for (const Door& door : level.doors) {
    for (const Solid& solid : door.solids) add(solid, door.slide);
  }
  return measured(std::move(obstacles));
}

std::vector<Obstacle> traps_of(const Level& level, const Body& body) {
  std::vector<Obstacle> traps;
  for (const Solid& solid : level.solids) {
    if (is_harmful_pool(solid, level.materials)) traps.push_back({{}, solid.planes});
  }
  for (const Teleporter& teleporter : level.teleporters)
    traps.push_back({{}, planes_of({teleporter.area.min - up * body.height, teleporter.area.max})});
  return measured(std::move(traps));
}

void add_columns(const Obstacle& obstacle, const ColumnGrid& grid, std::vector<Column>& columns) {
  const auto in_cells = [&](Vec3 point) {
    return map_point(point - grid.origin) / ColumnGrid::cell_metres - 0.5F;
  };
  const auto in_layers = [&](float y) { return (y - grid.origin.y) / ColumnGrid::layer_metres; };
  const glm::ivec2 first = glm::max(glm::ivec2{glm::ceil(in_cells(obstacle.bounds.min - grid.margin))}, 0);
  const glm::ivec2 last =
      glm::min(glm::ivec2{glm::floor(in_cells(obstacle.bounds.max + grid.margin))}, grid.cells - 1);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const Vec2 centre = map_point(grid.origin) + (Vec2{x, z} + 0.5F) * ColumnGrid::cell_metres;
      const auto crossing = cross(obstacle, centre, grid.margin);
      if (!crossing) continue;
      const int bottom = std::max(static_cast<int>(in_layers(crossing->bottom) + rounding_layers), 0);
      const int top =
          std::max(static_cast<int>(std::ceil(in_layers(crossing->top) - rounding_layers)), bottom + 1);
      if (bottom >= ColumnGrid::top_layer) continue;
      columns.push_back(
          {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(z), static_cast<std::uint16_t>(bottom),
           static_cast<std::uint16_t>(std::min(top, ColumnGrid::top_layer)),
           crossing->top_rise >= grid.least_floor_rise && top < ColumnGrid::top_layer, obstacle.harmful});
    }
  }
}

}  // namespace shackle
