#include "shackle/modes/factory/view/world/machinery.hpp"

namespace shackle::factory::world {
namespace {

/// So that a row of machines does not move as one.
constexpr float stagger_seconds = 0.83F;
/// The width of a marker whose part is drawn as it is modelled.
constexpr float marker_metres = 0.1F;

/// A box keeps its planes in the order of `planes_of`, however it is turned.
Transform frame_of_box(std::span<const Plane> planes) {
  Transform frame;
  for (int axis = 0; axis < 3; ++axis) {
    const Plane& ahead = planes[2 * static_cast<std::size_t>(axis)];
    const Plane& behind = planes[2 * static_cast<std::size_t>(axis) + 1];
    frame.rotation[axis] = ahead.normal;
    frame.position += ahead.normal * ((ahead.offset - behind.offset) / 2);
  }
  return frame;
}

}  // namespace

std::vector<Machinery::Machine> Machinery::find_all(const Level& level, const Looks& looks) {
  std::vector<Machine> machines;
  for (const Solid& solid : level.solids) {
    if (!solid.trim || solid.planes.size() != 6) continue;
    if (level.materials[solid.material].pattern != Pattern::hidden) continue;
    const float scale = (solid.planes[0].offset + solid.planes[1].offset) / marker_metres;
    if (const Id<Look> look = looks.machines.find(level.materials.name(solid.material)))
      machines.push_back({look, frame_of_box(solid.planes), scale});
  }
  return machines;
}

void Machinery::observe(const Showing& showing, float seconds, Fireworks& fireworks, audio::Cues& cues) {
  if (!machines_) machines_ = find_all(showing.view.level(), showing.looks);
  for (const auto& [look, place, scale] : *machines_) {
    const std::optional<Aura>& aura = showing.looks.machines[look].aura;
    if (!aura || showing.metres_to(place.position) > showing.looks.thrift.aura_metres) continue;
    fireworks.give_off(*aura, Box::around(place.to_world(aura->at.value_or(Vec3{0}) * scale), Vec3{0}),
                       seconds, cues);
  }
}

void Machinery::show(const Showing& showing, render::Scene& scene) const {
  if (!machines_) return;
  float clock = showing.clock();
  for (const auto& [id, place, scale] : *machines_) {
    clock += stagger_seconds;
    const float metres = glm::distance(place.position, scene.camera.position);
    if (metres > showing.looks.thrift.fixture_metres) continue;
    const Look& look = showing.looks.machines[id];
    Stance stance{place, scale};
    stance.tint = look.colour;
    stance.detailed = metres < showing.looks.thrift.detail_metres;
    stance.drives[Drive::time] = clock;
    show_rig(look, stance, scene);
  }
}

}  // namespace shackle::factory::world
