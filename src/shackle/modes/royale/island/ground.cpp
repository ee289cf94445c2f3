#include "shackle/modes/royale/island/ground.hpp"

#include <algorithm>

#include "shackle/collision/brush.hpp"

namespace shackle::royale {
namespace {

constexpr float bedrock_metres = -4;
constexpr float barrier_height_metres = 300;
constexpr float barrier_thickness_metres = 4;
// A line that would cut less than this off an outline leaves it whole, so that there are no slivers.
constexpr float least_cut_metres = 0.05F;
// Columns lap by this much, or a ray that runs straight down a seam would pass between them.
constexpr float seam_metres = 0.0005F;

/// A convex piece of one facet, with its corners in the facet's order.
using Outline = std::vector<Vec3>;

struct Halves {
  Outline behind;
  Outline beyond;
};

Halves cut_along(const Outline& outline, const Plane& plane) {
  const auto distance = [&](Vec3 corner) { return plane.distance_to(corner); };
  const auto [lowest, highest] = std::ranges::minmax(outline, {}, distance);
  if (distance(highest) < least_cut_metres) return {outline, {}};
  if (distance(lowest) > -least_cut_metres) return {{}, outline};
  Halves halves;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Vec3 corner = outline[index];
    const Vec3 next = outline[(index + 1) % outline.size()];
    const float from = distance(corner);
    const float to = distance(next);
    if (from < least_cut_metres) halves.behind.push_back(corner);
    if (from > -least_cut_metres) halves.beyond.push_back(corner);
    if (std::min(from, to) <= -least_cut_metres && std::max(from, to) >= least_cut_metres) {
      halves.behind.push_back(glm::mix(corner, next, from / (from - to)));
      halves.beyond.push_back(halves.behind.back());
    }
  }
  return halves;
}

// A stretch runs on a little at each end, to fill the outside of a bend.
std::array<Plane, 4> kerbs_of(const Stretch& stretch) {
  const Vec3 along = glm::normalize(flattened(stretch.to - stretch.from));
  const Vec3 across = glm::cross(along, up);
  const float half = stretch.road->width / 2;
  return {{{across, glm::dot(across, stretch.from) + half},
           {-across, glm::dot(-across, stretch.from) + half},
           {along, glm::dot(along, stretch.to) + half / 3},
           {-along, glm::dot(-along, stretch.from) + half / 3}}};
}

/// Turns one facet into columns that each have one material and stand side by side.
class FacetPaver {
 public:
  FacetPaver(const Facet& facet, Level& level)
      : facet_(facet), level_(&level), bare_{{facet.corners.begin(), facet.corners.end()}} {}

  /// Gives a material to what is still bare and is behind all the planes.
  void pave(std::span<const Plane> planes, const std::string& material) {
    std::vector<Outline> still_bare;
    for (const Outline& outline : bare_) {
      Outline inside = outline;
      std::vector<Outline> offcuts;
      for (const Plane& plane : planes) {
        if (inside.empty()) break;
        Halves halves = cut_along(inside, plane);
        if (!halves.beyond.empty()) offcuts.push_back(std::move(halves.beyond));
        inside = std::move(halves.behind);
      }
      if (inside.empty()) {
        still_bare.push_back(outline);
      } else {
        add_column(inside, level_->materials.find(material));
        still_bare.insert(still_bare.end(), offcuts.begin(), offcuts.end());
      }
    }
    bare_ = std::move(still_bare);
  }

 private:
  void add_column(const Outline& outline, MaterialId material) {
    Solid column{{facet_.plane(), {-up, -bedrock_metres}}, material};
    for (std::size_t index = 0; index < outline.size(); ++index) {
      const Vec3 edge = outline[(index + 1) % outline.size()] - outline[index];
      const Vec3 out = glm::normalize(glm::cross(edge, up));
      column.planes.push_back({out, glm::dot(out, outline[index]) + seam_metres});
    }
    level_->solids.push_back(std::move(column));
  }

  Facet facet_;
  Level* level_;
  std::vector<Outline> bare_;
};

void lay_facet(const Landscape& landscape, const Facet& facet, Level& level) {
  const IslandPlan& plan = landscape.plan();
  const Vec2 middle = map_point(facet.corners[0] + facet.corners[1] + facet.corners[2]) / 3.0F;
  const auto on_seabed = [&](Vec3 corner) { return corner.y <= -plan.wading_depth; };
  const auto covers = [&](const Plot& plot) { return plot.distance_to(middle) == 0; };
  if (std::ranges::all_of(facet.corners, on_seabed) || std::ranges::any_of(landscape.plots(), covers)) return;

  FacetPaver paver{facet, level};
  for (const Stretch& stretch : landscape.stretches()) {
    if (stretch.distance_to(middle) < ground_cell_metres) paver.pave(kerbs_of(stretch), stretch.road->ground);
  }
  if (facet.slope_degrees() > plan.cliff_degrees) paver.pave({}, plan.ground[Terrain::cliff]);
  paver.pave(std::array{Plane{up, 0}}, plan.seabed);
  paver.pave(std::array{Plane{up, plan.beach_height}}, plan.ground[Terrain::beach]);
  paver.pave({}, plan.ground[Terrain::meadow]);
}

}  // namespace

void lay_ground(const Landscape& landscape, Level& level) {
  const IslandPlan& plan = landscape.plan();
  const auto add_box = [&](Vec2 centre, Vec2 half_size, float top, const std::string& material) {
    const Box box{at_height(centre - half_size, bedrock_metres), at_height(centre + half_size, top)};
    level.solids.push_back({planes_of(box), level.materials.find(material)});
  };
  for (const Facet& facet : landscape.facets()) lay_facet(landscape, facet, level);
  for (const Plot& plot : landscape.plots()) add_box(plot.at, plot.size / 2.0F, plot.height, plot.ground);

  const float reach = plan.reach();
  const float half_thickness = barrier_thickness_metres / 2;
  const float outside = reach + barrier_thickness_metres;
  add_box({0, 0}, Vec2{outside}, -plan.wading_depth, plan.seabed);
  for (const float side : {-reach - half_thickness, reach + half_thickness}) {
    add_box({side, 0}, {half_thickness, outside}, barrier_height_metres, plan.barrier);
    add_box({0, side}, {outside, half_thickness}, barrier_height_metres, plan.barrier);
  }
}

}  // namespace shackle::royale
