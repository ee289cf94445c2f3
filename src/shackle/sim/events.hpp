#pragma once

// What happened on a tick. Systems append these, and nothing calls back in the middle of a step. Each has a
// `type`, which with its field names is its JSON form.

#include "shackle/core/ticks.hpp"
#include "shackle/level/material.hpp"
#include "shackle/movement/hitboxes.hpp"
#include "shackle/sim/cause.hpp"
#include "shackle/sim/command.hpp"

namespace shackle {

inline constexpr Limits direction_limits{-1, 1, 1.0 / 8191};

/// The plane's way is announced.
struct FlightEvent {
  static constexpr std::string_view type = "flight";
  Vec2 from{0};
  Vec2 to{0};

  static void fields(auto& field) {
    field("from", &FlightEvent::from);
    field("to", &FlightEvent::to);
  }
};

/// A safe circle is announced.
struct ZoneEvent {
  static constexpr std::string_view type = "zone";
  int phase = 0;
  Vec2 centre{0};
  float radius = 0;

  static void fields(auto& field) {
    field("phase", &ZoneEvent::phase);
    field("centre", &ZoneEvent::centre);
    field("radius", &ZoneEvent::radius);
  }
};

/// An item is placed at the start. Never sent to clients.
struct LootEvent {
  static constexpr std::string_view type = "loot";
  std::uint32_t spot = 0;
  ItemId item;
  Category category = Category::weapon;
  Vec3 position{0};
  bool extra = false;  ///< Ammunition that a weapon brought.

  static void fields(auto& field) {
    field("spot", &LootEvent::spot);
    field("item", &LootEvent::item);
    field("category", &LootEvent::category);
    field("pos", &LootEvent::position);
    field("extra", &LootEvent::extra);
  }
};

/// An actor did something with an item, at a place.
struct ItemEvent {
  ActorId actor;
  ItemId item;
  Vec3 position{0};

  static void fields(auto& field) {
    field("actor", &ItemEvent::actor);
    field("item", &ItemEvent::item);
    field("pos", &ItemEvent::position, position_limits);
  }
};

/// An item was taken from the ground.
struct PickupEvent : ItemEvent {
  static constexpr std::string_view type = "pickup";
};
/// An item was put on the ground.
struct DropEvent : ItemEvent {
  static constexpr std::string_view type = "drop";
};
/// A grenade left the hand.
struct ThrowEvent : ItemEvent {
  static constexpr std::string_view type = "throw";
};
/// A grenade went off, with a blast or with smoke.
struct BlastEvent : ItemEvent {
  static constexpr std::string_view type = "blast";
};
/// A healing item took effect.
struct HealedEvent : ItemEvent {
  static constexpr std::string_view type = "healed";
};

/// Tokens bought a weapon, or a level of it.
struct UpgradeEvent : ItemEvent {
  static constexpr std::string_view type = "upgrade";
};

/// A weapon was fired. A fast projectile is sent as just this, and a client flies it by itself.
struct ShotEvent {
  static constexpr std::string_view type = "shot";
  ActorId actor;
  ItemId weapon;
  Vec3 from{0};       ///< The shooter's eyes.
  Vec3 direction{0};  ///< Of the first pellet.

  static void fields(auto& field) {
    field("actor", &ShotEvent::actor);
    field("weapon", &ShotEvent::weapon);
    field("from", &ShotEvent::from, position_limits);
    field("direction", &ShotEvent::direction, direction_limits);
  }
};

/// Where one pellet or projectile ended: in a body, on a surface, or (with neither) at the end of its range.
struct ImpactEvent {
  static constexpr std::string_view type = "impact";
  ActorId actor;  ///< The shooter.
  ItemId weapon;
  Vec3 position{0};
  Vec3 normal{0};
  MaterialId surface;
  bool on_body = false;

  static void fields(auto& field) {
    field("actor", &ImpactEvent::actor);
    field("weapon", &ImpactEvent::weapon);
    field("pos", &ImpactEvent::position, position_limits);
    field("normal", &ImpactEvent::normal, {-1, 1, 1.0 / 7});
    field("surface", &ImpactEvent::surface);
    field("on_body", &ImpactEvent::on_body);
  }
};

/// A pellet, blow or blast reached a character.
struct HitEvent {
  static constexpr std::string_view type = "hit";
  ActorId actor;
  ActorId target;
  ItemId weapon;     ///< None for a blow.
  float damage = 0;  ///< After armour.
  BodyPart part = BodyPart::chest;
  bool armoured = false;
  Vec3 from{0};  ///< Where it came from, for the target's damage marker.

  static void fields(auto& field) {
    field("actor", &HitEvent::actor);
    field("target", &HitEvent::target);
    field("weapon", &HitEvent::weapon);
    field("damage", &HitEvent::damage, {0, 1e7});
    field("part", &HitEvent::part);
    field("armoured", &HitEvent::armoured);
    field("from", &HitEvent::from, {-2048, 2048, 0.25});
  }
};

/// A character ran out of health.
struct CasualtyEvent {
  ActorId actor;
  ActorId by;  ///< Who gets the credit, if anyone.
  Cause cause = Cause::weapon;
  ItemId weapon;  ///< None for a blow, and for the other causes.

