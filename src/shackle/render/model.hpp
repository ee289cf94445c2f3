#pragma once

#include <vector>

#include "shackle/core/colour.hpp"
#include "shackle/core/result.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::render {

/// Each fills its part's `size`, with its axis along Y: a cone's tip and a dome's crown are at the top. A
/// hoop's tube is as thick as the part is high.
enum class Shape : std::uint8_t { box, cylinder, cone, sphere, dome, hoop };
constexpr auto names_of(Shape /*tag*/) { return names("box", "cylinder", "cone", "sphere", "dome", "hoop"); }

struct Part {
  Shape shape = Shape::box;
  Vec3 size{1};
  Vec3 at{0};           ///< Its centre.
  Vec3 turn{0};         ///< Yaw, pitch and roll about its centre. Pitch -90 points its top forward, at -Z.
  Vec2 taper{1};        ///< A box's or cylinder's top, as a fraction of its bottom in X and Z.
  Vec2 lean{0};         ///< How far the top is moved from above the bottom, in X and Z.
  float bevel = 0.01F;  ///< Cut from the edges of a box, or the rims of a cylinder.
  int sides = 10;       ///< Around a round shape.
  Colour colour;
  float glow = 0;       ///< Light that it gives off, as a multiple of its colour.
  float shine = 0.15F;  ///< From 0 for cloth to 1 for polished metal.
  bool tinted = false;  ///< Its colour is multiplied by the instance's tint.
  bool mirror = false;  ///< It has a twin, reflected in X.

  static void fields(auto& field) {
    field("shape", &Part::shape);
    field("size", &Part::size, required({0.001, 200}));
    field("at", &Part::at, {-200, 200});
    field("turn", &Part::turn, {-360, 360});
    field("taper", &Part::taper, {0, 20});
    field("lean", &Part::lean, {-200, 200});
    field("bevel", &Part::bevel, {0, 10});
    field("sides", &Part::sides, {3, 32});
    field("colour", &Part::colour);
    field("glow", &Part::glow, {0, 20});
    field("shine", &Part::shine, {0, 1});
    field("tinted", &Part::tinted);
    field("mirror", &Part::mirror);
  }
};

/// A rigid thing, from `data/models/NAME.toml` or a row of a file in `data/models/sets`. It faces -Z, with Y
/// up.
struct Model {
  std::vector<Part> parts;
  Catalogue<Vec3> points;  ///< Named places on it, such as "muzzle".

  /// The origin, if it has no point of that name.
  Vec3 point(std::string_view name) const {
    const Id<Vec3> id = points.find(name);
    return id ? points[id] : Vec3{0};
  }

  static void fields(auto& field) {
    field("parts", &Model::parts, required(at_most(256)));
    field("points", &Model::points, at_most(32, {-200, 200}));
  }
};

using ModelId = Id<Model>;
using Models = Catalogue<Model>;

Result<Models> load_models(const DataFolders& data);

}  // namespace shackle::render
