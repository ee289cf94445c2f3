#include "shackle/modes/royale/island/landscape.hpp"

#include <algorithm>

#include "shackle/modes/royale/island/noise.hpp"

namespace shackle::royale {
namespace {

constexpr float beach_gradient = 0.09F;
constexpr float foothill_metres = 50;  // From the waterline to where hills have their full height.
constexpr float headland_metres = 60;
constexpr float landform_wobble_metres = 12;
constexpr float place_apron_metres = 28;
constexpr float verge_metres = 12;
constexpr float outpost_gap_metres = 20;  // To another outpost.
constexpr float outpost_most_fall_metres = 5;
constexpr int outpost_tries_each = 300;

float share_along(Vec2 from, Vec2 to, Vec2 point) {
  return fraction_between(0, length_squared(to - from), glm::dot(point - from, to - from));
}

float distance_to_line(Vec2 from, Vec2 to, Vec2 point) {
  return glm::distance(point, glm::mix(from, to, share_along(from, to, point)));
}

// Unlike glm::mix it gives exactly `target` at distance 0, which keeps plots and the seabed flat to the bit.
float eased_towards(float height, float target, float distance, float over) {
  return target + (height - target) * glm::smoothstep(0.0F, over, distance);
}

}  // namespace

Plane Facet::plane() const {
  const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  return {normal, glm::dot(normal, corners[0])};
}

float Facet::height_at(Vec2 point) const {
  const Vec3 normal = plane().normal;
  return corners[0].y - glm::dot(map_point(normal), point - map_point(corners[0])) / normal.y;
}

float Stretch::distance_to(Vec2 point) const {
  return distance_to_line(map_point(from), map_point(to), point) - road->width / 2;
}

void Landscape::each_corner(auto&& change) {
  auto height = heights_.begin();
  for (int z = 0; z <= cells_across_; ++z) {
    for (int x = 0; x <= cells_across_; ++x) change(point_of({x, z}), *height++);
  }
}

Landscape::Landscape(const IslandPlan& plan)
    : plan_(&plan),
      cells_across_(static_cast<int>(2 * plan.reach() / ground_cell_metres)),
      heights_(static_cast<std::size_t>(cells_across_ + 1) * static_cast<std::size_t>(cells_across_ + 1)),
      plots_(plan.places) {
  raise_land();
  for (const Plot& place : plots_) level_plot(place, place_apron_metres);
  shape_landforms();
  // Roads take their heights from level plots, and must then leave those level.
  for (const Plot& place : plots_) level_plot(place, ground_cell_metres);
  grade_roads();
  found_outposts();
  for (const Plot& plot : plots_) level_plot(plot, ground_cell_metres);
}

void Landscape::raise_land() {
  const Noise headlands{Random{plan_->seed, "headlands"}, headland_metres};
  const Noise hills{Random{plan_->seed, "hills"}, plan_->hill_width};
  each_corner([&](Vec2 point, float& height) {
    const Vec2 past_sides = glm::abs(point) - plan_->half_width;
    const float past_boundary =
        glm::length(glm::max(past_sides, Vec2{0})) + std::min(std::max(past_sides.x, past_sides.y), 0.0F);
    const float shore =
        glm::mix(plan_->shore.x, plan_->shore.y, fraction_between(0.3F, 0.7F, headlands.at(point)));
    const float inland = shore - past_boundary;
    const float beach = std::max(inland * beach_gradient, -plan_->wading_depth);
    const float hill = glm::mix(plan_->hills.x, plan_->hills.y, hills.at(point));
    height = eased_towards(hill, beach, inland - ground_cell_metres, foothill_metres);
  });
}

void Landscape::shape_landforms() {
  const Noise wobble{Random{plan_->seed, "landforms"}, 2 * landform_wobble_metres};
  for (const Landform& form : plan_->landforms) {
    each_corner([&](Vec2 point, float& height) {
      const float radius = form.radius + (wobble.at(point) - 0.5F) * landform_wobble_metres;
      const float outside = distance_to_line(form.from, form.to, point) - radius;
      height = std::max(eased_towards(height, form.height, outside, form.edge), -plan_->wading_depth);
    });
  }
}

void Landscape::level_plot(const Plot& plot, float apron_metres) {
  each_corner([&](Vec2 point, float& height) {
    const float distance = plot.distance_to(point);
    if (distance < apron_metres) height = eased_towards(height, plot.height, distance, apron_metres);
  });
}

void Landscape::grade_roads() {
  for (const Road& road : plan_->roads) {
    const auto grounded = [&](std::size_t index) {
      return at_height(road.through[index], height_at(road.through[index]));
    };
    for (std::size_t index = 1; index < road.through.size(); ++index) {
      stretches_.push_back({grounded(index - 1), grounded(index), &road});
    }
  }
  if (stretches_.empty()) return;
  each_corner([&](Vec2 point, float& height) {
    const Stretch& near = *std::ranges::min_element(
        stretches_, {}, [&](const Stretch& stretch) { return stretch.distance_to(point); });
    const float share = share_along(map_point(near.from), map_point(near.to), point);
    const float off_road = near.distance_to(point) - ground_cell_metres / 2;
    if (off_road < verge_metres) {
      height = eased_towards(height, glm::mix(near.from.y, near.to.y, share), off_road, verge_metres);
    }
  });
}

void Landscape::found_outposts() {
  Random random{plan_->seed, "outposts"};
  const int farthest = static_cast<int>(plan_->half_width / ground_cell_metres) - 1;
  const auto wanted = static_cast<std::size_t>(plan_->outpost_count);
  std::size_t founded = 0;
  for (int tries = 0; tries < plan_->outpost_count * outpost_tries_each && founded < wanted; ++tries) {
    Plot outpost;
    outpost.prefab = plan_->outposts[founded % plan_->outposts.size()];
    outpost.ground = plan_->ground[Terrain::meadow];
    outpost.at.x = static_cast<float>(random.between(-farthest, farthest)) * ground_cell_metres;
    outpost.at.y = static_cast<float>(random.between(-farthest, farthest)) * ground_cell_metres;
    outpost.height = height_at(outpost.at);
    // Square to the grid, since bodies are boxes that do not turn and need more room on the diagonal.
    outpost.yaw = static_cast<float>(90 * random.between(0, 3));
    if (!has_room_for(outpost)) continue;
    plots_.push_back(std::move(outpost));
    ++founded;
  }
}

bool Landscape::has_room_for(const Plot& outpost) const {
  const auto crowded = [&](const Plot& plot) {
    return plot.crowds(outpost, plot.name.empty() ? outpost_gap_metres : ground_cell_metres);
  };
  if (outpost.height <= plan_->beach_height || std::ranges::any_of(plots_, crowded)) return false;
  if (clearance_at(outpost.at) < glm::length(outpost.size) / 2) return false;
  // Levelling a plot on a steep hillside would leave a cliff at its edge.
  constexpr std::array<Vec2, 4> diagonals{Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}};
  return std::ranges::all_of(diagonals, [&](Vec2 diagonal) {
    return std::abs(height_at(outpost.at + diagonal * outpost.size) - outpost.height) <
           outpost_most_fall_metres;
  });
}

