#pragma once

// The prefab format, as it is written in data/prefabs. docs/levels.md describes it with examples.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "shackle/level/level.hpp"

namespace shackle {

enum class Compass : std::uint8_t { north, west, south, east };
constexpr auto names_of(Compass /*tag*/) { return names("north", "west", "south", "east"); }

/// Two points: x, y, z, x, y, z. As a box, the least corner comes first.
using Corners = std::array<float, 6>;
/// For each prefab that fills a hole, where along a wall the holes' middles are.
using Holes = Catalogue<std::vector<float>>;

struct Prefab;
using PrefabId = Id<Prefab>;

/// One line of a prefab: a shape, an area of loot spots, a start or another prefab, and where copies of it
/// go.
struct PrefabPart {
  // A part gives exactly one of these.
  std::optional<Corners> box;
  std::optional<Corners> wall;    ///< A box that takes `holes` along its longer side.
  std::optional<Corners> room;    ///< Four walls just inside the box, each of which takes holes.
  std::optional<Corners> ramp;    ///< A wedge.
  std::optional<Corners> stairs;  ///< As many steps as keep each one low enough to walk up.
  std::optional<Corners> gable;   ///< A pitched roof, with its ridge along the longer side.
  std::optional<Corners> prism;   ///< Upright, filling the box as an ellipse would.
  std::optional<Corners> beam;    ///< A square bar from one point to the other.
  std::vector<Vec3> hull;
  std::optional<std::array<float, 4>> loot;  ///< x, z, x, z of a floor to fill with spots.
  std::optional<Vec2> start;                 ///< x, z of a place on the floor where a team may start.
  std::string use;
  std::vector<std::string> one_of;  ///< Each copy draws one of these prefabs.

  std::string of;  ///< The material, if not the prefab's own.
  bool trim = false;
  std::vector<Corners> cut;  ///< Taken out of a box, wall or room.
  Holes holes;
  Holes north, west, south, east;
  Compass rises = Compass::north;
  std::optional<float> thickness;  ///< Of a room's walls, a beam, or steps that have air under them.
  int sides = 8;
  float taper = 1;      ///< The width of a prism's top, as a multiple of its base.
  float spacing = 2.5;  ///< Between loot spots.
  /// For each material of the used prefab, those to draw its replacement from.
  Catalogue<std::vector<std::string>> swap;

  Vec3 at{0};
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
  float scale = 1;
  std::array<int, 3> count{1, 1, 1};  ///< Copies along x, y and z, `step` apart.
  Vec3 step{0};
  float chance = 1;  ///< That each copy is there.
  Vec3 jitter{0};    ///< Each copy moves by up to this much either way,
  float spin = 0;    ///< and turns by up to this many degrees.

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    constexpr Limits metres{-1000, 1000};
    field("box", &PrefabPart::box, metres);
    field("wall", &PrefabPart::wall, metres);
    field("room", &PrefabPart::room, metres);
    field("ramp", &PrefabPart::ramp, metres);
    field("stairs", &PrefabPart::stairs, metres);
    field("gable", &PrefabPart::gable, metres);
    field("prism", &PrefabPart::prism, metres);
    field("beam", &PrefabPart::beam, metres);
    field("hull", &PrefabPart::hull, at_most(24, metres));
    field("loot", &PrefabPart::loot, {-200, 200});
    field("start", &PrefabPart::start, metres);
    field("use", &PrefabPart::use);
    field("one_of", &PrefabPart::one_of, at_most(32));
    field("of", &PrefabPart::of);
    field("trim", &PrefabPart::trim);
    field("cut", &PrefabPart::cut, at_most(16, metres));
    field("holes", &PrefabPart::holes, at_most(32, metres));
    field("north", &PrefabPart::north, at_most(32, metres));
    field("west", &PrefabPart::west, at_most(32, metres));
    field("south", &PrefabPart::south, at_most(32, metres));
    field("east", &PrefabPart::east, at_most(32, metres));
    field("rises", &PrefabPart::rises);
    field("thickness", &PrefabPart::thickness, {0.02, 10});
    field("sides", &PrefabPart::sides, {3, 24});
    field("taper", &PrefabPart::taper, {0, 10});
    field("spacing", &PrefabPart::spacing, {1, 100});
    field("swap", &PrefabPart::swap);
    field("at", &PrefabPart::at, metres);
    field("yaw", &PrefabPart::yaw, {-360, 360});
    field("pitch", &PrefabPart::pitch, {-360, 360});
    field("roll", &PrefabPart::roll, {-360, 360});
    field("scale", &PrefabPart::scale, {0.1, 10});
    field("count", &PrefabPart::count, {1, 100});
    field("step", &PrefabPart::step, metres);
    field("chance", &PrefabPart::chance, {0, 1});
    field("jitter", &PrefabPart::jitter, {0, 100});
    field("spin", &PrefabPart::spin, {0, 180});
  }
};

struct Prefab {
  std::string of;  ///< The material of parts that name none.
  std::vector<PrefabPart> parts;
  std::optional<Vec3> slide;  ///< Makes all of it one door, which opens by this much.
  /// Lets walls use it: the width of the hole that it fills, and the heights of that hole's bottom and top.
  std::optional<std::array<float, 3>> hole;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("of", &Prefab::of);
    field("parts", &Prefab::parts, at_most(1024));
    field("slide", &Prefab::slide, {-5, 5});
    field("hole", &Prefab::hole, {0, 100});
  }
};

inline Box box_of(const Corners& corners) {
  return {{corners[0], corners[1], corners[2]}, {corners[3], corners[4], corners[5]}};
}

}  // namespace shackle
