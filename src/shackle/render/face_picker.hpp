#pragma once

#include <array>
#include <span>
#include <vector>

#include "shackle/render/level_mesh.hpp"
#include "shackle/render/occlusion_map.hpp"

namespace shackle::render {

/// Lists the opaque faces of a level that a camera may see, nearest first. It spends a little of the CPU to
/// spare a weak or software GPU most of its triangles, and the shading of what is hidden.
class FacePicker {
 public:
  explicit FacePicker(const LevelMesh& mesh);

  /// Without `walls_hide`, as in a cutaway, nothing is left out for being behind something.
  void pick(const Lens& lens, bool walls_hide = true);

  /// Triangles of the mesh.
  std::span<const std::uint32_t> indices() const { return picked_; }
  /// How many of the first indices are of faces that look large, and so hide much.
  std::size_t large_count() const { return large_count_; }
  /// How many are of those, or of faces near enough to show a bevel or a point light.
  std::size_t near_count() const { return near_count_; }
  /// What the picked faces hide.
  const OcclusionMap& occlusion() const { return occlusion_; }

 private:
  struct Group {
    Box bounds;
    std::vector<MeshedSolid> solids;
  };

  void find_solids(const Lens& lens);
  void add_faces(const MeshedSolid& solid, Vec3 eye, bool walls_hide);

  std::vector<Group> groups_;
  std::vector<MeshedFace> faces_;
  std::vector<Vec3> corners_;
  OcclusionMap occlusion_;
  std::vector<std::uint32_t> picked_;
  std::size_t large_count_ = 0;
  std::size_t near_count_ = 0;
  /// The solids in view, by distance. These two are kept only for their memory.
  std::array<std::vector<const MeshedSolid*>, 128> bands_;
  std::vector<std::uint32_t> lesser_;
};

}  // namespace shackle::render
