#pragma once

#include "shackle/render/level_mesh.hpp"

namespace shackle::render {

/// Where a level is cut, and how much of it.
struct Section {
  float height = 0;
  Circle area;
  Colour colour;  ///< Of the caps on whatever is built.

  bool operator==(const Section&) const = default;
};

/// Makes the flat tops that close solids which have been cut off at some height.
class Caps {
 public:
  explicit Caps(const LevelShapes& shapes);

  /// One chunk, with a cap for each solid in the area that the height passes through. Ground, doors, trim and
  /// what glows or is seen through keep their own looks.
  LevelMesh at(const Section& section) const;

 private:
  struct Cuttable {
    Box bounds;
    std::vector<Plane> planes;
    Material material;
    DoorId door;
    bool trim = false;
    bool see_through = false;
  };

  static void add_cap(const Cuttable& solid, const Section& section, LevelMesh& mesh);

  std::vector<Cuttable> solids_;
};

}  // namespace shackle::render
