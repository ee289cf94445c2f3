#include "determinism/scene.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/sim/reach.hpp"

namespace shackle::scene {

void improvise(Command& command, const World& world, ActorId actor, Random& random) {
  command.request = Nothing{};
  if (!random.chance(0.06F)) return;

  const Character& character = world[actor];
  const Vec3 to_rival =
      world.characters[random.below(world.characters.size())].mover.position - character.mover.position;
  command.yaw = wrap_degrees(yaw_of(to_rival) + 6 * random.bell());
  command.pitch = glm::clamp(pitch_of(to_rival) - random.uniform(0, 14), -80.0F, 80.0F);
  command.move = random.in_disc(1);
  for (std::size_t button = 0; button < count_of<Button>; ++button) {
    command.buttons.set(static_cast<Button>(button), random.chance(0.15F));
  }
  if (random.chance(0.3F)) {
    command.move = {0, 1};
    command.buttons.set(Button::parkour);
  }
  command.target = choose_target(world, actor, command.yaw, command.pitch);
  if (!std::holds_alternative<Nothing>(command.target)) command.buttons.set(Button::use, random.chance(0.6F));

  const auto& bag = character.inventory.bag;
  if (!bag.empty() && random.chance(0.15F)) {
    const Stack stack = bag[random.below(bag.size())];
    command.request = random.chance(0.8F) ? Request{ApplyItem{stack.item}} : Request{DropItem{stack, 1}};
  }
  quantise(command);
}

}  // namespace shackle::scene
