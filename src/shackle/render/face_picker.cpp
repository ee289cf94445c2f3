#include "shackle/render/face_picker.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::render {
namespace {

/// A face that looks smaller than this, in steradians, hides too little to be worth drawing twice.
constexpr float large_face_solid_angle = 0.002F;
/// And one smaller than this would fill hardly a cell of the occlusion map.
constexpr float hiding_face_solid_angle = 0.0003F;
constexpr float near_faces_metres = 30;
/// Within this, even the smallest trim is drawn: its going would be seen.
constexpr float whole_metres = 20;

/// Bands are thin near the eye, where their order matters most.
std::size_t band_at(float metres) { return static_cast<std::size_t>(5 * std::sqrt(metres)); }

void add_fan(const MeshedFace& face, std::vector<std::uint32_t>& indices) {
  for (std::uint32_t corner = 2; corner < face.corners; ++corner) {
    for (const std::uint32_t offset : {0U, corner - 1, corner}) indices.push_back(face.first_vertex + offset);
  }
}

}  // namespace

FacePicker::FacePicker(const LevelMesh& mesh) : faces_(mesh.faces) {
  for (const Chunk& chunk : mesh.chunks) groups_.push_back({chunk.bounds, chunk.solids});
  corners_.reserve(mesh.vertices.size());
  for (const LevelVertex& vertex : mesh.vertices) corners_.push_back(vertex.position);
}

void FacePicker::find_solids(const Lens& lens) {
  const Frustum frustum{lens.world_to_clip};
  for (std::vector<const MeshedSolid*>& band : bands_) band.clear();
  for (const Group& group : groups_) {
    if (!frustum.touches(group.bounds)) continue;
    // By the chunk's distance, as where chunks are drawn whole: both then leave out the same cover.
    const float least_cover = glm::distance(group.bounds.nearest_to(lens.eye), lens.eye) * lens.least_angle;
    for (const MeshedSolid& solid : group.solids) {
      if (solid.size < least_cover) break;
      const float metres = glm::distance(solid.bounds.nearest_to(lens.eye), lens.eye);
      if (!solid.cover && metres > whole_metres && solid.size < metres * lens.detail_angle) continue;
      if (frustum.touches(solid.bounds.centre(), glm::length(solid.bounds.size()) / 2))
        bands_[std::min(band_at(metres), bands_.size() - 1)].push_back(&solid);
    }
  }
}

void FacePicker::add_faces(const MeshedSolid& solid, Vec3 eye, bool walls_hide) {
  const float metres = glm::distance(solid.bounds.nearest_to(eye), eye);
  const float cubed = metres * metres * metres;
  for (const MeshedFace& face : std::span{faces_}.subspan(solid.first_face, solid.face_count)) {
    const float height = face.plane.distance_to(eye);
    // A door's faces are not where their planes say.
    if (height <= 0 && !solid.slides) continue;
    const float cone = face.area * height;
    add_fan(face, cone > large_face_solid_angle * cubed ? picked_ : lesser_);
    if (walls_hide && !solid.slides && cone > hiding_face_solid_angle * cubed)
      occlusion_.add(face.plane, std::span{corners_}.subspan(face.first_vertex, face.corners));
  }
}

void FacePicker::pick(const Lens& lens, bool walls_hide) {
  find_solids(lens);
  occlusion_.begin(lens);
  picked_.clear();
  lesser_.clear();
  std::size_t near_lesser = 0;
  for (std::size_t band = 0; band < bands_.size(); ++band) {
    for (const MeshedSolid* solid : bands_[band]) {
      if (!occlusion_.hides(solid->bounds)) add_faces(*solid, lens.eye, walls_hide);
    }
    if (band == band_at(near_faces_metres)) near_lesser = lesser_.size();
  }
  large_count_ = picked_.size();
  near_count_ = large_count_ + near_lesser;
  picked_.insert(picked_.end(), lesser_.begin(), lesser_.end());
}

}  // namespace shackle::render
