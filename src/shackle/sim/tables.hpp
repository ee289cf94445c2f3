#pragma once

#include "shackle/gameplay/arms.hpp"
#include "shackle/gameplay/upgrades.hpp"
#include "shackle/level/door_state.hpp"
#include "shackle/movement/chain.hpp"
#include "shackle/movement/hitboxes.hpp"
#include "shackle/movement/physique.hpp"

namespace shackle {

inline constexpr int most_players = 1000;

/// Seats, teams, and the times between matches.
struct MatchSettings {
  int players = 100;  ///< Seats. Bots fill those that people leave.
  int team_size = 1;  ///< Neighbouring seats share a team.
  float lobby_seconds = 15;
  float result_seconds = 15;
  bool drop_in = false;  ///< Whoever joins a running match takes a seat over from a bot, instead of watching.
  int snapshots_per_second = 30;  ///< Or 60, which shows others 33 ms sooner for nearly twice the traffic.

  /// Clients are sent the world this often, and shots are rewound to what lay between two such ticks.
  Tick ticks_per_snapshot() const { return ticks_per_second / snapshots_per_second; }
  /// How far behind its newest snapshot a client shows others: two snapshots for a near figure, so that one
  /// may be lost, and one for a far figure, which is sent less often.
  Tick interpolation_ticks() const { return 2 * ticks_per_snapshot() + 1; }

  void prepare(Complaints& complaints) const {
    if (snapshots_per_second != 30 && snapshots_per_second != 60)
      complaints.add("snapshots_per_second", "expected 30 or 60");
  }

  static void fields(auto& field) {
    field("players", &MatchSettings::players, {1, most_players});
    field("team_size", &MatchSettings::team_size, {1, 8});
    field("lobby_seconds", &MatchSettings::lobby_seconds, {0, 3600});
    field("result_seconds", &MatchSettings::result_seconds, {0, 3600});
    field("drop_in", &MatchSettings::drop_in);
    field("snapshots_per_second", &MatchSettings::snapshots_per_second);
  }
};

/// Health, blows, bleeding out and revives. Distances are in metres.
struct CombatSettings {
  float health = 100;
  EnumArray<BodyPart, float> damage_by_part{{2, 1, 0.9F, 0.7F, 0.7F}};
  bool friendly_fire = false;  ///< One's own grenade hurts either way.
  float blow_damage = 30;
  float blow_reach = 1.7F;
  float blow_half_angle = 45;
  float downed_health = 100;
  float bleed_out_seconds = 40;
  float revive_seconds = 5;
  float revive_reach = 2;
  float revived_health = 30;

  static void fields(auto& field) {
    using S = CombatSettings;
    field("health", &S::health, {1, 10000});
    field("damage_by_part", &S::damage_by_part, {0, 100});
    field("friendly_fire", &S::friendly_fire);
    field("blow_damage", &S::blow_damage, {0, 10000});
    field("blow_reach", &S::blow_reach, {0, 10});
    field("blow_half_angle", &S::blow_half_angle, {0, 180});
    field("downed_health", &S::downed_health, {1, 10000});
    field("bleed_out_seconds", &S::bleed_out_seconds, {0.1, 3600});
    field("revive_seconds", &S::revive_seconds, {0.02, 60});
    field("revive_reach", &S::revive_reach, {0.5, 10});
    field("revived_health", &S::revived_health, {1, 10000});
  }
};

/// How items are taken and doors are worked.
struct UseSettings {
  float reach = 2.6F;  ///< From the eyes to an item or a door.
  float door_seconds = 0.45F;
  bool doors_stay_open = false;
  float drop_radius = 0.9F;  ///< How far dropped items scatter.
  float touch_metres =
      0;  ///< How near a walker takes an item that is marked `touch`. At 0 those take `use` too.

  bool can_work(const DoorState& door) const { return !door.open || !doors_stay_open; }

  static void fields(auto& field) {
    field("reach", &UseSettings::reach, {1, 10});
    field("door_seconds", &UseSettings::door_seconds, {0.02, 10});
    field("doors_stay_open", &UseSettings::doors_stay_open);
    field("drop_radius", &UseSettings::drop_radius, {0, 5});
    field("touch_metres", &UseSettings::touch_metres, {0, 5});
  }
};

/// How far back a shot may be judged, to meet what its shooter saw.
struct RewindSettings {
  bool enabled = true;
  float ping_limit_ms = 250;  ///< Higher, and the quick are shot behind cover by the slow.
  /// Between a shot's claim and the server's measure. Low refuses honest shots over a jittery link or at a
  /// low frame rate; high lets a cheat pick its moment.
  float tolerance_ms = 120;
  float longest_ms = 600;  ///< It has to cover the ping limit, interpolation and the command buffer.

