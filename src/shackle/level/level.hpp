#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "shackle/collision/ledges.hpp"
#include "shackle/core/complaints.hpp"
#include "shackle/level/material.hpp"

namespace shackle {

/// A convex solid: what is behind all its planes.
struct Solid {
  static constexpr std::size_t most_planes = 64;

  std::vector<Plane> planes;
  MaterialId material;
  bool trim = false;  ///< Drawn but never collided with, whatever its material: signs, lamps, painted lines.

  static void fields(auto& field) {
    field("planes", &Solid::planes, at_most(most_planes));
    field("material", &Solid::material);
    field("trim", &Solid::trim);
  }
};

/// Whether it hurts those who wade in it, as lava does.
inline bool is_harmful_pool(const Solid& solid, const Catalogue<Material>& materials) {
  const Material& material = materials[solid.material];
  return !solid.trim && !material.blocks_movement && material.damage_per_second > 0;
}

/// A door that slides. Its solids are given shut.
struct Door {
  static constexpr std::size_t most_solids = 32;

  std::vector<Solid> solids;
  Vec3 slide{0};           ///< From shut to fully open.
  std::uint16_t gang = 0;  ///< Doors that share one other than 0 are worked together, as two leaves are.

  static void fields(auto& field) {
    field("solids", &Door::solids, at_most(most_solids));
    field("slide", &Door::slide, {-50, 50});
    field("gang", &Door::gang);
  }
};

/// An index into a level's doors.
using DoorId = Id<Door>;

/// Sends whoever steps into it somewhere else.
struct Teleporter {
  Box area;
  Vec3 exit{0};   ///< For the feet.
  float yaw = 0;  ///< The way to face there.

  static void fields(auto& field) {
    field("area", &Teleporter::area);
    field("exit", &Teleporter::exit, {-2000, 2000});
    field("yaw", &Teleporter::yaw, {-180, 180});
  }
};

/// Solids that are no part of the level until its game places them, as often and wherever it likes.
struct KitShape {
  std::vector<Solid> solids;

  static void fields(auto& field) { field("solids", &KitShape::solids, at_most(1024)); }
};

/// An index into a level's kit.
using KitId = Id<KitShape>;

/// A level rectangle of floor where loot may lie. The bake keeps only those that are clear and reachable all
/// over.
struct LootSpot {
  Vec3 centre{0};
  Vec2 size{1};
  float yaw = 0;

  static void fields(auto& field) {
    field("centre", &LootSpot::centre);
    field("size", &LootSpot::size, {0, 20});
    field("yaw", &LootSpot::yaw);
  }
};

/// A part of the map that players call by name.
struct Place {
  std::string name;
  Circle area;

  static void fields(auto& field) {
    field("name", &Place::name, at_most(48));
    field("area", &Place::area);
  }
};

/// The play area: a convex loop of four map points. Side i runs from corner i to corner i + 1, and faces side
/// i + 2.
using Boundary = std::array<Vec2, 4>;

/// A baked level, as the server sends it to clients. Plain data: `LevelCollision` makes it solid.
struct Level {
  static constexpr std::size_t most_doors = 4096;
  static constexpr std::size_t most_teleporters = 256;
  static constexpr std::size_t most_places = 256;

  Catalogue<Material> materials;
  std::vector<Solid> solids;
  std::vector<Door> doors;
  std::vector<Teleporter> teleporters;
  std::vector<KitShape> kit;
  std::vector<Place> places;
  Boundary boundary{};
  std::optional<float> sea_level;  ///< The height of water that reaches the horizon.
  std::vector<LootSpot> loot_spots;
  /// Points a few metres apart on open ground, all of which can be walked to from each other.
  std::vector<Vec3> footholds;
  /// It may be roofed, with floors over floors. Its footholds are then on all of those, and its map is drawn
  /// from just above them.
  bool storeyed = false;
  /// Where teams stand at the start of a match with no flight, each with room for a few bodies.
  std::vector<Vec3> starts;
  std::vector<Ledge> ledges;
  std::vector<LowArea> low_areas;
  /// What the level's game knows about it besides, such as where its gates are. Only that game reads it.
  std::vector<std::uint8_t> annex;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("materials", &Level::materials);
    field("solids", &Level::solids);
    field("doors", &Level::doors, at_most(most_doors));
    field("kit", &Level::kit, at_most(1024));
    field("places", &Level::places, at_most(most_places));
    field("boundary", &Level::boundary, {-2000, 2000});
    field("sea_level", &Level::sea_level);
    field("loot_spots", &Level::loot_spots);
    field("footholds", &Level::footholds);
    field("starts", &Level::starts);
    field("ledges", &Level::ledges);
    field("low_areas", &Level::low_areas);
    field("annex", &Level::annex);
    field("teleporters", &Level::teleporters, at_most(most_teleporters));
    field("storeyed", &Level::storeyed);
  }
};

/// Without what only a server has a use for.
Level public_part_of(Level level);

}  // namespace shackle
