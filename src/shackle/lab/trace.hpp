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
  std::vector<ActorId> knows;  ///< The others whose positions the server is sending to it.
  float chain_metres = 0;      ///< Of the taut path; 0 with no chain.
  int wraps = 0;

  static ActorLine of(const World& world, const Character& character, std::vector<ActorId> knows) {
    const Stack& gun = character.inventory.in_hand();
    const Mover& mover = character.mover;
    const ChainPath chain = character.chained_to ? world.chain_of(world.id_of(character)) : ChainPath{};
    return {world.id_of(character),
            mover.position,
            mover.velocity,
            mover.move,
            character.health,
            character.yaw,
            gun.item,
            gun.amount,
            std::move(knows),
            chain.length(),
            static_cast<int>(chain.wraps())};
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
    field("chain_metres", &ActorLine::chain_metres);
    field("wraps", &ActorLine::wraps);
    field("knows", &ActorLine::knows);
  }
};

}  // namespace shackle::lab
