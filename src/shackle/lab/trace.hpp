#pragma once

#include "shackle/sim/event_json.hpp"
#include "shackle/sim/world.hpp"

namespace shackle::lab {

/// The server's truth about one actor after one tick, as a line of a scenario's trace.
struct ActorLine {
  static constexpr std::string_view type = "actor";
  ActorId actor;
  Vec3 position{0};
  Vec3 velocity{0};
  Move move = Move::walk;
  float health = 0;
  float yaw = 0;
  ItemId weapon;
  int loaded = 0;

  static ActorLine of(const World& world, const Character& character) {
    const Stack& gun = character.inventory.in_hand();
    const Mover& mover = character.mover;
    return {world.id_of(character), mover.position, mover.velocity, mover.move,
            character.health,       character.yaw,  gun.item,       gun.amount};
  }

  static void fields(auto& field) {
    field("actor", &ActorLine::actor);
    field("pos", &ActorLine::position);
    field("vel", &ActorLine::velocity);
    field("move", &ActorLine::move);
    field("health", &ActorLine::health);
    field("yaw", &ActorLine::yaw);
    field("weapon", &ActorLine::weapon);
    field("loaded", &ActorLine::loaded);
  }
};

}  // namespace shackle::lab
