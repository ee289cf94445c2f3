#pragma once

#include "shackle/lab/expectation.hpp"
#include "shackle/sim/command.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle::lab {

inline constexpr Limits scenario_space{-2000, 2000};

enum class BoxKind : std::uint8_t { solid, glass, grating };
constexpr auto names_of(BoxKind /*tag*/) { return names("solid", "glass", "grating"); }

struct ScenarioBox {
  Vec3 min{0};
  Vec3 max{0};
  float yaw = 0;  ///< It turns about its centre.
  float pitch = 0;
  BoxKind kind = BoxKind::solid;
  std::optional<Vec3> slide;  ///< Makes it a door.

  void prepare(Complaints& complaints) const {
    if (glm::any(glm::lessThan(max - min, Vec3{0.0009F})))
      complaints.add("max", "expected at least a millimetre more than min on every axis");
  }
  static void fields(auto& field) {
    field("min", &ScenarioBox::min, required(scenario_space));
    field("max", &ScenarioBox::max, required(scenario_space));
    field("yaw", &ScenarioBox::yaw, {-360, 360});
    field("pitch", &ScenarioBox::pitch, {-90, 90});
    field("kind", &ScenarioBox::kind);
    field("slide", &ScenarioBox::slide, {-50, 50});
  }
};

struct ScenarioActor {
  std::string name;
  Vec3 at{0};
  float yaw = 0;
  Physique body = Physique::medium;
  std::optional<int> team;
  std::optional<std::string> weapon;
  std::vector<std::string> carries;
  std::optional<float> health;
  bool immortal = false;
  std::optional<std::string> chained_to;
  std::optional<float> ping_ms;  ///< With one, it plays through a real client.

  static void fields(auto& field) {
    field("name", &ScenarioActor::name, required(at_most(64)));
    field("at", &ScenarioActor::at, required(scenario_space));
    field("yaw", &ScenarioActor::yaw, {-3600, 3600});
    field("body", &ScenarioActor::body);
    field("team", &ScenarioActor::team, {0, 9999});
    field("weapon", &ScenarioActor::weapon);
    field("carries", &ScenarioActor::carries, at_most(64));
    field("health", &ScenarioActor::health, {0.001, 10000});
    field("immortal", &ScenarioActor::immortal);
    field("chained_to", &ScenarioActor::chained_to);
    field("ping_ms", &ScenarioActor::ping_ms, {0, 1500});
  }
};

struct ScenarioItem {
  std::string name;
  Vec3 at{0};

  static void fields(auto& field) {
    field("name", &ScenarioItem::name, required());
    field("at", &ScenarioItem::at, required(scenario_space));
  }
};

struct ScenarioInput {
  std::string actor;
  TickRange ticks{};
  std::optional<Vec2> move;
  std::vector<Button> buttons;
  std::optional<float> yaw;
  std::optional<float> pitch;
  std::optional<std::string> aim_at;
  // Done once, on the first of the ticks.
  std::optional<std::uint8_t> select;
  std::optional<std::string> apply;
  std::optional<std::string> drop;
  std::optional<std::string> upgrade;  ///< A path's weapon.

  void prepare(Complaints& complaints) const { check_tick_range(ticks, complaints); }
  static void fields(auto& field) {
    field("actor", &ScenarioInput::actor, required());
    field("ticks", &ScenarioInput::ticks, required({0, 1e9}));
    field("move", &ScenarioInput::move, {-1, 1});
    field("buttons", &ScenarioInput::buttons, at_most(64));
    field("yaw", &ScenarioInput::yaw, {-3600, 3600});
    field("pitch", &ScenarioInput::pitch, {-90, 90});
    field("aim_at", &ScenarioInput::aim_at);
    field("select", &ScenarioInput::select, {0, weapon_slots - 1});
    field("apply", &ScenarioInput::apply);
    field("drop", &ScenarioInput::drop);
    field("upgrade", &ScenarioInput::upgrade);
  }
};

/// A scenario as it is written: a small world, scripted input and expectations.
struct ScenarioFile {
  std::string rules = "royale";
  std::vector<std::string> set;  ///< As `--set` takes them.
  Tick ticks = 0;
  std::uint64_t seed = 0;
  std::vector<ScenarioBox> boxes;
  std::vector<ScenarioActor> actors;
  std::vector<ScenarioItem> items;
  std::vector<ScenarioInput> inputs;
  std::vector<Expectation> expectations;

  std::vector<std::string> actor_names() const;
  /// The actor that one is chained to, whichever of the two says so.
  ActorId partner_of(std::size_t actor) const;
  /// Complains of names that refer to no actor or item.
  void check_references(const Items& known_items, Complaints& complaints) const;

  static void fields(auto& field) {
    field("rules", &ScenarioFile::rules, at_most(64));
    field("set", &ScenarioFile::set, at_most(256));
    field("ticks", &ScenarioFile::ticks, required({0, 3600 * ticks_per_second}));
    field("seed", &ScenarioFile::seed);
    field("box", &ScenarioFile::boxes, at_most(4096));
    field("actor", &ScenarioFile::actors, at_most(most_players));
    field("item", &ScenarioFile::items, at_most(4096));
    field("input", &ScenarioFile::inputs, at_most(16384));
    field("expect", &ScenarioFile::expectations, at_most(1024));
  }
};

}  // namespace shackle::lab
