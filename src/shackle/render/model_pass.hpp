#pragma once

#include <span>

#include "shackle/render/frustum.hpp"
#include "shackle/render/model_mesh.hpp"
#include "shackle/render/occlusion_map.hpp"
#include "shackle/render/programs.hpp"
#include "shackle/render/scene.hpp"

namespace shackle::render {

/// The models on the GPU. All the instances of one model take one draw call, and its coarse ones another.
class ModelPass {
 public:
  explicit ModelPass(const Models& models);

  void draw(Programs& programs, Shader shader, const Lens& lens, std::span<const Instance> instances,
            const OcclusionMap* occlusion = nullptr);
  /// At least how far it is from a point to any of the instances; at most `limit`.
  float clearance(Vec3 point, std::span<const Instance> instances, float limit) const;

 private:
  struct Placement {
    Mat3 axes;
    Vec3 origin;
    float glow;
    Colour tint;
    float wash;
  };

  std::vector<ModelMesh::Entry> entries_;  ///< Each model, and then each one coarsened.
  gl::VertexArray array_;
  gl::Buffer vertices_;
  gl::Buffer indices_{GL_ELEMENT_ARRAY_BUFFER};
  gl::Buffer placements_;
  std::vector<std::vector<Placement>> shown_;  ///< By entry. These two are kept only for their memory.
  std::vector<Placement> packed_;
};

}  // namespace shackle::render
