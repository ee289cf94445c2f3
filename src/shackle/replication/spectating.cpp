#include "shackle/replication/spectating.hpp"

namespace shackle {
namespace {

bool team_lives(const World& world, ActorId self) {
  return self && std::ranges::any_of(world.characters, [&](const Character& character) {
           return character.alive() && character.team == world[self].team;
         });
}

}  // namespace

ActorId next_watched(const World& world, ActorId self, ActorId watched, bool backwards, bool team_only) {
  if (self && world[self].alive()) return self;
  team_only = self && (team_only || team_lives(world, self));
  const std::size_t count = world.characters.size();
  const std::size_t start = watched ? watched.index() : count - 1;
  for (std::size_t step = 1; step <= count; ++step) {
    const ActorId actor{(backwards ? start + count - step : start + step) % count};
    if (world[actor].alive() && (!team_only || world[actor].team == world[self].team)) return actor;
  }
  return team_only && world[ActorId{start}].team != world[self].team ? self : ActorId{start};
}

ActorId choose_watched(const Bulletin& bulletin, ActorId self, ActorId watched, bool team_only) {
  const World& world = bulletin.world;
  if (self && world[self].alive()) return self;
  team_only = self && (team_only || team_lives(world, self));
  if (!watched || (team_only && world[watched].team != world[self].team))
    return next_watched(world, self, watched, false, team_only);
  if (world[watched].alive()) return watched;

  const Bulletin::Fate& fate = bulletin.fates[watched.index()];
  if (world.tick < fate.tick + death_shown_ticks) return watched;
  if (!team_only && fate.killer && world[fate.killer].alive()) return fate.killer;
  return next_watched(world, self, watched, false, team_only);
}

}  // namespace shackle
