#pragma once

#include <fmt/format.h>

#include "shackle/maps/map_level.hpp"
#include "support/results.hpp"

namespace shackle::test {

/// Writes a .map as an editor would. Points are in the game's metres and axes.
struct Drawing {
  static constexpr std::string_view standard = "0 0 0 1 1";
  static constexpr std::string_view valve = "[ 1 0 0 0 ] [ 0 -1 -2.2e-16 0 ] 0 1 1";

  static std::string point(Vec3 at) { return fmt::format("{} {} {}", at.x * 32, at.z * -32, at.y * 32); }

  static std::string brush(const Box& box, std::string_view texture = "wall",
                           std::string_view fields = standard) {
    std::string text = "{\n";
    for (const Face& face : faces_of(planes_of(box))) {
      text += fmt::format("( {} ) ( {} ) ( {} ) {} {}\n", point(face.corners[2]), point(face.corners[1]),
                          point(face.corners[0]), texture, fields);
    }
    return text + "}\n";
  }

  Drawing& wall(const Box& box, std::string_view texture = "wall") {
    world += brush(box, texture);
    return *this;
  }
  /// Sealed, with its floor at the box's bottom.
  Drawing& room(const Box& inside) {
    const Box outside = inside.grown(Vec3{0.5F});
    for (int axis = 0; axis < 3; ++axis) {
      Box low = outside;
      Box high = outside;
      low.max[axis] = inside.min[axis];
      high.min[axis] = inside.max[axis];
      wall(low).wall(high);
    }
    return *this;
  }
  /// `keys` are lines of the file.
  Drawing& solid(std::string_view name, const Box& box, std::string_view keys = "",
                 std::string_view texture = "wall") {
    entities += fmt::format("{{\n\"classname\" \"{}\"\n{}\n{}}}\n", name, keys, brush(box, texture));
    return *this;
  }
  Drawing& mark(std::string_view name, Vec3 at, std::string_view keys = "") {
    entities += fmt::format("{{\n\"classname\" \"{}\"\n\"origin\" \"{}\"\n{}\n}}\n", name, point(at), keys);
    return *this;
  }

  std::string text() const { return "{\n\"classname\" \"worldspawn\"\n" + world + "}\n" + entities; }
  MapLevel baked() const { return must(bake_map(text(), "a.map", {}, {}, {.body = {.step_height = 0.6F}})); }

  std::string world{};
  std::string entities{};
};

inline const Box floor_slab{{-15, -1, -15}, {15, 0, 15}};

}  // namespace shackle::test
