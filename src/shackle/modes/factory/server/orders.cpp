// What a robot's command does in the factory, besides moving and shooting.

#include "shackle/modes/factory/server/systems.hpp"
#include "shackle/modes/factory/shared/workshop.hpp"

namespace shackle::factory {
namespace {

/// Longer than a ping. A second robot's press within it was meant for the turret as it was before.
constexpr float crossed_orders_seconds = 0.5F;

Prospect prospect_for(const Run& run, const Character& robot, const Command& command) {
  return prospect_of(robot, command.yaw, run.rules, run.world.space(),
                     [&](std::uint16_t serial) { return run.health_of_turret(serial); });
}

std::size_t loneliest_turret(const Run& run) {
  const std::vector<Emplacement>& turrets = run.state.turrets;
  const auto loneliness = [&](const Emplacement& turret) {
    return glm::distance(turret.at, run.nearest_standing(turret.at)->mover.position);
  };
  return static_cast<std::size_t>(std::ranges::max_element(turrets, {}, loneliness) - turrets.begin());
}

void order_turret(Run& run, const Character& robot, const Command& command, TurretKindId kind) {
  const World& world = run.world;
  const Site site = building_site(robot, command.yaw, command.pitch, kind, run.rules,
                                  {&world.tables, &world.level, &world.collision}, world.space());
  if (site.obstacle != Obstacle::none) return;
  if (std::ssize(run.state.turrets) >= run.manual.run.build.most)
    dismantle_turret(run, loneliest_turret(run));
  if (build_turret(run, kind, {site.at, command.yaw}) != nullptr)
    run.state.scrap -= run.manual.turrets[kind].levels[0].cost;
}

void work_on_turret(Run& run, const Prospect& prospect, ActorId seat) {
  Emplacement& emplacement = run.state.turrets[prospect.index];
  Turret& turret = run.turrets[prospect.index];
  if (turret.tended_by && turret.tended_by != seat &&
      run.now() < turret.tended + to_ticks(crossed_orders_seconds))
    return;
  turret.tended_by = seat;
  turret.tended = run.now();
  const bool upgrades = prospect.deed == Prospect::Deed::upgrade;
  run.state.scrap -= prospect.cost;
  if (upgrades) ++emplacement.level;
  turret.health = run.level_of(emplacement).health;
  run.entity(turret).health = 1;
  run.entity(turret).level = static_cast<std::uint8_t>(emplacement.level);
  run.world.announce(effect(upgrades ? Effect::turret_upgraded : Effect::turret_repaired, emplacement.kind,
                            emplacement.at, emplacement.at, 0, seat));
}

void use_prospect(Run& run, const Prospect& prospect, ActorId seat) {
  using Deed = Prospect::Deed;
  if (prospect.cost > run.state.scrap) return;
  switch (prospect.deed) {
    case Deed::open_container:
      return open_container(run, seat, prospect.room, prospect.index);
    case Deed::pull_lever:
      return pull_lever(run, prospect.room, prospect.cost);
    case Deed::teleport:
      return teleport(run);
    case Deed::repair:
    case Deed::upgrade:
      return work_on_turret(run, prospect, seat);
    case Deed::none:
    case Deed::admire:
      return;
  }
}

void grant(Run& run, ActorId seat, const Command& command, const ModeRequest& request) {
  const Character& robot = run.world[seat];
  switch (static_cast<Verb>(request.verb)) {
    case Verb::choose:
      if (run.state.phase == Phase::choosing) choose_turret(run, seat, TurretKindId{request.object});
      return;
    case Verb::build:
      return order_turret(run, robot, command, TurretKindId{request.object});
    case Verb::dismantle:
      if (const Prospect prospect = prospect_for(run, robot, command); prospect.is_turret())
        dismantle_turret(run, prospect.index);
      return;
    case Verb::inspect:
      run.robots[seat.index()].inspects = request.object != 0;
      return;
  }
}

}  // namespace

void obey(Run& run, ActorId seat, const Command& command) {
  if (const auto* request = std::get_if<ModeRequest>(&command.request)) grant(run, seat, command, *request);
  const Character& robot = run.world[seat];
  if (command.buttons.pressed_since(robot.held).has(Button::use) &&
      std::holds_alternative<Nothing>(command.target))
    use_prospect(run, prospect_for(run, robot, command), seat);
}

}  // namespace shackle::factory
