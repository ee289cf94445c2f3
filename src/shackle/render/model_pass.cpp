#include "shackle/render/model_pass.hpp"

#include <algorithm>

namespace shackle::render {
namespace {

/// Models are what players look for, so they stay until they are smaller than scenery that is left out.
constexpr float model_least_angle_share = 0.15F;
/// A model is coarse once it looks no larger than this many of the least details.
constexpr float coarse_model_details = 4;

}  // namespace

ModelPass::ModelPass(const Models& models) : shown_(2 * models.size()) {
  ModelMesh mesh;
  for (const Model& model : models) entries_.push_back(mesh.add(model));
  for (std::size_t index = 0; index < models.size(); ++index) {
    const Box bounds = entries_[index].bounds;
    entries_.push_back(
        mesh.add(coarsened(models[ModelId{index}], bounds.empty() ? 0 : glm::length(bounds.size()))));
  }
  vertices_.upload(mesh.vertices);
  array_.attach(vertices_, sizeof(ModelVertex),
                {{0, 3, GL_FLOAT, offsetof(ModelVertex, position)},
                 {1, 4, GL_BYTE, offsetof(ModelVertex, normal), true},
                 {2, 4, GL_UNSIGNED_BYTE, offsetof(ModelVertex, colour), true},
                 {3, 4, GL_UNSIGNED_BYTE, offsetof(ModelVertex, finish), true}});
  indices_.upload(mesh.indices);
  glBindVertexArray(0);
}

void ModelPass::draw(Programs& programs, Shader shader, const Lens& lens, std::span<const Instance> instances,
                     const OcclusionMap* occlusion) {
  const Frustum frustum{lens.world_to_clip};
  for (std::vector<Placement>& placements : shown_) placements.clear();
  const std::size_t first_coarse = entries_.size() / 2;
  for (const Instance& instance : instances) {
    SHACKLE_ASSERT(instance.model.index() < first_coarse);
    const Box& bounds = entries_[instance.model.index()].bounds;
    if (bounds.empty()) continue;
    const Vec3 centre = instance.transform.to_world(bounds.centre() * instance.scale);
    const float size = glm::length(bounds.size() * instance.scale);
    const float metres = glm::distance(centre, lens.eye);
    if (size < metres * lens.least_angle * model_least_angle_share) continue;
    if (!frustum.touches(centre, size / 2)) continue;
    if (occlusion != nullptr && occlusion->hides(Box::around(centre, Vec3{size / 2}))) continue;
    Mat3 axes = instance.transform.rotation;
    for (int axis = 0; axis < 3; ++axis) axes[axis] *= instance.scale[axis];
    const bool coarse = size < metres * lens.detail_angle * coarse_model_details;
    shown_[instance.model.index() + (coarse ? first_coarse : 0)].push_back(
        {axes, instance.transform.position, instance.glow, instance.tint, instance.wash});
  }

  packed_.clear();
  for (const std::vector<Placement>& placements : shown_)
    packed_.insert(packed_.end(), placements.begin(), placements.end());
  if (packed_.empty()) return;
  placements_.upload(packed_, GL_STREAM_DRAW);
  programs.use(shader).set("lens", lens.world_to_clip);
  std::size_t first = 0;
  for (std::size_t model = 0; model < entries_.size(); ++model) {
    if (shown_[model].empty()) continue;
    array_.attach(placements_, sizeof(Placement),
                  {{4, 3, GL_FLOAT, 0},
                   {5, 3, GL_FLOAT, sizeof(Vec3)},
                   {6, 3, GL_FLOAT, 2 * sizeof(Vec3)},
                   {7, 4, GL_FLOAT, offsetof(Placement, origin)},
                   {8, 4, GL_UNSIGNED_BYTE, offsetof(Placement, tint), true},
                   {9, 1, GL_FLOAT, offsetof(Placement, wash)}},
                  gl::Advance::per_instance, first);
    programs.draw_indexed(entries_[model].first_index, entries_[model].index_count, shown_[model].size());
    first += shown_[model].size();
  }
}

float ModelPass::clearance(Vec3 point, std::span<const Instance> instances, float limit) const {
  for (const Instance& instance : instances) {
    SHACKLE_ASSERT(instance.model.index() < entries_.size() / 2);
    const Box& bounds = entries_[instance.model.index()].bounds;
    if (bounds.empty()) continue;
    const Box scaled{bounds.min * instance.scale, bounds.max * instance.scale};
    const Vec3 local = instance.transform.to_local(point);
    limit = std::min(limit, glm::distance(scaled.nearest_to(local), local));
  }
  return limit;
}

}  // namespace shackle::render
