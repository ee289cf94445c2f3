#pragma once

// The factory's lines in the event log.

#include "shackle/sim/event_json.hpp"

namespace shackle::factory {

struct RoomOpened {
  static constexpr std::string_view type = "room_opened";
  std::size_t room = 0;

  static void fields(auto& field) { field("room", &RoomOpened::room); }
};

enum class Arrival : std::uint8_t { opened, respawn };
constexpr auto names_of(Arrival /*tag*/) { return names("opened", "respawn"); }

struct EnemySpawned {
  static constexpr std::string_view type = "enemy_spawned";
  std::size_t room = 0;
  std::string kind;
  int level = 1;
  Arrival reason = Arrival::opened;

  static void fields(auto& field) {
    field("room", &EnemySpawned::room);
    field("kind", &EnemySpawned::kind);
    field("level", &EnemySpawned::level);
    field("reason", &EnemySpawned::reason);
  }
};

struct LeverPulled {
  static constexpr std::string_view type = "lever";
  std::size_t room = 0;

  static void fields(auto& field) { field("room", &LeverPulled::room); }
};

enum class Spark : std::uint8_t { chance, lever };
constexpr auto names_of(Spark /*tag*/) { return names("chance", "lever"); }

struct FrenzyBegan {
  static constexpr std::string_view type = "frenzy";
  Spark reason = Spark::chance;

  static void fields(auto& field) { field("reason", &FrenzyBegan::reason); }
};

struct DayBegan {
  static constexpr std::string_view type = "day";
  int day = 1;
  std::vector<std::string> kinds;
  std::vector<float> chances;

  static void fields(auto& field) {
    field("day", &DayBegan::day);
    field("kinds", &DayBegan::kinds);
    field("chances", &DayBegan::chances);
  }
};

struct TurretUnlocked {
  static constexpr std::string_view type = "turret_unlocked";
  std::string kind;

  static void fields(auto& field) { field("kind", &TurretUnlocked::kind); }
};

struct TurretBuilt {
  static constexpr std::string_view type = "turret_built";
  std::string kind;

  Pick pick() const { return {"turret", kind}; }
  static void fields(auto& field) { field("kind", &TurretBuilt::kind); }
};

struct Teleported {
  static constexpr std::string_view type = "teleport";
  int scrap = 0;

  static void fields(auto& field) { field("scrap", &Teleported::scrap); }
};

struct BossState {
  static constexpr std::string_view type = "boss_state";
  std::string state;

  static void fields(auto& field) { field("state", &BossState::state); }
};

}  // namespace shackle::factory
