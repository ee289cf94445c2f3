#pragma once

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"

namespace shackle::factory {

inline constexpr std::size_t most_turret_kinds = 16;
inline constexpr std::size_t most_turret_levels = 5;

enum class TurretStyle : std::uint8_t {
  gun,        ///< Hits one enemy at once.
  flame,      ///< Hits all in a cone, and sets them burning.
  lightning,  ///< Hits one, and leaps from it to others.
  frost,      ///< Hits and slows all around it.
  mortar,     ///< Lobs a shell at a walker, over anything but a wall.
  repair,     ///< Mends turrets and robots around it.
};
constexpr auto names_of(TurretStyle /*tag*/) {
  return names("gun", "flame", "lightning", "frost", "mortar", "repair");
}

struct TurretLevel {
  int cost = 0;  ///< Scrap, to build it or to get here from the level before.
  float health = 100;
  float power = 10;  ///< Damage or mending, each time.
  float range = 10;
  float period_seconds = 1;

  static void fields(auto& field) {
    field("cost", &TurretLevel::cost, required({0, 10000}));
    field("health", &TurretLevel::health, required({1, 1e6}));
    field("power", &TurretLevel::power, required({0, 1e6}));
    field("range", &TurretLevel::range, required({1, 60}));
    field("period_seconds", &TurretLevel::period_seconds, required({0.05, 60}));
  }
};

struct TurretKind {
  std::string label;
  std::string blurb;
  std::string look;  ///< A row of `data/looks/factory.toml`.
  TurretStyle style = TurretStyle::gun;
  bool starter = false;  ///< Can be chosen before it has ever been unlocked.
  float turn_speed = 360;
  float cone_degrees = 25;  ///< A flame's half angle.
  /// How far lightning leaps, or a shell's blast reaches.
  float splash_metres = 4;
  int leaps = 3;
  float least_metres = 0;  ///< Nearer enemies are safe from it.
  /// What it leaves of the damage at each leap or at the edge of a blast, or of an enemy's speed; or a burn's
  /// damage a second, as a share of its power.
  float share = 0.5F;
  float lasting_seconds = 2;  ///< Of a burn or a chill, or a shell's flight.
  std::vector<TurretLevel> levels;

  void prepare(Complaints& complaints) const {
    if (levels.empty()) complaints.add("levels", "expected at least one");
  }
  static void fields(auto& field) {
    field("label", &TurretKind::label, required(at_most(24)));
    field("blurb", &TurretKind::blurb, at_most(160));
    field("look", &TurretKind::look, required(at_most(64)));
    field("style", &TurretKind::style, required());
    field("starter", &TurretKind::starter);
    field("turn_speed", &TurretKind::turn_speed, {10, 3600});
    field("cone_degrees", &TurretKind::cone_degrees, {1, 180});
    field("splash_metres", &TurretKind::splash_metres, {0.1, 30});
    field("leaps", &TurretKind::leaps, {0, 15});
    field("least_metres", &TurretKind::least_metres, {0, 60});
    field("share", &TurretKind::share, {0, 10});
    field("lasting_seconds", &TurretKind::lasting_seconds, {0.1, 60});
    field("levels", &TurretKind::levels, required(at_most(most_turret_levels)));
  }
};
using TurretKindId = Id<TurretKind>;

}  // namespace shackle::factory