  static void fields(auto& field) {
    field("enabled", &RewindSettings::enabled);
    field("ping_limit_ms", &RewindSettings::ping_limit_ms, {0, 3000});
    field("tolerance_ms", &RewindSettings::tolerance_ms, {0, 1000});
    field("longest_ms", &RewindSettings::longest_ms, {0, 3900});
  }
};

/// How the server withholds the enemies that a team cannot see.
struct FogSettings {
  bool enabled = true;
  float range_metres = 600;
  float linger_seconds = 0.4F;  ///< Short, and an enemy who passes behind posts is sent afresh after each.
  float longest_ping_ms = 300;  ///< A client can feign a high ping, to be told of more.
  /// Low, and enemies appear late to a player with a high ping who springs from cover. High tells a cheat
  /// more.
  float swerve_metres = 2.5F;
  float sound_grid_metres = 4;
  float footstep_metres = 30;
  /// With more lookouts than this, an enemy beyond `crowd_near_metres` is looked for in only one survey of
  /// `crowd_turns`, and one twice as far half as often again. Such a one may be sent late.
  int crowd_lookouts = 128;
  float crowd_near_metres = 100;
  int crowd_turns = 4;

  static void fields(auto& field) {
    field("enabled", &FogSettings::enabled);
    field("range_metres", &FogSettings::range_metres, {1, 5000});
    field("linger_seconds", &FogSettings::linger_seconds, {0, 10});
    field("longest_ping_ms", &FogSettings::longest_ping_ms, {0, 1000});
    field("swerve_metres", &FogSettings::swerve_metres, {0, 20});
    field("sound_grid_metres", &FogSettings::sound_grid_metres, {0.5, 32});
    field("footstep_metres", &FogSettings::footstep_metres, {0, 200});
    field("crowd_lookouts", &FogSettings::crowd_lookouts, {0, most_players});
    field("crowd_near_metres", &FogSettings::crowd_near_metres, {40, 5000});
    field("crowd_turns", &FogSettings::crowd_turns, {1, 16});
  }
};

/// How a match is shown. It comes from the server, since it decides how people aim and what they can see.
struct ViewSettings {
  bool top_down = false;
  bool darkness = false;  ///< Only what the team can see, out to the fog's range, is lit.
  /// The name of its palette, staging and music. If empty, the game's own.
  std::string look;
  std::string zone_name = "zone";    ///< What players are told that they are running from.
  std::vector<std::string> opening;  ///< Lines of story for the start of a match.
  std::vector<std::string> ending;   ///< And for its winners.
  /// Each player at a screen has a view of their own. Such a game has no teams, and no bodies to choose.
  bool split_screen = false;

  static void fields(auto& field) {
    field("top_down", &ViewSettings::top_down);
    field("darkness", &ViewSettings::darkness);
    field("look", &ViewSettings::look, at_most(64));
    field("zone_name", &ViewSettings::zone_name, at_most(24));
    field("opening", &ViewSettings::opening, at_most(200));
    field("ending", &ViewSettings::ending, at_most(200));
    field("split_screen", &ViewSettings::split_screen);
  }
};

/// The tables that every game's simulation reads, each under its file's name. A joining client is sent them.
struct Tables {
  MatchSettings match;
  Body body;
  Physiques physiques = default_physiques;
  MoveSettings movement;
  HandlingSettings handling;
  CombatSettings combat;
  RewindSettings rewind;
  FogSettings fog;
  UseSettings use;
  ChainSettings chain;
  UpgradeSettings upgrades;
  ViewSettings view;
  Items items;

  float full_health(Physique physique) const { return combat.health * physiques[physique].health_share; }

  void prepare(Complaints& complaints) {
    link_ammunition(items, complaints);
    upgrades.link(items, complaints);
    if (!chain.enabled) return;
    // Everyone needs a partner on their own team.
    match.team_size += match.team_size % 2;
    match.players += match.players % 2;
  }
  static void fields(auto& field) {
    field("match", &Tables::match);
    field("body", &Tables::body);
    field("physiques", &Tables::physiques);
    field("movement", &Tables::movement);
    field("handling", &Tables::handling);
    field("combat", &Tables::combat);
    field("rewind", &Tables::rewind);
    field("fog", &Tables::fog);
    field("use", &Tables::use);
    field("chain", &Tables::chain);
    field("upgrades", &Tables::upgrades);
    field("view", &Tables::view);
    field("items", &Tables::items, at_most(1024));
  }
};

}  // namespace shackle
