#pragma once

// The table `halls`: the kinds of room, and the rules for putting a factory together from them.

#include <array>
#include <string>
#include <vector>

#include "shackle/level/prefab.hpp"
#include "shackle/modes/factory/shared/layout.hpp"

namespace shackle::factory {

/// Walls are whole numbers of bays, with doors in their middles, so any two rooms fit together.
inline constexpr int bay_metres = 6;

/// How a room's own half of each wall looks. The prefabs stand on the wall's middle line, with +z inside.
struct WallFinish {
  std::string material;
  std::string bay;      ///< The prefab for each bay that has no door,
  std::string doorway;  ///< and for each that has one.

  static void fields(auto& field) {
    field("material", &WallFinish::material, required());
    field("bay", &WallFinish::bay, required());
    field("doorway", &WallFinish::doorway, required());
  }
};

/// Four walls and a roof, centred on the origin of the prefab that is its floor and furniture.
struct Chamber {
  std::string name;  ///< What players call it.
  std::string prefab;
  std::string walls;
  std::array<int, 2> size{};  ///< Along x and z, to the middles of its walls.
  float height = 7;

  glm::ivec2 half() const { return {size[0] / 2, size[1] / 2}; }
  void check_size(Complaints& complaints) const;
  void check_inside(const std::string& key, Vec3 point, Complaints& complaints) const;

  static void fields(auto& field) {
    field("name", &Chamber::name, at_most(40, required()));
    field("prefab", &Chamber::prefab, required());
    field("walls", &Chamber::walls, required());
    field("size", &Chamber::size, required({bay_metres, 60}));
    field("height", &Chamber::height, {5, 30});
  }
};

struct HallKind : Chamber {
  float weight = 1;
  /// Where doors may go: the x of each along the north and south walls, and the z along the others.
  std::vector<int> north, west, south, east;
  Spot lever;
  std::vector<Spot> containers;

  const std::vector<int>& sockets(Compass side) const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    constexpr Limits along = at_most(10, {-30, 30});
    Chamber::fields(field);
    field("weight", &HallKind::weight, {0, 1000});
    field("north", &HallKind::north, along);
    field("west", &HallKind::west, along);
    field("south", &HallKind::south, along);
    field("east", &HallKind::east, along);
    field("lever", &HallKind::lever, required());
    field("containers", &HallKind::containers, at_most(most_containers_a_room, required()));
  }
};
using HallKindId = Id<HallKind>;

struct ArenaKind : Chamber {
  int gap = 36;  ///< Metres between it and the southernmost wall of the rooms.
  Spot arrival;
  Spot boss;
  std::vector<Vec3> building_points;
  std::string building_mark;  ///< The prefab on each of those.

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    Chamber::fields(field);
    field("gap", &ArenaKind::gap, {bay_metres, 200});
    field("arrival", &ArenaKind::arrival, required());
    field("boss", &ArenaKind::boss, required());
    field("building_points", &ArenaKind::building_points,
          at_most(most_building_points, required(site_limits)));
    field("building_mark", &ArenaKind::building_mark, required());
  }
};

struct HallTable {
  std::array<int, 2> rooms{20, 30};  ///< The fewest and the most.
  int least_kinds = 12;              ///< In a factory with fewer rooms than this, they all differ.
  float repeat_weight = 0.1F;        ///< Multiplies a kind's weight each time that it is used.
  int first_doors = 3;               ///< So many rooms are built on to the first before any other.
  /// That a room is built on to the newest. At 0 the factory is a clump, and at 1 a string.
  float sprawl_chance = 0.5F;
  float loop_chance = 0.25F;  ///< That a room looks for a place where it joins two others.
  float container_chance = 0.6F;

  std::string first;  ///< The kind of room 0, which no other room has.
  Spot start;
  Spot teleporter;

  std::string door;     ///< A prefab with `slide`, and the `hole` that it fills.
  std::string ceiling;  ///< The prefab that hangs under each square of roof, a bay wide.
  std::string roof;     ///< A material.
  std::string blocker;  ///< The material of the boxes that stand in for containers and levers.
  Vec3 container_size{1, 0.7F, 0.7F};
  Vec3 lever_size{0.7F, 1.3F, 0.5F};

  Catalogue<WallFinish> walls;
  Catalogue<HallKind> kinds;
  ArenaKind arena;

  HallKindId first_kind;  ///< Derived.

  void prepare(Complaints& complaints);
  /// Complains of each prefab and material that it names and that does not exist, or cannot do its job.
  void check_names(const Catalogue<Prefab>& prefabs, const Catalogue<Material>& materials,
                   Complaints& complaints) const;
  static void fields(auto& field) {
    field("rooms", &HallTable::rooms, {lever_count + 1, most_rooms});
    field("least_kinds", &HallTable::least_kinds, {1, most_rooms});
    field("repeat_weight", &HallTable::repeat_weight, {0.001, 1});
    field("first_doors", &HallTable::first_doors, {1, 4});
    field("sprawl_chance", &HallTable::sprawl_chance, {0, 1});
    field("loop_chance", &HallTable::loop_chance, {0, 1});
    field("container_chance", &HallTable::container_chance, {0, 1});
    field("first", &HallTable::first, required());
    field("start", &HallTable::start, required());
    field("teleporter", &HallTable::teleporter, required());
    field("door", &HallTable::door, required());
    field("ceiling", &HallTable::ceiling, required());
    field("roof", &HallTable::roof, required());
    field("blocker", &HallTable::blocker, required());
    field("container_size", &HallTable::container_size, {0.1, 4});
    field("lever_size", &HallTable::lever_size, {0.1, 4});
    field("walls", &HallTable::walls, required());
    field("kinds", &HallTable::kinds, at_most(256, required()));
    field("arena", &HallTable::arena, required());
  }
};

}  // namespace shackle::factory
