#include "shackle/modes/factory/view/world_display.hpp"

namespace shackle::factory {

struct WorldDisplay::Parts {};

Result<WorldDisplay> WorldDisplay::load(const DataFolders&, const render::Models&) {
  return WorldDisplay{std::make_unique<Parts>()};
}
WorldDisplay::WorldDisplay(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
WorldDisplay::WorldDisplay(WorldDisplay&& other) noexcept = default;
WorldDisplay& WorldDisplay::operator=(WorldDisplay&& other) noexcept = default;
WorldDisplay::~WorldDisplay() = default;
Status WorldDisplay::check(const Manual&) const { return Done{}; }
void WorldDisplay::take_look(const render::Staging&) {}
void WorldDisplay::observe(const WorldView&, float, audio::Cues&) {}
void WorldDisplay::add_to_scene(const WorldView&, render::Scene&) const {}
void WorldDisplay::add_preview(const WorldView&, TurretKindId, Vec3, float, bool, render::Scene&) const {}
void WorldDisplay::add_showcase(const WorldView&, TurretKindId, Vec3, float, render::Scene&) const {}

}  // namespace shackle::factory
