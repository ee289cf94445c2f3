#pragma once

// The factory's tables that only the server reads.

#include "shackle/ai/behaviour_tree.hpp"
#include "shackle/ai/state_tree.hpp"
#include "shackle/modes/factory/server/frenzy.hpp"
#include "shackle/modes/factory/shared/plan.hpp"
#include "shackle/nav/nav_grid.hpp"

namespace shackle::factory {

inline constexpr std::size_t most_layers = 8;

/// How many metres each carries.
struct NoiseSettings {
  float blaster = 18;
  float turret = 14;
  float door = 16;
  float sprint = 7;
  float blast = 24;

  static void fields(auto& field) {
    constexpr Limits metres{0, 500};
    field("blaster", &NoiseSettings::blaster, metres);
    field("turret", &NoiseSettings::turret, metres);
    field("door", &NoiseSettings::door, metres);
    field("sprint", &NoiseSettings::sprint, metres);
    field("blast", &NoiseSettings::blast, metres);
  }
};

struct SpawnSettings {
  int per_room = 2;
  int pool_size = 4;
  float least_metres = 7;
  float rising_seconds = 0.8F;
  ByParty health_share{1, 1, 1, 1};
  ByParty damage_share{1, 1, 1, 1};
  float turret_toll_metres = 25;  ///< Low, and enemies attack a turret that they could walk round.
  float blocked_seconds = 1;      ///< Low, and they attack one that they only brush against.
  float blockage_memory_seconds = 3;
  float turret_memory_seconds = 5;
  NoiseSettings noise;

  static void fields(auto& field) {
    field("per_room", &SpawnSettings::per_room, {0, 100});
    field("pool_size", &SpawnSettings::pool_size, {1, most_enemy_kinds});
    field("least_metres", &SpawnSettings::least_metres, {0, 100});
    field("rising_seconds", &SpawnSettings::rising_seconds, {0, 30});
    field("health_share", &SpawnSettings::health_share, {0.001, 100});
    field("damage_share", &SpawnSettings::damage_share, {0, 100});
    field("turret_toll_metres", &SpawnSettings::turret_toll_metres, {0.1, 1000});
    field("blocked_seconds", &SpawnSettings::blocked_seconds, {0.1, 60});
    field("blockage_memory_seconds", &SpawnSettings::blockage_memory_seconds, {0.1, 600});
    field("turret_memory_seconds", &SpawnSettings::turret_memory_seconds, {0.1, 600});
    field("noise", &SpawnSettings::noise);
  }
};

struct BossBuilding {
  std::string kind;
  int most = 3;
  float seconds = 2;
  float cooling_seconds = 30;  ///< Short, and it does nothing but rebuild.

  static void fields(auto& field) {
    field("kind", &BossBuilding::kind, required());
    field("most", &BossBuilding::most, {0, most_building_points});
    field("seconds", &BossBuilding::seconds, {0, 60});
    field("cooling_seconds", &BossBuilding::cooling_seconds, {0, 3600});
  }
};

struct DesperationSettings {
  float window_seconds = 6;
  float threshold = 1500;
  float warning_seconds = 2.5F;  ///< Long enough to run from its side to beyond the radius.
  float radius = 9;
  float release_share = 0.05F;
  float edge_share = 0.4F;
  float turret_share = 2;
  float rest_seconds = 15;

  static void fields(auto& field) {
    using S = DesperationSettings;
    field("window_seconds", &S::window_seconds, {0.1, 120});
    field("threshold", &S::threshold, {1, 1e9});
    field("warning_seconds", &S::warning_seconds, {0, 60});
    field("radius", &S::radius, {1, 100});
    field("release_share", &S::release_share, {0, 100});
    field("edge_share", &S::edge_share, {0, 1});
    field("turret_share", &S::turret_share, {0, 100});
    field("rest_seconds", &S::rest_seconds, {0, 3600});
  }
};

struct BossSettings {
  std::string kind;
  float waking_seconds = 10;
  float blaster_damage_a_chip = 80;  ///< High, and a party that has lost its turrets can never build again.
  int chip_scrap = 10;
  BossBuilding building;
  DesperationSettings desperation;
  ai::UtilitySelector utility;
  Catalogue<ai::StateNode> states;

  static void fields(auto& field) {
    field("kind", &BossSettings::kind, required());
    field("waking_seconds", &BossSettings::waking_seconds, {0, 600});
    field("blaster_damage_a_chip", &BossSettings::blaster_damage_a_chip, {1, 1e9});
    field("chip_scrap", &BossSettings::chip_scrap, {0, 1000});
    field("building", &BossSettings::building, required());
    field("desperation", &BossSettings::desperation);
    field("utility", &BossSettings::utility);
    field("states", &BossSettings::states, required(at_most(128)));
  }
};

struct AllySettings {
  float sight_metres = 22;
  float danger_metres = 5;
  float follow_metres = 5;
  float camp_metres = 9;
  float camp_patience_seconds = 150;
  int brushed_aside = 2;
  float resting_health = 0.55F;
  float rested_health = 0.9F;
  std::array<int, lever_count> turrets_at_lever{3, 4, 5, 6};
  std::array<int, lever_count> levels_at_lever{1, 2, 2, 3};
  std::array<float, lever_count> explored_at_lever{0.3F, 0.6F, 0.8F, 1};
  int scrap_for_boss = 900;
  int turrets_for_people = 2;

  static void fields(auto& field) {
    field("sight_metres", &AllySettings::sight_metres, {1, 200});
    field("danger_metres", &AllySettings::danger_metres, {0, 50});
    field("follow_metres", &AllySettings::follow_metres, {1, 50});
    field("camp_metres", &AllySettings::camp_metres, {3, 50});
    field("camp_patience_seconds", &AllySettings::camp_patience_seconds, {1, 3600});
    field("brushed_aside", &AllySettings::brushed_aside, {0, 1000});
    field("resting_health", &AllySettings::resting_health, {0, 1});
    field("rested_health", &AllySettings::rested_health, {0, 0.99});
    field("turrets_at_lever", &AllySettings::turrets_at_lever, {0, most_turrets});
    field("levels_at_lever", &AllySettings::levels_at_lever, {1, most_turret_levels});
    field("explored_at_lever", &AllySettings::explored_at_lever, {0, 1});
    field("scrap_for_boss", &AllySettings::scrap_for_boss, {0, 1e6});
    field("turrets_for_people", &AllySettings::turrets_for_people, {0, most_turrets});
  }
};

/// Each under its file's name.
struct Settings {
  FrenzySettings frenzy;
  SpawnSettings spawning;
  Catalogue<GridBody> layers;
  Catalogue<ai::BehaviourNode> behaviours;
  BossSettings boss;
  AllySettings allies;

  static void fields(auto& field) {
    field("frenzy", &Settings::frenzy);
    field("spawning", &Settings::spawning);
    field("layers", &Settings::layers, at_most(most_layers));
    field("behaviours", &Settings::behaviours, at_most(1024));
    field("boss", &Settings::boss);
    field("allies", &Settings::allies);
  }
};

}  // namespace shackle::factory