  static void fields(auto& field) {
    field("actor", &CasualtyEvent::actor);
    field("by", &CasualtyEvent::by);
    field("cause", &CasualtyEvent::cause);
    field("weapon", &CasualtyEvent::weapon);
  }
};

/// A teammate can still revive it.
struct DownedEvent : CasualtyEvent {
  static constexpr std::string_view type = "downed";
};
/// It is out of the match, unless the game brings it back.
struct DeathEvent : CasualtyEvent {
  static constexpr std::string_view type = "death";
};

/// A downed character is on its feet again.
struct RevivedEvent {
  static constexpr std::string_view type = "revived";
  ActorId actor;
  ActorId by;

  static void fields(auto& field) {
    field("actor", &RevivedEvent::actor);
    field("by", &RevivedEvent::by);
  }
};

/// A parkour move began. Never sent to clients, who see it in the pose.
struct TraversalEvent {
  static constexpr std::string_view type = "traversal";
  ActorId actor;
  Traversal move = Traversal::vault;

  static void fields(auto& field) {
    field("actor", &TraversalEvent::actor);
    field("move", &TraversalEvent::move);
  }
};

/// What a client is told in place of a shot, blast or step that it cannot see. The world never holds one.
struct SoundEvent {
  static constexpr std::string_view type = "sound";
  ItemId item;       ///< The weapon or grenade; none for a step.
  Vec3 position{0};  ///< Only roughly.
  Footing footing = Footing::stone;
  float loudness = 1;

  static void fields(auto& field) {
    field("item", &SoundEvent::item);
    field("pos", &SoundEvent::position, {-2048, 2048, 0.25});
    field("footing", &SoundEvent::footing);
    field("loudness", &SoundEvent::loudness, {0, 1, 1.0 / 7});
  }
};

/// A hidden shooter's round, from where it comes into a client's sight. The world never holds one.
struct TracerEvent {
  static constexpr std::string_view type = "tracer";
  ItemId weapon;
  Vec3 from{0};
  Vec3 direction{0};

  static void fields(auto& field) {
    field("weapon", &TracerEvent::weapon);
    field("from", &TracerEvent::from, position_limits);
    field("direction", &TracerEvent::direction, direction_limits);
  }
};

/// Something for nearby players to see and hear, of a kind that only its game knows. It may be lost on the
/// way.
struct EffectEvent {
  static constexpr std::string_view type = "effect";
  std::uint8_t effect = 0;
  std::uint8_t kind = 0;  ///< Of whatever made it.
  Vec3 from{0};
  Vec3 to{0};
  float size = 0;
  ActorId actor{};  ///< Whoever it is of special interest to, if anyone.

  static void fields(auto& field) {
    field("effect", &EffectEvent::effect, {0, 63});
    field("kind", &EffectEvent::kind);
    field("from", &EffectEvent::from, {-2048, 2048, 1.0 / 16});
    field("to", &EffectEvent::to, {-2048, 2048, 1.0 / 16});
    field("size", &EffectEvent::size, {0, 1023, 0.25});
    field("actor", &EffectEvent::actor);
  }
};

/// A choice that a game wants its balance measured by, such as {"card", "boost"}.
struct Pick {
  std::string group;
  std::string choice;

  bool operator==(const Pick&) const = default;
};

/// A line of a game's own for the event log, such as "lever". `game_event` in event_json.hpp makes one. Never
/// sent to clients.
struct GameEvent {
  static constexpr std::string_view type = "game";
  std::string name;    ///< Its `type` in JSON.
  std::string values;  ///< The rest of its JSON object: `, "room": 3`.
  std::string news;    ///< For a person who follows the match in a terminal. May be empty.
  ActorId actor{};     ///< If it is about one. Its name then comes before the values, and before the news.
  std::optional<Pick> pick{};  ///< The actor's, or with none everyone's.

  static void fields(auto& field) {
    field("name", &GameEvent::name);
    field("values", &GameEvent::values);
    field("news", &GameEvent::news);
    field("actor", &GameEvent::actor);
  }
};

/// The match is decided.
struct MatchEndEvent {
  static constexpr std::string_view type = "match_end";
  std::vector<ActorId> winners;

  static void fields(auto& field) { field("winners", &MatchEndEvent::winners, at_most(1000)); }
};

/// Any of those, with its tick.
struct Event {
  Tick tick = 0;
  std::variant<FlightEvent, ZoneEvent, LootEvent, PickupEvent, DropEvent, ThrowEvent, BlastEvent, HealedEvent,
               ShotEvent, ImpactEvent, HitEvent, DownedEvent, DeathEvent, RevivedEvent, MatchEndEvent,
               TraversalEvent, SoundEvent, TracerEvent, UpgradeEvent, EffectEvent, GameEvent>
      what;

  /// Null if it is of another type.
  template <class T>
  const T* as() const {
    return std::get_if<T>(&what);
  }

  static void fields(auto& field) {
    field("tick", &Event::tick);
    field("what", &Event::what);
  }
};

}  // namespace shackle
