// Putting turrets up and taking them down.

#include "shackle/modes/factory/server/log_events.hpp"
#include "shackle/modes/factory/server/systems.hpp"
#include "shackle/modes/factory/shared/workshop.hpp"

namespace shackle::factory {
namespace {

void remove_turret(Run& run, std::size_t index, Effect how) {
  const Emplacement gone = run.state.turrets[index];
  run.world.announce(effect(how, gone.kind, gone.at, gone.at));
  run.turrets.remove_if(
      [handle = run.turrets[index].handle](const Turret& turret) { return turret.handle == handle; });
  run.state.turrets.erase(run.state.turrets.begin() + static_cast<std::ptrdiff_t>(index));
  run.obstacles_changed = true;
}

}  // namespace

Turret* build_turret(Run& run, TurretKindId kind, const Spot& spot) {
  const BuildSettings& build = run.manual.run.build;
  const Entity entity{.family = static_cast<std::uint8_t>(Family::turret),
                      .kind = static_cast<std::uint8_t>(kind.index()),
                      .level = 1,
                      .act = static_cast<std::uint8_t>(Act::rising),
                      .position = spot.at,
                      .yaw = wrap_degrees(spot.yaw),
                      .height = build.height};
  Turret* const turret = run.turrets.add(
      entity, {.health = run.manual.turrets[kind].levels[0].health, .works = run.in_seconds(build.seconds)});
  if (turret == nullptr) return nullptr;
  run.state.turrets.push_back({run.entity(*turret).serial, kind, 1, spot.at});
  run.obstacles_changed = true;
  ++run.tally.turrets;
  run.world.announce(effect(Effect::turret_built, kind, spot.at, spot.at));
  run.world.announce(game_event(TurretBuilt{run.manual.turrets.name(kind)}));
  return turret;
}

void dismantle_turret(Run& run, std::size_t index) {
  run.state.scrap += refund_for(run.state.turrets[index], run.entity(run.turrets[index]).health, run.manual);
  remove_turret(run, index, Effect::turret_dismantled);
}

void clear_wrecks(Run& run) {
  for (std::size_t index = run.turrets.size(); index-- > 0;) {
    if (run.turrets[index].health <= 0) remove_turret(run, index, Effect::turret_wrecked);
  }
}

}  // namespace shackle::factory
