#include "shackle/render/kit_pass.hpp"

#include <algorithm>

namespace shackle::render {

KitPass::KitPass(const Level& level) {
  Level alone;
  alone.materials = level.materials;
  for (const KitShape& shape : level.kit) {
    alone.solids = shape.solids;
    const LevelShapes shapes{alone};
    LevelMesh mesh = mesh_kit_shape(shapes);
    entries_.push_back({{}, shapes.bounds, mesh.indices.size(), mesh.vertices});
    entries_.back().geometry.upload(std::move(mesh), GL_STATIC_DRAW);
  }
}

void KitPass::draw(Programs& programs, Shader shader, const Lens& lens,
                   std::span<const KitInstance> instances) {
  const Frustum frustum{lens.world_to_clip};
  std::vector<const KitInstance*> shown;
  for (const KitInstance& instance : instances) {
    if (instance.shape.index() >= entries_.size()) continue;
    const Box& bounds = entries_[instance.shape.index()].bounds;
    if (frustum.touches(instance.transform.to_world(bounds.centre() * instance.scale),
                        glm::length(bounds.size()) * instance.scale / 2))
      shown.push_back(&instance);
  }
  if (shown.empty()) return;
  // Near shapes first spare the shading of far ones.
  std::ranges::sort(shown, {}, [&](const KitInstance* instance) {
    return length_squared(instance->transform.position - lens.eye);
  });

  const gl::Program& program = programs.use(shader);
  program.set("lens", lens.world_to_clip);
  for (const KitInstance* instance : shown) {
    Entry& entry = entries_[instance->shape.index()];
    if (instance->spine.size() > 1 && !entry.unbent.empty()) {
      lay_patterns_along(instance->spine, entry.unbent);
      entry.geometry.vertices.upload(std::exchange(entry.unbent, {}));
    }
    Mat4 placement{instance->transform.rotation * instance->scale};
    placement[3] = {instance->transform.position, 1};
    program.set("placement", placement);
    program.set("tint_and_glow", Vec4{linear_of(instance->tint), instance->glow});
    entry.geometry.array.bind();
    programs.draw_indexed(0, entry.index_count);
  }
}

}  // namespace shackle::render
