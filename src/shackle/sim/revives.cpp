#include "shackle/sim/reach.hpp"
#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

// The downed teammate that this character is kneeling by with `use` held, if any.
ActorId patient_of(const World& world, const Character& helper, const Command& command) {
  const auto* target = std::get_if<ActorId>(&command.target);
  if (target == nullptr || !world.has(*target) || !command.buttons.has(Button::use)) return {};
  const Character& patient = world[*target];
  const bool able = patient.downed() && patient.team == helper.team &&
                    reaches_downed(helper, patient.mover.position, world.tables, world.space());
  return able ? *target : ActorId{};
}

void stand_up(World& world, Character& patient, Character& helper) {
  patient.mover.move = Move::crouch;
  patient.health = std::min(world.tables.combat.revived_health, world.tables.combat.health);
  patient.downed_by = {};
  patient.revive = helper.revive = {};
  ++helper.score.revives;
  world.announce(RevivedEvent{world.id_of(patient), world.id_of(helper)});
}

}  // namespace

void advance_revives(World& world, std::span<const Command> commands) {
  // A pair is checked from both sides. The patient's own command never names its helper, as it is not on
  // foot.
  const auto tends = [&](ActorId helper, ActorId patient) {
    return patient_of(world, world[helper], commands[helper.index()]) == patient;
  };
  for (Character& character : world.characters) {
    const ActorId self = world.id_of(character);
    const ActorId partner = character.revive.partner;
    if (partner && !tends(self, partner) && !tends(partner, self))
      character.revive = world[partner].revive = {};
  }
  for (Character& helper : world.characters) {
    const ActorId self = world.id_of(helper);
    const ActorId target = patient_of(world, helper, commands[self.index()]);
    if (!target || (world[target].revive.partner && world[target].revive.partner != self)) continue;
    const Tick ticks = helper.revive.ticks + 1;
    helper.revive = {target, ticks};
    world[target].revive = {self, ticks};
    if (ticks >= to_ticks(world.tables.combat.revive_seconds)) stand_up(world, world[target], helper);
  }
}

}  // namespace shackle
