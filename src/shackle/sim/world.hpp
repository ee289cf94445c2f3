#pragma once

#include <vector>

#include "shackle/gameplay/ballistics.hpp"
#include "shackle/gameplay/door_history.hpp"
#include "shackle/level/level_space.hpp"
#include "shackle/sim/character.hpp"
#include "shackle/sim/entity_history.hpp"
#include "shackle/sim/events.hpp"
#include "shackle/sim/shot_report.hpp"

namespace shackle {

// When a pool is full, the new thing is not made: a round or grenade is spent, and a drop is refused.
inline constexpr std::uint16_t most_ground_items = 60000;
inline constexpr std::uint16_t most_projectiles = 4096;
inline constexpr std::uint16_t most_grenades = 256;
inline constexpr std::uint16_t most_smokes = 128;

/// A round that takes time to arrive.
struct Projectile {
  ActorId owner;
  ItemId weapon;
  Vec3 origin{0};
  Ballistic flight;
  float travelled = 0;
  float delay_ticks = 0;           ///< It meets characters as they were this long before.
  std::optional<Tick> reported{};  ///< When it was fired, if its shooter wants a `ShotReport`.
  float damage_share = 1;

  static void fields(auto& field) {
    field("owner", &Projectile::owner);
    field("weapon", &Projectile::weapon);
    field("origin", &Projectile::origin);
    field("flight", &Projectile::flight);
    field("travelled", &Projectile::travelled);
    field("delay_ticks", &Projectile::delay_ticks);
    field("damage_share", &Projectile::damage_share);
  }
};

/// One that is in the air, or has yet to go off.
struct Grenade {
  ActorId owner;
  ItemId item;
  Ballistic flight;
  Tick goes_off = 0;

  static void fields(auto& field) {
    field("owner", &Grenade::owner);
    field("item", &Grenade::item);
    field("flight", &Grenade::flight);
    field("goes_off", &Grenade::goes_off);
  }
};

/// A shot, blow or throw that waits for everyone to have moved.
struct Attack {
  ActorId actor;
  Vec3 eye{0};
  ArmsResult arms;
  float delay_ticks = 0;
  bool reported = false;
};

/// What one character's command came to, before it touches anyone else.
struct Deeds {
  MoveResult movement;
  ArmsResult arms;
  Vec3 eye{0};    ///< Where shots and throws leave from.
  ItemId bought;  ///< The weapon of an upgrade.
};

/// The stretch that one pellet or projectile flew in a step.
struct BulletPath {
  ActorId owner;
  ItemId weapon;
  Vec3 origin{0};  ///< Where it was fired.
  Vec3 from{0};
  Vec3 to{0};
};

/// A character's pellet or projectile ended in an entity. What that does is for the game to decide.
struct EntityHit {
  EntityHandle target;
  ActorId by;
  float damage = 0;
  Vec3 position{0};
};

/// Damage that is yet to be applied. All of a tick's harm lands together, so that no seat acts before
/// another.
struct Harm {
  ActorId target;
  float damage = 0;  ///< Before the part's multiplier and armour.
  Cause cause = Cause::weapon;
  ActorId by{};
  ItemId weapon{};
  BodyPart part = BodyPart::chest;
  Vec3 from{0};
};

/// What a match is played on and by. None of it changes, and it must outlive whatever holds this.
struct Setting {
  const Tables* tables = nullptr;
  const Level* level = nullptr;
  const LevelCollision* collision = nullptr;
};

/// All that changes in a match, apart from its mode's own state. Plain data: systems do the work.
struct World {
  /// Seats `tables.match.players` characters, in teams and any chained pairs, at the origin with full health.
  /// The mode places them.
  World(const Setting& setting, std::uint64_t match_seed);

  const Tables& tables;
  const Level& level;
  const LevelCollision& collision;
  std::uint64_t seed;  ///< Never sent to a client: it would give away the loot and the zone.

  Tick tick = 0;  ///< The next step's number, which is also how many have been taken.
  Random random;
  std::vector<Character> characters;  ///< By `ActorId`. The dead stay.
  std::vector<DoorState> doors;       ///< By `DoorId`.
  std::vector<ChainPath> chains;      ///< By the lower `ActorId` of each pair.
  Pool<GroundItem> items{most_ground_items};
  Pool<Projectile> projectiles{most_projectiles};
  Pool<Grenade> grenades{most_grenades};
  Pool<Smoke> smokes{most_smokes};
  /// A game moves these before the step, so that shots and snapshots find them in the same place.
  Pool<Entity> entities{most_entities};
  std::uint16_t last_serial = 0;
  /// A mode that puts a character somewhere near, or gives it a new life in place, must `cut` its past.
  PoseHistory pose_history;
  DoorHistory door_history;
  EntityHistory entity_history;

  /// Of the last step. Those of the mode's `set_up` come out with the first step's.
  std::vector<Event> events;
  /// The items that the last step added, changed or removed, and where: so that nobody has to scan the pool.
  struct ItemChange {
    ItemHandle handle;
    Vec3 position{0};
  };
  std::vector<ItemChange> item_changes;
  /// Of the last step, for a game that has things of its own to shoot at.
  std::vector<BulletPath> bullet_paths;
  std::vector<EntityHit> entity_hits;
  /// Of the last step, for those whose commands asked.
  std::vector<ShotReport> shot_reports;

  // What systems hand to each other within a step. They are kept only to reuse their memory.
  std::vector<Attack> attacks;
  std::vector<Harm> harms;
  std::vector<Deeds> deeds;  ///< By `ActorId`.
  std::vector<ActorId> order;

  Character& operator[](ActorId actor) { return characters[actor.index()]; }
  const Character& operator[](ActorId actor) const { return characters[actor.index()]; }
  bool has(ActorId actor) const { return actor.index() < characters.size(); }
  ActorId id_of(const Character& character) const {
    return ActorId{static_cast<std::size_t>(&character - characters.data())};
  }

  void chain_together(ActorId one, ActorId other) {
    (*this)[one].chained_to = other;
    (*this)[other].chained_to = one;
  }
  /// Of a character that is chained to someone.
  const ChainPath& chain_of(ActorId actor) const {
    return chains[std::min(actor, (*this)[actor].chained_to).index()];
  }

  LevelSpace space() const { return {collision, doors, tick}; }
  /// Whether neither a solid nor smoke is in the way.
  bool sees(Vec3 from, Vec3 to) const;

  void announce(auto event) { events.push_back({tick, std::move(event)}); }
  /// Returns no handle when the ground is full.
  ItemHandle place(const GroundItem& item);
  /// Returns no handle when there is no room for another.
  EntityHandle spawn(Entity entity) {
    entity.serial = ++last_serial;
    return entities.add(entity);
  }

  /// For the state hash.
  static void fields(auto& field) {
    field("tick", &World::tick);
    field("random", &World::random);
    field("characters", &World::characters);
    field("doors", &World::doors);
    field("chains", &World::chains);
    field("items", &World::items);
    field("projectiles", &World::projectiles);
    field("grenades", &World::grenades);
    field("smokes", &World::smokes);
    field("entities", &World::entities);
  }
};

}  // namespace shackle
