#include <algorithm>
#include <tuple>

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
  patient.health = std::min(world.tables.combat.revived_health, most_health(patient, world.tables));
  patient.downed_by = {};
  patient.revive = helper.revive = {};
  ++helper.score.revives;
  world.announce(RevivedEvent{world.id_of(patient), world.id_of(helper)});
}

}  // namespace

void advance_revives(World& world, std::span<const Command> commands) {
  const auto tends = [&](const Character& helper, ActorId patient) {
    return patient_of(world, helper, commands[world.id_of(helper).index()]) == patient;
  };
  for (Character& character : world.characters) {
    const ActorId partner = character.revive.partner;
    if (!partner || tends(character, partner) || tends(world[partner], world.id_of(character))) continue;
    character.revive = world[partner].revive = {};
  }
  for (Character& patient : world.characters) {
    if (!patient.downed()) continue;
    const ActorId id = world.id_of(patient);
    // Whoever has started goes on; of several who start together, the nearest.
    const auto rank = [&](const Character& other) {
      return std::tuple{!tends(other, id), other.revive.partner != id,
                        length_squared(other.mover.position - patient.mover.position)};
    };
    Character& helper = *std::ranges::min_element(world.characters, {}, rank);
    if (!tends(helper, id)) continue;
    const Tick ticks = helper.revive.ticks + 1;
    helper.revive = {id, ticks};
    patient.revive = {world.id_of(helper), ticks};
    if (ticks >= to_ticks(world.tables.combat.revive_seconds)) stand_up(world, patient, helper);
  }
}

}  // namespace shackle
