#include "shackle/replication/checks.hpp"

namespace shackle {
namespace {

bool is_tick(Tick tick) { return tick >= -last_tick && tick <= last_tick; }

struct EventCheck {
  const Setting& setting;
  const Items& items = setting.tables->items;

  bool seat(ActorId actor) const { return is_seat(actor, setting); }
  bool seat_or_none(ActorId actor) const { return !actor || seat(actor); }
  bool item_or_none(ItemId item) const { return !item || items.has(item); }
  bool weapon(ItemId item) const { return items.has(item) && items[item].weapon; }
  bool throwable(ItemId item) const { return items.has(item) && items[item].throwable; }
  bool seats(std::span<const ActorId> actors) const {
    return std::ranges::all_of(actors, [this](ActorId actor) { return seat(actor); });
  }

  bool operator()(const FlightEvent& /*event*/) const { return true; }
  bool operator()(const ZoneEvent& /*event*/) const { return true; }
  bool operator()(const LootEvent& /*event*/) const { return false; }
  bool operator()(const TraversalEvent& /*event*/) const { return false; }
  bool operator()(const GameEvent& /*event*/) const { return false; }
  bool operator()(const EffectEvent& event) const { return seat_or_none(event.actor); }
  bool operator()(const ItemEvent& event) const { return seat(event.actor) && items.has(event.item); }
  bool operator()(const ThrowEvent& event) const { return seat(event.actor) && throwable(event.item); }
  bool operator()(const BlastEvent& event) const {
    return seat_or_none(event.actor) && throwable(event.item);
  }
  bool operator()(const ShotEvent& event) const { return seat(event.actor) && weapon(event.weapon); }
  bool operator()(const TracerEvent& event) const { return weapon(event.weapon); }
  bool operator()(const SoundEvent& event) const {
    return !event.item || weapon(event.item) || throwable(event.item);
  }
  bool operator()(const ImpactEvent& event) const {
    return seat_or_none(event.actor) && weapon(event.weapon) &&
           (!event.surface || setting.level->materials.has(event.surface));
  }
  bool operator()(const HitEvent& event) const {
    return seat_or_none(event.actor) && seat(event.target) && item_or_none(event.weapon);
  }
  bool operator()(const CasualtyEvent& event) const {
    return seat(event.actor) && seat_or_none(event.by) && item_or_none(event.weapon);
  }
  bool operator()(const RevivedEvent& event) const { return seat(event.actor) && seat_or_none(event.by); }
  bool operator()(const MatchEndEvent& event) const { return seats(event.winners); }
};

}  // namespace

bool is_sound(const Event& event, const Setting& setting) {
  return is_tick(event.tick) && std::visit(EventCheck{setting}, event.what);
}

bool is_sound(const News& news, const Setting& setting) {
  const EventCheck check{setting};
  const auto sound_player = [&](const PlayerChange& change) {
    return check.seat(change.actor) && change.player.team < setting.tables->match.players;
  };
  const auto sound_cell = [&](const CellItems& cell) {
    return std::ranges::all_of(cell.items,
                               [&](const SeenItem& seen) { return check.items.has(seen.item.stack.item); });
  };
  return std::ranges::all_of(news.players, sound_player) && std::ranges::all_of(news.cells, sound_cell) &&
         std::ranges::all_of(news.events, [&](const Event& event) { return is_sound(event, setting); }) &&
         (!news.outcome || check.seats(news.outcome->winners));
}

bool is_sound(const Figure& figure, const Setting& setting) { return ids_are_valid(figure, *setting.tables); }

bool is_sound(const DoorState& door, const Setting& /*setting*/) {
  return is_tick(door.start) && is_tick(door.arrival);
}

bool is_sound(const SeenGrenade& grenade, const Setting& setting) {
  return EventCheck{setting}.throwable(grenade.item);
}

bool is_sound(const SeenBullet& bullet, const Setting& setting) {
  const EventCheck check{setting};
  return check.weapon(bullet.weapon) && check.seat_or_none(bullet.owner) && is_tick(bullet.tick);
}

bool is_sound(const SeenChain& chain, const Setting& setting) {
  return EventCheck{setting}.seat_or_none(chain.partner);
}

bool is_sound(const Smoke& smoke, const Setting& /*setting*/) {
  return is_tick(smoke.start) && is_tick(smoke.end);
}

}  // namespace shackle
