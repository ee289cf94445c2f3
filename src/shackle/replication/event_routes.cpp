#include "shackle/replication/event_routes.hpp"

#include "shackle/sim/seen_things.hpp"

namespace shackle {
namespace {

// How far each kind of thing can be seen or heard, in metres.
constexpr float bang_range = 400;
constexpr float impact_range = 120;
constexpr float hit_range = 60;
constexpr float handling_range = 30;

struct Router {
  const World& world;

  EventRoute operator()(const FlightEvent& /*event*/) const { return {.to_everyone = true}; }
  EventRoute operator()(const ZoneEvent& /*event*/) const { return {.to_everyone = true}; }
  EventRoute operator()(const RevivedEvent& /*event*/) const { return {.to_everyone = true}; }
  EventRoute operator()(const MatchEndEvent& /*event*/) const { return {.to_everyone = true}; }
  EventRoute operator()(const CasualtyEvent& /*event*/) const { return {.to_everyone = true}; }
  EventRoute operator()(const LootEvent& /*event*/) const { return {}; }
  EventRoute operator()(const TraversalEvent& /*event*/) const { return {}; }
  EventRoute operator()(const SoundEvent& /*event*/) const { return {}; }
  EventRoute operator()(const TracerEvent& /*event*/) const { return {}; }
  EventRoute operator()(const GameEvent& /*event*/) const { return {}; }
  EventRoute operator()(const EffectEvent& event) const {
    return {.source = event.actor, .position = event.from, .range = hit_range};
  }
  EventRoute operator()(const ItemEvent& event) const {
    return {.parties = {event.actor}, .position = event.position, .range = handling_range};
  }
  EventRoute operator()(const BlastEvent& event) const {
    return {.position = event.position, .range = bang_range};
  }
  EventRoute operator()(const ShotEvent& event) const {
    return {.source = event.actor, .position = event.from, .range = bang_range};
  }
  EventRoute operator()(const ImpactEvent& event) const {
    // A client works out for itself where a slow bullet meets a wall.
    if (!event.on_body && is_dodgeable(*world.tables.items[event.weapon].weapon)) return {};
    return {.source = event.actor, .position = event.position, .range = impact_range};
  }
  EventRoute operator()(const HitEvent& event) const {
    return {.parties = {event.actor, event.target},
            .position = world[event.target].mover.position,
            .range = hit_range};
  }
};

}  // namespace

EventRoute route_of(const Event& event, const World& world) { return std::visit(Router{world}, event.what); }

bool is_predicted_by(ActorId actor, const Event& event, const Tables& tables) {
  if (const auto* shot = event.as<ShotEvent>()) return shot->actor == actor;
  if (const auto* thrown = event.as<ThrowEvent>()) return thrown->actor == actor;
  const auto* impact = event.as<ImpactEvent>();
  return impact != nullptr && impact->actor == actor &&
         tables.items[impact->weapon].weapon->bullet_speed == 0;
}

}  // namespace shackle
