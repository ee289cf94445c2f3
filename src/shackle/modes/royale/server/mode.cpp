#include "shackle/modes/royale/server/mode.hpp"

#include <algorithm>

#include "shackle/modes/royale/server/placings.hpp"
#include "shackle/modes/royale/server/starts.hpp"

namespace shackle::royale {
namespace {

void spread_loot(World& world, const LootSettings& settings) {
  Random random = Random::secret(world.seed, "loot");
  const Items& items = world.tables.items;
  for (const LootDrop& drop : roll_loot(world.level.loot_spots, settings, items, random)) {
    const ItemId item = drop.item.stack.item;
    if (world.place(drop.item))
      world.announce(LootEvent{drop.spot, item, items[item].category(), drop.item.position, drop.extra});
  }
}

}  // namespace

void RoyaleMode::set_up(World& world) {
  rules_.state.placings.reserve(world.characters.size());
  if (settings_->flight.enabled) {
    board_plane(world);
  } else {
    place_teams_on_ground(world);
  }
  for (Character& character : world.characters) {
    for (const ItemId item : settings_->loot.starting_ids)
      character.inventory.issue(item, world.tables.items);
  }

  Random zone_random = Random::secret(world.seed, "zone");
  zone_plan_ = plan_zone(settings_->zone, world.level.boundary, world.level.footholds, zone_random);
  rules_.state.next_announcement = zone_plan_.front().announced;
  spread_loot(world, settings_->loot);
}

void RoyaleMode::board_plane(World& world) {
  Random random = Random::secret(world.seed, "flight");
  const Flight flight = plan_flight(world.level.boundary, settings_->flight, random);
  rules_.state.flight = flight;
  world.announce(FlightEvent{flight.from, flight.to});
  for (Character& character : world.characters) {
    character.mover.move = Move::ride;
    character.mover.position = flight.position_at(0);
    character.yaw = yaw_of(flight.velocity());
  }
}

void RoyaleMode::before_step(World& world) {
  if (outcome_) return;
  announce_circles(world);
  const ZoneStage& zone = rules_.state.zone;
  for (const Character& character : world.characters) {
    if (!character.alive() || character.mover.move == Move::ride) continue;
    if (!zone.hurts(map_point(character.mover.position), world.tick)) continue;
    world.harms.push_back({world.id_of(character), zone.damage_per_second * tick_seconds, Cause::zone});
  }
}

void RoyaleMode::after_step(World& world) {
  const bool someone_died =
      std::ranges::any_of(world.events, [](const Event& event) { return event.as<DeathEvent>() != nullptr; });
  if (!outcome_ && someone_died && place_teams(world, rules_.state)) finish(world);
}

void RoyaleMode::announce_circles(World& world) {
  State& state = rules_.state;
  for (auto next = zone_plan_.begin() + state.zone.phase;
       next != zone_plan_.end() && next->announced <= world.tick; ++next) {
    state.zone = *next;
    state.next_announcement = next + 1 != zone_plan_.end() ? next[1].announced : 0;
    world.announce(ZoneEvent{next->phase, next->safe.centre, next->safe.radius});
  }
}

void RoyaleMode::finish(World& world) {
  outcome_ = Outcome{};
  for (Character& character : world.characters) {
    if (rules_.state.placing_of(character.team)->place != 1) continue;
    outcome_->winners.push_back(world.id_of(character));
    // A grenade that is still in the air must not spoil the win.
    character.immortal = true;
  }
  world.announce(MatchEndEvent{outcome_->winners});
}

}  // namespace shackle::royale
