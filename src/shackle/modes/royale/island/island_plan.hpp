#pragma once

#include <string>
#include <vector>

#include "shackle/level/prefab.hpp"

namespace shackle::royale {

/// The side of the squares that the ground is made of. Plots are whole squares.
inline constexpr float ground_cell_metres = 10;

/// A level rectangle of ground with a prefab on it.
struct Plot {
  std::string name;  ///< What players call it. Outposts have none.
  std::string prefab;
  Vec2 at{0};
  Vec2 size{20};
  float height = 0;
  float yaw = 0;
  std::string ground;

  /// How far a point is outside it; 0 inside.
  float distance_to(Vec2 point) const {
    return glm::length(glm::max(glm::abs(point - at) - size / 2.0F, Vec2{0}));
  }
  /// Whether there is less than `gap` between the two.
  bool crowds(const Plot& other, float gap) const {
    return glm::all(glm::lessThan(glm::abs(other.at - at), (size + other.size) / 2.0F + gap));
  }

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("name", &Plot::name, at_most(48, required()));
    field("prefab", &Plot::prefab, required());
    field("at", &Plot::at, required({-1000, 1000}));
    field("size", &Plot::size, required({20, 400}));
    field("height", &Plot::height, required({0, 100}));
    field("yaw", &Plot::yaw, {-360, 360});
    field("ground", &Plot::ground, required());
  }
};

/// A hill, terrace or bay: the ground near a line is brought to one height.
struct Landform {
  Vec2 from{0};
  Vec2 to{0};
  float radius = 20;
  float height = 0;
  float edge = 20;  ///< The width of the slope around it. Narrower than the height gained, it is a cliff.

  static void fields(auto& field) {
    field("from", &Landform::from, required({-1000, 1000}));
    field("to", &Landform::to, required({-1000, 1000}));
    field("radius", &Landform::radius, {0, 500});
    field("height", &Landform::height, required({-100, 100}));
    field("edge", &Landform::edge, {1, 500});
  }
};

/// It climbs evenly from each point to the next, cutting through whatever lies between.
struct Road {
  std::vector<Vec2> through;
  float width = 6;
  std::string ground;
  bool furnished = false;  ///< With the plan's `road_furniture`.

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("through", &Road::through, at_most(64, required({-1000, 1000})));
    field("width", &Road::width, {2, 12});
    field("ground", &Road::ground, required());
    field("furnished", &Road::furnished);
  }
};

/// A prefab that repeats along roads, facing the way that they run.
struct RoadFurniture {
  std::string prefab;
  float spacing = 10;
  float offset = 0;    ///< To the right of the road's middle.
  bool flush = false;  ///< Lies on the slope, as paint does, instead of standing upright.

  static void fields(auto& field) {
    field("prefab", &RoadFurniture::prefab, required());
    field("spacing", &RoadFurniture::spacing, {2, 500});
    field("offset", &RoadFurniture::offset, {-20, 20});
    field("flush", &RoadFurniture::flush);
  }
};

enum class Terrain : std::uint8_t { meadow, beach, cliff };
constexpr auto names_of(Terrain /*tag*/) { return names("meadow", "beach", "cliff"); }

/// Copies of a prefab, strewn over open ground at any angle.
struct Scatter {
  std::string prefab;
  int count = 0;  ///< Fewer are placed if there is no room.
  Terrain on = Terrain::meadow;
  float radius = 2;     ///< Kept clear of roads, plots and other scatter. Too small, and gaps trap players.
  Vec2 scale{1};        ///< The least and the greatest.
  float woodland = 0;   ///< From 0, anywhere, to 1, only in the hearts of the woods.
  float steepest = 90;  ///< Degrees of slope that it will stand on.

  static void fields(auto& field) {
    field("prefab", &Scatter::prefab, required());
    field("count", &Scatter::count, required({0, 2000}));
    field("on", &Scatter::on);
    field("radius", &Scatter::radius, {0.1, 20});
    field("scale", &Scatter::scale, {0.1, 10});
    field("woodland", &Scatter::woodland, {0, 1});
    field("steepest", &Scatter::steepest, {0, 90});
  }
};

/// The table `island`. The sea is at height 0.
struct IslandPlan {
  std::uint64_t seed = 1;
  /// Each seat past those that it was drawn for adds this many square metres to the play area.
  float area_per_seat = 0;
  int drawn_for_seats = 100;
  std::optional<float> width;  ///< Of the play area, whatever the seats.
  float half_width = 220;      ///< From the middle to each side of a square that is all land.
  Vec2 shore{12, 48};          ///< The least and the most land beyond the boundary.
  float wading_depth = 0.6F;
  Vec2 hills{2, 10};  ///< The heights of the lowest hollow and the highest rise.
  float hill_width = 70;
  float wood_width = 60;
  float beach_height = 1.2F;
  float cliff_degrees = 36;  ///< Steeper ground is bare.
  EnumArray<Terrain, std::string> ground;
  std::string seabed;
  std::string barrier;
  std::vector<Landform> landforms;
  std::vector<Plot> places;
  std::vector<Road> roads;
  std::vector<RoadFurniture> road_furniture;
  std::vector<std::string> outposts;  ///< Prefabs for the smallest plots, which the seed finds room for.
  int outpost_count = 0;
  std::vector<Scatter> scatter;
  std::vector<Circle> clearings;  ///< Kept free of scatter, for prefabs that reach past their plots.

  /// Of the play area, as the plan is drawn.
  float drawn_width() const { return 2 * (half_width + shore.y); }
  /// From the middle to the hidden walls: past the farthest shore, and a whole number of squares.
  float reach() const;

  void prepare(Complaints& complaints) const;
  /// Complains of each prefab and material that it names and that does not exist.
  void check_names(const Catalogue<Prefab>& prefabs, const Catalogue<Material>& materials,
                   Complaints& complaints) const;
  static void fields(auto& field) {
    field("seed", &IslandPlan::seed);
    field("area_per_seat", &IslandPlan::area_per_seat, {0, 1500});
    field("drawn_for_seats", &IslandPlan::drawn_for_seats, {1, 1000});
    field("width", &IslandPlan::width, {70, 1500});
    field("half_width", &IslandPlan::half_width, {40, 400});
    field("shore", &IslandPlan::shore, {10, 100});
    field("wading_depth", &IslandPlan::wading_depth, {0.1, 1});
    field("hills", &IslandPlan::hills, {0.5, 50});
    field("hill_width", &IslandPlan::hill_width, {20, 500});
    field("wood_width", &IslandPlan::wood_width, {10, 500});
    field("beach_height", &IslandPlan::beach_height, {0, 10});
    field("cliff_degrees", &IslandPlan::cliff_degrees, {10, 80});
    field("ground", &IslandPlan::ground, required());
    field("seabed", &IslandPlan::seabed, required());
    field("barrier", &IslandPlan::barrier, required());
    field("landforms", &IslandPlan::landforms, at_most(256));
    field("places", &IslandPlan::places, at_most(64));
    field("roads", &IslandPlan::roads, at_most(64));
    field("road_furniture", &IslandPlan::road_furniture, at_most(8));
    field("outposts", &IslandPlan::outposts, at_most(64));
    field("outpost_count", &IslandPlan::outpost_count, {0, 200});
    field("scatter", &IslandPlan::scatter, at_most(32));
    field("clearings", &IslandPlan::clearings, at_most(256));
  }
};

}  // namespace shackle::royale
