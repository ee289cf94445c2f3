#pragma once

#include "shackle/modes/factory/shared/plan.hpp"
#include "shackle/sim/command.hpp"

namespace shackle::factory {

enum class Phase : std::uint8_t { choosing, halls, arena, won, lost };
constexpr auto names_of(Phase /*tag*/) { return names("choosing", "halls", "arena", "won", "lost"); }

/// What a `ModeRequest` asks for.
enum class Verb : std::uint8_t {
  choose,     ///< Before the run. The object is a turret kind.
  build,      ///< At `building_site`. The object is a turret kind.
  dismantle,  ///< The turret that is the robot's `prospect_of`.
  inspect,    ///< 1 to be sent an `Insight`, and 0 to stop.
};
inline ModeRequest ask(Verb verb, std::size_t object = 0) {
  return {static_cast<std::uint8_t>(verb), static_cast<std::uint8_t>(object)};
}

/// What prediction and prompts need of a turret. Its entity has the rest.
struct Emplacement {
  std::uint16_t serial = 0;  ///< Its entity's.
  TurretKindId kind;
  int level = 1;
  Vec3 at{0};

  bool operator==(const Emplacement&) const = default;
  static void fields(auto& field) {
    field("serial", &Emplacement::serial);
    field("kind", &Emplacement::kind);
    field("level", &Emplacement::level, {1, most_turret_levels});
    field("at", &Emplacement::at, site_limits);
  }
};

struct RoomState {
  bool open = false;
  bool lever_pulled = false;
  std::uint8_t emptied = 0;  ///< A bit for each container.

  bool is_emptied(std::size_t container) const { return ((emptied >> container) & 1) != 0; }
  static void fields(auto& field) {
    field("open", &RoomState::open);
    field("lever_pulled", &RoomState::lever_pulled);
    field("emptied", &RoomState::emptied);
  }
};

/// One entry of a blackboard.
struct Jotting {
  std::string key;
  std::string value;
  std::optional<Vec3> at{};  ///< If it is a place, or someone's.

  static void fields(auto& field) {
    field("key", &Jotting::key, at_most(64));
    field("value", &Jotting::value, at_most(64));
    field("at", &Jotting::at, {-2048, 2048, 1.0 / 16});
  }
};

/// What is in one enemy's mind, for the debug overlay. Its senses' ranges are its kind's.
struct Insight {
  std::uint16_t serial = 0;         ///< Its entity's.
  std::vector<std::string> active;  ///< Nodes or states, from the root down.
  std::vector<Jotting> blackboard;
  std::optional<Vec3> waypoint{};

  static void fields(auto& field) {
    field("serial", &Insight::serial);
    field("active", &Insight::active, at_most(64));
    field("blackboard", &Insight::blackboard, at_most(64));
    field("waypoint", &Insight::waypoint, {-2048, 2048, 1.0 / 16});
  }
};

struct RobotState {
  TurretKindId chosen;            ///< None until it has.
  std::optional<Tick> rebuilt{};  ///< While it is destroyed: when it will be back.
  std::optional<Insight> insight{};

  static void fields(auto& field) {
    field("chosen", &RobotState::chosen);
    field("rebuilt", &RobotState::rebuilt, {0, 1 << 30});
    field("insight", &RobotState::insight);
  }
};

/// A run's figures. All are 0 until it is won or lost.
struct Tally {
  int kills = 0;
  int scrap = 0;    ///< Gathered.
  int turrets = 0;  ///< Built.
  int frenzies = 0;
  float turret_damage = 0;
  float blaster_damage = 0;

  static void fields(auto& field) {
    field("kills", &Tally::kills);
    field("scrap", &Tally::scrap);
    field("turrets", &Tally::turrets);
    field("frenzies", &Tally::frenzies);
    field("turret_damage", &Tally::turret_damage, {0, 1e12});
    field("blaster_damage", &Tally::blaster_damage, {0, 1e12});
  }
};

/// What every client knows of a run.
struct State {
  Phase phase = Phase::choosing;
  /// When the run began. While choosing: when it will at the latest, or 0 if it waits for ever.
  Tick began = 0;
  Tick ended = 0;
  Tick frenzy_began = 0;
  Tick frenzy_ends = 0;
  int scrap = 0;  ///< The party shares it.
  int levers = 0;
  std::vector<TurretKindId> arsenal;  ///< In the order of unlocking.
  std::vector<Emplacement> turrets;
  std::vector<RoomState> rooms;
  std::vector<RobotState> robots;  ///< By `ActorId`.
  /// How near the boss is to its explosion, from 0 to 1 in sixteenths.
  float desperation = 0;
  Tally tally;

  bool playing() const { return phase == Phase::halls || phase == Phase::arena; }
  bool over() const { return phase == Phase::won || phase == Phase::lost; }
  bool frenzy(Tick tick) const { return tick >= frenzy_began && tick < frenzy_ends; }
  int enemy_level() const { return 1 + levers; }
  bool teleporter_works() const { return levers == lever_count; }
  /// How long the run has lasted.
  Tick ticks(Tick now) const {
    return phase == Phase::choosing ? 0 : std::max((over() ? ended : now) - began, 0);
  }
  /// From 1.
  int day(Tick now, const RunSettings& run) const { return 1 + ticks(now) / to_ticks(run.day_seconds); }
  bool has(TurretKindId kind) const { return std::ranges::find(arsenal, kind) != arsenal.end(); }

  static void fields(auto& field) {
    constexpr Limits a_tick{0, 1 << 30};
    field("phase", &State::phase);
    field("began", &State::began, a_tick);
    field("ended", &State::ended, a_tick);
    field("frenzy_began", &State::frenzy_began, a_tick);
    field("frenzy_ends", &State::frenzy_ends, a_tick);
    field("scrap", &State::scrap, {0, 1e9});
    field("levers", &State::levers, {0, lever_count});
    field("arsenal", &State::arsenal, at_most(most_turret_kinds));
    field("turrets", &State::turrets, at_most(most_turrets));
    field("rooms", &State::rooms, at_most(most_rooms));
    field("robots", &State::robots, at_most(most_robots));
    field("desperation", &State::desperation, {0, 1, 1.0 / 16});
    field("tally", &State::tally);
  }
};

}  // namespace shackle::factory
