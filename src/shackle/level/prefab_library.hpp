#pragma once

#include <vector>

#include "shackle/core/random.hpp"
#include "shackle/core/result.hpp"
#include "shackle/level/prefab_shapes.hpp"

namespace shackle {

struct Node;

/// Where a prefab goes.
struct Placement {
  Transform transform;
  float scale = 1;

  Vec3 to_world(Vec3 local) const { return transform.to_world(local * scale); }
  Plane to_world(const Plane& local) const {
    return transform.to_world(Plane{local.normal, local.offset * scale});
  }
  Placement operator*(const Placement& child) const {
    return {{to_world(child.transform.position), transform.rotation * child.transform.rotation},
            scale * child.scale};
  }
};

/// Prefabs whose references are all known to be good, ready to be placed in levels.
class PrefabLibrary {
 public:
  /// One prefab may come to this many solids, loot spots and copies, and nest this deep.
  static constexpr double most_pieces = 100'000;
  static constexpr int deepest_nesting = 16;
  static constexpr double most_door_pieces = 32;

  /// `files` holds a table of prefabs for each file, as `DataFolders::load_all("prefabs")` gives them.
  static Result<PrefabLibrary> read(const Node& files, const Catalogue<Material>& materials);

  const Catalogue<Prefab>& prefabs() const { return prefabs_; }
  /// The most that a prefab comes to, whatever is drawn.
  double pieces_in(PrefabId prefab) const { return pieces_[prefab.index()]; }

  /// Adds solids, doors, loot spots and starts to a level that has the materials that the library was read
  /// with.
  void place(PrefabId prefab, const Placement& placement, Random& random, Level& level) const;

 private:
  class Linker;
  class Placer;

  /// A prefab in a hole of a wall.
  struct Fitting {
    PrefabId prefab;
    Placement placement;
  };
  struct Swap {
    MaterialId from;
    std::vector<MaterialId> choices;
  };
  /// A part with its names looked up and its shape worked out, once for all its copies.
  struct LinkedPart {
    std::vector<Convex> shapes;
    MaterialId material;
    std::vector<Vec3> loot;
    std::vector<Fitting> fittings;
    std::vector<PrefabId> choices;
    std::vector<Swap> swaps;
  };

  PrefabLibrary() = default;

  Catalogue<Prefab> prefabs_;
  std::vector<std::vector<LinkedPart>> linked_;  ///< By prefab, then by part.
  std::vector<double> pieces_;
};

}  // namespace shackle
