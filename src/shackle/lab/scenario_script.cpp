#include "shackle/lab/scenario_script.hpp"

#include "shackle/core/wire.hpp"
#include "shackle/sim/reach.hpp"

namespace shackle::lab {
namespace {

Request request_of(const ScenarioInput& input, const Character& character, const Tables& tables) {
  const Items& items = tables.items;
  for (std::size_t path = 0; path < tables.upgrades.paths.size(); ++path) {
    if (input.upgrade == tables.upgrades.paths[path].weapon)
      return BuyUpgrade{static_cast<std::uint8_t>(path)};
  }
  if (input.select) return SelectWeapon{*input.select};
  if (input.apply) return ApplyItem{items.find(*input.apply)};
  for (const Stack stack : character.inventory.contents()) {
    if (input.drop == items.name(stack.item)) return DropItem{stack, stack.amount};
  }
  return Nothing{};
}

// Puts the crosshair, which recoil moves, on the target's chest.
void aim_at(Command& command, const Character& shooter, const Pose& target, const Body& body) {
  const Vec3 way = centre_of(BodyPart::chest, target, body) - eye_position(shooter.mover, body);
  command.yaw = wrap_degrees(yaw_of(way) - shooter.arms.recoil.x);
  command.pitch = pitch_of(way) - shooter.arms.recoil.y;
}

}  // namespace

ScenarioScript::ScenarioScript(const ScenarioFile& file) : inputs_(file.actors.size()) {
  const auto actor_named = [&](const std::string& name) {
    return ActorId{static_cast<std::size_t>(std::ranges::find(file.actors, name, &ScenarioActor::name) -
                                            file.actors.begin())};
  };
  for (const ScenarioInput& input : file.inputs)
    inputs_[actor_named(input.actor).index()].push_back(
        {&input, input.aim_at ? actor_named(*input.aim_at) : ActorId{}});
}

Command ScenarioScript::scripted(Tick tick, ActorId actor, const Character& character, const Tables& tables,
                                 auto&& pose_of) const {
  Command command;
  command.yaw = character.yaw;
  command.pitch = character.pitch;
  for (const auto& [input, target] : inputs_[actor.index()]) {
    if (tick < input->ticks[0] || tick >= input->ticks[1]) continue;
    command.move = input->move.value_or(command.move);
    command.yaw = wrap_degrees(input->yaw.value_or(command.yaw));
    command.pitch = input->pitch.value_or(command.pitch);
    if (const std::optional<Pose> pose = target ? pose_of(target) : std::nullopt)
      aim_at(command, character, *pose, tables.body);
    for (const Button button : input->buttons) command.buttons.set(button);
    if (tick != input->ticks[0]) continue;
    if (const Request request = request_of(*input, character, tables); request != Request{})
      command.request = request;
  }
  return command;
}

Command ScenarioScript::command(Tick tick, ActorId actor, const World& world) const {
  Command command = scripted(tick, actor, world[actor], world.tables, [&](ActorId other) {
    return std::optional{pose_of(world[other], world.tables)};
  });
  if (command.buttons.has(Button::use))
    command.target = choose_target(world, actor, command.yaw, command.pitch);
  quantise(command);
  return command;
}

Command ScenarioScript::command(Tick tick, const WorldView& view) const {
  Command command = scripted(tick, view.self, view.character, view.tables(), [&](ActorId other) {
    const Figure* figure = view.figure(other);
    return figure != nullptr ? std::optional{figure->pose} : std::nullopt;
  });
  if (command.buttons.has(Button::use)) command.target = choose_target(view, command.yaw, command.pitch);
  return command;
}

}  // namespace shackle::lab
