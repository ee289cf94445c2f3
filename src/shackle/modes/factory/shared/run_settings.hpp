#pragma once

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/modes/factory/shared/layout.hpp"

namespace shackle::factory {

inline constexpr std::size_t most_robots = 4;
inline constexpr std::size_t most_turrets = 64;

enum class Hardness : std::uint8_t { normal, hard };
constexpr auto names_of(Hardness /*tag*/) { return names("normal", "hard"); }

/// One number for each size of party, from one robot up.
using ByParty = std::array<float, most_robots>;

struct ScrapSettings {
  int at_start = 60;
  std::array<int, 2> in_container{15, 30};   ///< The least and the most.
  std::array<int, lever_count> for_lever{};  ///< To free each lever, in the order of pulling.
  float magnet_metres = 5;
  float magnet_speed = 14;
  float heap_metres = 1.5F;  ///< Scrap that falls this near a pile joins it.

  void prepare(Complaints& complaints) const {
    if (in_container[0] > in_container[1]) complaints.add("in_container", "expected the least first");
  }
  static void fields(auto& field) {
    field("at_start", &ScrapSettings::at_start, {0, 1e6});
    field("in_container", &ScrapSettings::in_container, {0, 1e4});
    field("for_lever", &ScrapSettings::for_lever, {0, 1e6});
    field("magnet_metres", &ScrapSettings::magnet_metres, {0.5, 100});
    field("magnet_speed", &ScrapSettings::magnet_speed, {1, 60});
    field("heap_metres", &ScrapSettings::heap_metres, {0, 10});
  }
};

struct BuildSettings {
  int most = 12;  ///< Turrets at once, for the whole party.
  /// At the limit, a new turret takes the place of one that is further than this from its builder.
  float recall_metres = 25;
  float radius = 0.55F;
  float height = 1.2F;
  std::array<float, 2> metres{1.6F, 5};  ///< The nearest and furthest that a robot builds.
  float seconds = 1;                     ///< Until a new turret works.
  float repair_share = 0.5F;             ///< Of all that it has cost, to mend it from nothing.
  float refund_share = 0.7F;             ///< Likewise, for taking a sound one down.
  /// Of a robot in the middle of a turret. Over the walking speed, a party can wall itself in.
  float shove_speed = 4;

  void prepare(Complaints& complaints) const {
    if (metres[0] > metres[1]) complaints.add("metres", "expected the nearest first");
  }
  static void fields(auto& field) {
    field("most", &BuildSettings::most, {1, most_turrets});
    field("recall_metres", &BuildSettings::recall_metres, {0, 1e4});
    field("radius", &BuildSettings::radius, {0.2, 2});
    field("height", &BuildSettings::height, {0.3, 3});
    field("metres", &BuildSettings::metres, {0.5, 20});
    field("seconds", &BuildSettings::seconds, {0, 30});
    field("repair_share", &BuildSettings::repair_share, {0, 10});
    field("refund_share", &BuildSettings::refund_share, {0, 1});
    field("shove_speed", &BuildSettings::shove_speed, {0, 20});
  }
};

struct RobotSettings {
  std::string weapon;  ///< An item.
  float mend_per_second = 2;
  float mend_after_seconds = 6;  ///< Without harm.
  float rebuild_seconds = 30;    ///< Until one that was destroyed outright rejoins those who stand.

  static void fields(auto& field) {
    field("weapon", &RobotSettings::weapon, required(at_most(64)));
    field("mend_per_second", &RobotSettings::mend_per_second, {0, 1000});
    field("mend_after_seconds", &RobotSettings::mend_after_seconds, {0, 600});
    field("rebuild_seconds", &RobotSettings::rebuild_seconds, {1, 3600});
  }
};

/// The table `run`.
struct RunSettings {
  Hardness difficulty = Hardness::normal;
  float day_seconds = 480;
  float choosing_seconds = 60;  ///< How long those who have chosen a turret wait for the rest.
  float reach = 2.4F;           ///< From a robot to a container, lever or turret that it uses.
  float teleporter_metres = 2.2F;
  int containers_a_blueprint = 6;  ///< Every this many that are opened, one unlocks a turret.
  RobotSettings robot;
  ScrapSettings scrap;
  BuildSettings build;

  static void fields(auto& field) {
    field("difficulty", &RunSettings::difficulty);
    field("day_seconds", &RunSettings::day_seconds, {1, 86400});
    field("choosing_seconds", &RunSettings::choosing_seconds, {1, 3600});
    field("reach", &RunSettings::reach, {1, 10});
    field("teleporter_metres", &RunSettings::teleporter_metres, {0.5, 10});
    field("containers_a_blueprint", &RunSettings::containers_a_blueprint, {1, 1000});
    field("robot", &RunSettings::robot, required());
    field("scrap", &RunSettings::scrap);
    field("build", &RunSettings::build);
  }
};

}  // namespace shackle::factory
