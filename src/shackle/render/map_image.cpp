#include "shackle/render/map_image.hpp"

#include <algorithm>
#include <cmath>

#include "shackle/level/floor_plan.hpp"
#include "shackle/render/channels.hpp"
#include "shackle/render/level_shapes.hpp"
#include "shackle/render/pattern_looks.hpp"

namespace shackle::render {
namespace {

constexpr float map_margin_metres = 24;
constexpr float map_shallows_metres = 22;
/// How fast a shadow's edge falls, in metres for each metre along the ground.
constexpr float map_shadow_slope = 1.5F;
constexpr float least_outlined_metres = 0.9F;
constexpr Colour map_wall = Colour::rgb(0xc4ccd8);
constexpr Colour map_deep = Colour::rgb(0x1c5468);
constexpr Colour map_shallow = Colour::rgb(0x3f9fa0);
constexpr Colour map_surf = Colour::rgb(0xbfe6dc);
constexpr Colour map_void = Colour::rgb(0x1a1f26);

/// The highest surface in one cell.
struct Summit {
  float height = 0;
  const ShapedSolid* solid = nullptr;
  bool cut = false;
};

std::vector<Summit> summits_of(const LevelShapes& shapes, const MapGrid& grid, const FloorPlan& plan) {
  std::vector<Summit> summits(grid.count(), {shapes.sea_level.value_or(shapes.bounds.min.y), nullptr});
  std::vector<float> ceilings(grid.count(), std::numeric_limits<float>::lowest());
  grid.each_under(shapes.bounds, [&](std::size_t cell, Vec2 centre) {
    ceilings[cell] = plan.ceiling_over(centre).value_or(ceilings[cell]);
  });
  for (const ShapedSolid& solid : shapes.solids) {
    grid.each_under(solid.bounds, [&](std::size_t cell, Vec2 centre) {
      const float ceiling = ceilings[cell];
      if (solid.bounds.min.y > ceiling || solid.bounds.max.y <= summits[cell].height) return;
      const std::optional<Stretch> inside = solid.crossing(at_height(centre, 0), 1);
      if (inside && inside->from <= ceiling && inside->to > summits[cell].height)
        summits[cell] = {std::min(inside->to, ceiling), &solid, inside->to > ceiling};
    });
  }
  return summits;
}

Vec3 map_water(float shore_metres) {
  const float depth = glm::smoothstep(0.0F, 1.0F, std::sqrt(shore_metres / map_shallows_metres));
  const Vec3 water = glm::mix(channels_of(map_shallow), channels_of(map_deep), depth);
  return glm::mix(channels_of(map_surf), water, fraction_between(0, 1.6F, shore_metres));
}

/// Lit from the north-west as maps are, paler with height, and outlined where it stands above a neighbour.
Vec3 map_land(const std::vector<Summit>& summits, const MapGrid& grid, int x, int y, float lowest) {
  const Summit& here = summits[grid.index_of(x, y)];
  const auto drop = [&](int dx, int dy) {
    return here.height - summits[grid.index_of(x + dx, glm::clamp(y + dy, 0, grid.across - 1))].height;
  };
  const Material& material = here.solid->material;
  if (here.cut && here.solid->hides() && material.glow == 0) return channels_of(map_wall);
  Vec3 colour = glm::mix(channels_of(material.colour), channels_of(material.accent), 0.15F);
  colour *= 0.92F + 0.25F * fraction_between(0, 24, here.height - lowest);
  if (std::max({drop(-1, 0), drop(1, 0), drop(0, -1), drop(0, 1)}) >
      std::max(least_outlined_metres, grid.cell_metres)) {
    return colour * (look_of(material.pattern).natural ? 0.78F : 0.58F);
  }
  const float slope = (drop(-1, 0) + drop(0, -1)) / grid.cell_metres;
  return colour * (1 + 0.2F * glm::clamp(slope, -0.8F, 0.8F));
}

}  // namespace

MapImage MapImage::of(const Level& level, int pixels_across) {
  const LevelShapes shapes{level};
  Box covered = level.storeyed ? Box{} : shapes.bounds;
  for (const Vec2 corner : level.boundary) covered.include(at_height(corner, 0));
  const MapGrid grid =
      MapGrid::over(covered, level.storeyed ? map_margin_metres / 4 : map_margin_metres, pixels_across);
  const std::vector<Summit> summits = summits_of(shapes, grid, FloorPlan{level});
  const std::vector<float> shore = level.sea_level ? shore_distances(shapes, grid) : std::vector<float>{};
  const float lowest = level.sea_level.value_or(shapes.bounds.min.y);

  MapImage map{{pixels_across, pixels_across},
               grid.min,
               grid.min + grid.metres(),
               level.sea_level ? map_deep : map_void};
  std::vector<float> shadow_tops(grid.count(), lowest);
  for (int y = 0; y < grid.across; ++y) {
    for (int x = 0; x < grid.across; ++x) {
      const std::size_t cell = grid.index_of(x, y);
      const Summit& summit = summits[cell];
      const float cast =
          shadow_tops[grid.index_of(x - 1, std::max(y - 1, 0))] - map_shadow_slope * grid.cell_metres;
      shadow_tops[cell] = std::max(cast, summit.height);
      Vec3 colour = channels_of(map.surround);
      if (summit.solid != nullptr) {
        colour = map_land(summits, grid, x, y, lowest);
      } else if (level.sea_level) {
        colour = map_water(shore[cell]);
      }
      const Vec3 shade =
          glm::mix(Vec3{1}, Vec3{0.7F, 0.74F, 0.82F}, fraction_between(0, 1, cast - summit.height));
      map.image.at(x, y) = colour_from(colour * shade);
    }
  }
  return map;
}

}  // namespace shackle::render
