#pragma once

#include <string>
#include <vector>

#include "shackle/level/prefab.hpp"

namespace shackle::royale {

/// The length of the prefabs that walls are made of. The sides of plots are whole numbers of them.
inline constexpr int panel_metres = 4;

/// A rectangle of the map, in whole metres.
struct FloorArea {
  glm::ivec2 least{0};
  glm::ivec2 greatest{0};

  Vec2 centre() const { return Vec2{least + greatest} / 2.0F; }
  Vec2 size() const { return Vec2{greatest - least}; }
  bool contains(Vec2 point) const { return glm::clamp(point, Vec2{least}, Vec2{greatest}) == point; }
  bool overlaps(const FloorArea& other) const {
    return glm::all(glm::lessThan(least, other.greatest)) && glm::all(glm::lessThan(other.least, greatest));
  }
  /// By a yaw of 90 degrees about the origin.
  FloorArea turned() const { return {{least.y, -greatest.x}, {greatest.y, -least.x}}; }
};

/// The prefabs that a kind of wall draws its panels from.
struct WallStyle {
  std::vector<std::string> plain;
  std::vector<std::string> doorways;
  std::vector<std::string> windows;
  float doorway_spacing = 16;  ///< Metres of wall for each doorway. However short, a wall has one.
  float window_chance = 0;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("plain", &WallStyle::plain, at_most(32, required()));
    field("doorways", &WallStyle::doorways, at_most(32, required()));
    field("windows", &WallStyle::windows, at_most(32));
    field("doorway_spacing", &WallStyle::doorway_spacing, {panel_metres, 400});
    field("window_chance", &WallStyle::window_chance, {0, 1});
  }
};

/// What a plot may be furnished as.
struct RoomKind {
  std::string name;  ///< What players call it. Corridors have none.
  std::string prefab;
  std::string floor;

  static void fields(auto& field) {
    field("name", &RoomKind::name, at_most(48));
    field("prefab", &RoomKind::prefab, required());
    field("floor", &RoomKind::floor, required());
  }
};

/// Rooms of one size, which are dealt to its plots like cards: none comes twice before all have come once.
struct Ward {
  std::vector<RoomKind> rooms;
  std::string walls;
  std::string roof;  ///< A material. Yards have none.
  float loot_spacing = 3;
  bool shuffled = true;  ///< The seed orders the rooms, and turns some end for end.

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("rooms", &Ward::rooms, at_most(64, required()));
    field("walls", &Ward::walls, required());
    field("roof", &Ward::roof);
    field("loot_spacing", &Ward::loot_spacing, {1.5, 100});
    field("shuffled", &Ward::shuffled);
  }
};

struct PrisonPlot {
  std::string ward;
  std::array<int, 4> area{};  ///< x, z of the least corner, then of the greatest.
  float yaw = 0;
  bool once = false;  ///< Otherwise it comes in each quarter of the prison, turned about the middle.

  /// Of each copy. Each is a quarter turn on from the one before.
  std::vector<FloorArea> areas() const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("ward", &PrisonPlot::ward, required());
    field("area", &PrisonPlot::area, required({-200, 200}));
    field("yaw", &PrisonPlot::yaw, {-360, 360});
    field("once", &PrisonPlot::once);
  }
};

/// The table `prison`. The floor is at height 0.
struct PrisonPlan {
  std::uint64_t seed = 1;
  float roof_height = 4.2F;
  /// Hidden walls go on up to here from the roof. Too low, and players climb from room to room.
  float barrier_height = 7;
  std::string barrier;
  std::string outer_wall;    ///< The panel for the sides of plots that have no neighbour.
  std::string corner_post;   ///< The prefab that covers the joint where walls meet.
  std::string surroundings;  ///< A prefab, placed once at the origin.
  Catalogue<WallStyle> walls;
  Catalogue<Ward> wards;
  std::vector<PrisonPlot> plots;  ///< The wall between two is in the style of the earlier.

  void prepare(Complaints& complaints) const;
  /// Complains of each prefab and material that it names and that does not exist.
  void check_names(const Catalogue<Prefab>& prefabs, const Catalogue<Material>& materials,
                   Complaints& complaints) const;
  static void fields(auto& field) {
    field("seed", &PrisonPlan::seed);
    field("roof_height", &PrisonPlan::roof_height, {2.5, 20});
    field("barrier_height", &PrisonPlan::barrier_height, {3, 50});
    field("barrier", &PrisonPlan::barrier, required());
    field("outer_wall", &PrisonPlan::outer_wall, required());
    field("corner_post", &PrisonPlan::corner_post, required());
    field("surroundings", &PrisonPlan::surroundings, required());
    field("walls", &PrisonPlan::walls, required());
    field("wards", &PrisonPlan::wards, required());
    // Four rooms each, and a level may name 256 places.
    field("plots", &PrisonPlan::plots, at_most(64, required()));
  }
};

}  // namespace shackle::royale
