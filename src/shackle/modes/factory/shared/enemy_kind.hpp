#pragma once

#include "shackle/ai/senses.hpp"
#include "shackle/core/complaints.hpp"

namespace shackle::factory {

inline constexpr std::size_t most_enemy_kinds = 64;
inline constexpr int enemy_levels = 5;

struct EnemyStats {
  float health = 10;
  float damage = 5;
  float speed = 3;  ///< When it runs. At 0 it is fixed in place.
  int scrap = 1;

  static void fields(auto& field) {
    field("health", &EnemyStats::health, required({1, 1e7}));
    field("damage", &EnemyStats::damage, required({0, 1e5}));
    field("speed", &EnemyStats::speed, required({0, 20}));
    field("scrap", &EnemyStats::scrap, required({0, 1000}));
  }
};

enum class AttackStyle : std::uint8_t {
  strike,   ///< Its target, if that is still in reach.
  slam,     ///< Everything within `radius` of the point at its range in front of it.
  shoot,    ///< Missiles, which can be dodged.
  explode,  ///< Everything within `radius`, and it dies.
};
constexpr auto names_of(AttackStyle /*tag*/) { return names("strike", "slam", "shoot", "explode"); }

struct EnemyAttack {
  AttackStyle style = AttackStyle::strike;
  float range = 1;              ///< From its own edge.
  float windup_seconds = 0.4F;  ///< The warning. Under about 0.3, nobody can react.
  float recovery_seconds = 0.5F;
  float advance_share =
      0;  ///< Of its speed, that it keeps while winding up. At 0, a blow never catches a walker.
  float radius = 2;
  float missile_speed = 14;
  int missiles = 1;
  float lead_share = 0.5F;            ///< How much it allows for its target's motion.
  float fan_degrees = 10;             ///< Between two missiles.
  float turret_share = 1;             ///< Multiplies its damage to turrets.
  float edge_share = 0.5F;            ///< Of the damage of a slam or an explosion, at its radius.
  float follow_through_share = 1.3F;  ///< A blow that has been wound up reaches this much of its range.
  /// From this far it throws a missile at what is perched where it cannot go. At 0, a crate is safe from it.
  float throw_range = 0;

  static void fields(auto& field) {
    field("style", &EnemyAttack::style, required());
    field("range", &EnemyAttack::range, {0.2, 60});
    field("windup_seconds", &EnemyAttack::windup_seconds, {0, 10});
    field("recovery_seconds", &EnemyAttack::recovery_seconds, {0, 10});
    field("advance_share", &EnemyAttack::advance_share, {0, 3});
    field("radius", &EnemyAttack::radius, {0.1, 30});
    field("missile_speed", &EnemyAttack::missile_speed, {1, 60});
    field("missiles", &EnemyAttack::missiles, {1, 16});
    field("lead_share", &EnemyAttack::lead_share, {0, 1});
    field("fan_degrees", &EnemyAttack::fan_degrees, {0, 90});
    field("turret_share", &EnemyAttack::turret_share, {0, 100});
    field("edge_share", &EnemyAttack::edge_share, {0, 1});
    field("follow_through_share", &EnemyAttack::follow_through_share, {1, 5});
    field("throw_range", &EnemyAttack::throw_range, {0, 60});
  }
};

struct EnemyKind {
  std::string label;
  std::string look;   ///< A row of `data/looks/factory.toml`.
  std::string tree;   ///< A row of the table `behaviours`.
  std::string layer;  ///< A row of the table `layers`: where it can go.
  float radius = 0.45F;
  float height = 1;
  float mass = 1;  ///< The lighter of two gives way in a crowd.
  float turn_speed = 540;
  float walk_share = 0.45F;  ///< Of its speed, while it patrols.
  /// The least and most weight that a day's pool may draw for it. With 0 for both it is in no pool.
  Vec2 weight{0};
  int first_day = 1;
  float respawn_seconds = 30;
  ai::SenseSettings senses;
  EnemyAttack attack;
  std::array<EnemyStats, enemy_levels> levels{};

  void prepare(Complaints& complaints) const {
    if (weight.x > weight.y) complaints.add("weight", "expected the least first");
  }
  static void fields(auto& field) {
    field("label", &EnemyKind::label, required(at_most(24)));
    field("look", &EnemyKind::look, required(at_most(64)));
    field("tree", &EnemyKind::tree, required(at_most(64)));
    field("layer", &EnemyKind::layer, required(at_most(64)));
    field("radius", &EnemyKind::radius, {0.1, 4});
    field("height", &EnemyKind::height, {0.1, 8});
    field("mass", &EnemyKind::mass, {0.01, 1e4});
    field("turn_speed", &EnemyKind::turn_speed, {10, 3600});
    field("walk_share", &EnemyKind::walk_share, {0.05, 1});
    field("weight", &EnemyKind::weight, {0, 1000});
    field("first_day", &EnemyKind::first_day, {1, 100});
    field("respawn_seconds", &EnemyKind::respawn_seconds, {0.1, 3600});
    field("senses", &EnemyKind::senses);
    field("attack", &EnemyKind::attack, required());
    field("levels", &EnemyKind::levels, required());
  }
};
using EnemyKindId = Id<EnemyKind>;

}  // namespace shackle::factory
