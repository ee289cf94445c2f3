#include "shackle/bots/rehearsal.hpp"

#include "shackle/bots/aim.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/sim/predict.hpp"

namespace shackle {

Command command_from(const Controls& controls, const Character& self, float turn_speed) {
  const Vec2 view{self.yaw, self.pitch};
  const Vec2 turned = turn_towards(view, controls.look.value_or(view), turn_speed);
  const Vec3 heading = at_height(controls.heading, 0);
  Command command{.move = {glm::dot(heading, right_of(turned.x)), glm::dot(heading, forward_of(turned.x))},
                  .yaw = turned.x,
                  .pitch = turned.y,
                  .buttons = controls.buttons,
                  .target = controls.target,
                  .request = controls.request};
  quantise(command);
  return command;
}

bool jump_would_climb(const Situation& at, const Controls& controls) {
  return Rehearsal{at}.step(controls).began.has_value();
}

MoveResult Rehearsal::step(const Controls& controls) {
  const Command command = command_from(controls, self_, at_.skill.turn_speed);
  const MoveInput input = move_input_of(self_, command, at_.tables);
  self_.held = command.buttons;
  self_.yaw = command.yaw;
  self_.pitch = command.pitch;
  const World& world = at_.world;
  return move_character(self_, input, world.space(), {&world.tables, &world.level, &world.collision});
}

}  // namespace shackle
