#include "shackle/modes/royale/island/scatter.hpp"

#include <algorithm>

#include "shackle/modes/royale/island/noise.hpp"

namespace shackle::royale {
namespace {

constexpr int scatter_tries_each = 150;

bool suits(const Scatter& scatter, const Landscape& landscape, Vec2 point) {
  const IslandPlan& plan = landscape.plan();
  const Facet facet = landscape.facet_at(point);
  const float height = facet.height_at(point);
  if (height < 0.01F - plan.wading_depth) return false;
  const float slope = facet.slope_degrees();
  const Terrain gentle = height < plan.beach_height ? Terrain::beach : Terrain::meadow;
  return slope <= scatter.steepest && scatter.on == (slope > plan.cliff_degrees ? Terrain::cliff : gentle);
}

}  // namespace

void strew_scatter(const Landscape& landscape, const PrefabLibrary& library, Level& level) {
  const IslandPlan& plan = landscape.plan();
  const Noise woods{Random{plan.seed, "woods"}, plan.wood_width};
  const float farthest = plan.reach() - ground_cell_metres;
  std::vector<Circle> taken = plan.clearings;
  for (std::size_t kind = 0; kind < plan.scatter.size(); ++kind) {
    const Scatter& scatter = plan.scatter[kind];
    Random random{plan.seed, "scatter", kind};
    int placed = 0;
    for (int tries = 0; tries < scatter.count * scatter_tries_each && placed < scatter.count; ++tries) {
      Vec2 point{0};
      point.x = random.uniform(-farthest, farthest);
      point.y = random.uniform(-farthest, farthest);
      if (woods.at(point) < scatter.woodland || !suits(scatter, landscape, point)) continue;
      const float scale = random.uniform(scatter.scale.x, scatter.scale.y);
      const float radius = scatter.radius * scale;
      const auto touches = [&](const Circle& other) {
        return Circle{point, radius + other.radius}.contains(other.centre);
      };
      if (landscape.clearance_at(point) < radius || std::ranges::any_of(taken, touches)) continue;

      const Transform stance{at_height(point, landscape.height_at(point)),
                             rotation_of(random.uniform(0, 360))};
      library.place(library.prefabs().find(scatter.prefab), {stance, scale}, random, level);
      taken.push_back({point, radius});
      ++placed;
    }
  }
}

}  // namespace shackle::royale
