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
  std::vector<Plane> planes;
  MaterialId material;
  bool trim = false;  ///< Drawn but never collided with, whatever its material: signs, lamps, painted lines.

  static void fields(auto& field) {
    field("planes", &Solid::planes, at_most(64));
    field("material", &Solid::material);
    field("trim", &Solid::trim);
  }
};

/// A door that slides. Its solids are given shut.
struct Door {
  std::vector<Solid> solids;
  Vec3 slide{0};  ///< From shut to fully open.

  static void fields(auto& field) {
    field("solids", &Door::solids, at_most(32));
    field("slide", &Door::slide, {-50, 50});
  }
};

using DoorId = Id<Door>;

/// Solids that are no part of the level until its game places them, as often and wherever it likes.
struct KitShape {
  std::vector<Solid> solids;

  static void fields(auto& field) { field("solids", &KitShape::solids, at_most(1024)); }
};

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
  Catalogue<Material> materials;
  std::vector<Solid> solids;
  std::vector<Door> doors;
  std::vector<KitShape> kit;
  std::vector<Place> places;
  Boundary boundary{};
  std::optional<float> sea_level;  ///< The height of water that reaches the horizon.
  std::vector<LootSpot> loot_spots;
  /// Points a few metres apart on open ground, all of which can be walked to from each other.
  std::vector<Vec3> footholds;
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
    field("doors", &Level::doors, at_most(4096));
    field("kit", &Level::kit, at_most(1024));
    field("places", &Level::places, at_most(256));
    field("boundary", &Level::boundary, {-2000, 2000});
    field("sea_level", &Level::sea_level);
    field("loot_spots", &Level::loot_spots);
    field("footholds", &Level::footholds);
    field("starts", &Level::starts);
    field("ledges", &Level::ledges);
    field("low_areas", &Level::low_areas);
    field("annex", &Level::annex);
  }
};

}  // namespace shackle
