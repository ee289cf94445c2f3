#pragma once

#include <array>
#include <vector>

#include "shackle/modes/royale/island/island_plan.hpp"

namespace shackle::royale {

/// One triangle of ground. Its corners run counter-clockwise, seen from above.
struct Facet {
  std::array<Vec3, 3> corners;

  Plane plane() const;
  float slope_degrees() const { return 90 - pitch_of(plane().normal); }
  float height_at(Vec2 point) const;
};

/// A straight piece of road.
struct Stretch {
  Vec3 from{0};
  Vec3 to{0};
  const Road* road = nullptr;

  float distance_to(Vec2 point) const;
};

/// The shape of the island's ground, and where its plots and roads lie. It borrows the plan.
class Landscape {
 public:
  explicit Landscape(const IslandPlan& plan);

  const IslandPlan& plan() const { return *plan_; }
  /// The named places, then the outposts.
  const std::vector<Plot>& plots() const { return plots_; }
  const std::vector<Stretch>& stretches() const { return stretches_; }

  /// Every triangle between the hidden walls.
  std::vector<Facet> facets() const;
  Facet facet_at(Vec2 point) const;
  float height_at(Vec2 point) const { return facet_at(point).height_at(point); }
  /// How far it is to the nearest road or plot.
  float clearance_at(Vec2 point) const;

 private:
  void raise_land();
  void shape_landforms();
  void level_plot(const Plot& plot, float apron_metres);
  void grade_roads();
  void found_outposts();
  bool has_room_for(const Plot& outpost) const;

  /// Calls `change(map_point, height&)` for each corner of the squares.
  void each_corner(auto&& change);
  Vec2 point_of(glm::ivec2 corner) const;
  Vec3 corner_at(glm::ivec2 corner) const;
  std::array<Facet, 2> facets_of(glm::ivec2 cell) const;

  const IslandPlan* plan_;
  int cells_across_;
  std::vector<float> heights_;
  std::vector<Plot> plots_;
  std::vector<Stretch> stretches_;
};

}  // namespace shackle::royale