float Landscape::clearance_at(Vec2 point) const {
  float least = plan_->reach();
  for (const Plot& plot : plots_) least = std::min(least, plot.distance_to(point));
  for (const Stretch& stretch : stretches_) least = std::min(least, stretch.distance_to(point));
  return least;
}

Vec2 Landscape::point_of(glm::ivec2 corner) const {
  return Vec2{corner - cells_across_ / 2} * ground_cell_metres;
}

Vec3 Landscape::corner_at(glm::ivec2 corner) const {
  const int index = corner.y * (cells_across_ + 1) + corner.x;
  return at_height(point_of(corner), heights_[static_cast<std::size_t>(index)]);
}

// Folding each square along its more level diagonal keeps cliff edges and roads from looking like saw teeth.
std::array<Facet, 2> Landscape::facets_of(glm::ivec2 cell) const {
  const Vec3 north_west = corner_at(cell);
  const Vec3 north_east = corner_at(cell + glm::ivec2{1, 0});
  const Vec3 south_west = corner_at(cell + glm::ivec2{0, 1});
  const Vec3 south_east = corner_at(cell + 1);
  if (std::abs(north_west.y - south_east.y) < std::abs(north_east.y - south_west.y)) {
    return {Facet{{north_west, south_west, south_east}}, Facet{{south_east, north_east, north_west}}};
  }
  return {Facet{{north_east, north_west, south_west}}, Facet{{south_west, south_east, north_east}}};
}

std::vector<Facet> Landscape::facets() const {
  std::vector<Facet> all;
  for (int z = 0; z < cells_across_; ++z) {
    for (int x = 0; x < cells_across_; ++x) {
      for (const Facet& facet : facets_of({x, z})) all.push_back(facet);
    }
  }
  return all;
}

// The middle corner of each half is the one off the fold, so the nearer of those two tells the half.
Facet Landscape::facet_at(Vec2 point) const {
  const glm::ivec2 cell = glm::ivec2{glm::floor(point / ground_cell_metres)} + cells_across_ / 2;
  return std::ranges::min(facets_of(glm::clamp(cell, 0, cells_across_ - 1)), {}, [&](const Facet& facet) {
    return length_squared(map_point(facet.corners[1]) - point);
  });
}

}  // namespace shackle::royale
