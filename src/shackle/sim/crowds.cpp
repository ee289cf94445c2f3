#include <algorithm>

#include "shackle/sim/systems.hpp"

namespace shackle {

// Sorted along X, each character need only look at its next few neighbours.
void part_crowds(World& world) {
  std::vector<ActorId>& order = world.order;
  order.clear();
  for (const Character& character : world.characters) {
    if (character.on_foot() || character.downed()) order.push_back(world.id_of(character));
  }
  const auto x_of = [&](ActorId actor) { return world[actor].mover.position.x; };
  std::ranges::sort(order, {}, [&](ActorId actor) { return std::pair{x_of(actor), actor}; });
  for (auto first = order.begin(); first != order.end(); ++first) {
    for (auto second = first + 1;
         second != order.end() && x_of(*second) - x_of(*first) < world.tables.body.width; ++second) {
      shove_apart(world[*first].mover, world[*second].mover, world.tables.body, world.tables.movement);
    }
  }
}

}  // namespace shackle
