#pragma once

#include <string>
#include <vector>

#include "shackle/audio/mixer.hpp"
#include "shackle/hud/seen_hints.hpp"
#include "shackle/input/actions.hpp"
#include "shackle/movement/physique.hpp"
#include "shackle/render/quality.hpp"
#include "shackle/shell/platform.hpp"
#include "shackle/ui/preferences.hpp"

namespace shackle::shell {

inline constexpr std::size_t longest_player_name = 24;
inline constexpr std::size_t longest_address = 255;
inline constexpr std::size_t longest_file_name = 255;
inline constexpr std::size_t most_recent_servers = 4;

enum class CameraChoice : std::uint8_t { third_person, first_person };
constexpr auto names_of(CameraChoice /*tag*/) { return names("third_person", "first_person"); }

enum class BotSkill : std::uint8_t { easy, normal, hard };
constexpr auto names_of(BotSkill /*tag*/) { return names("easy", "normal", "hard"); }

/// What the menu lets a player choose about a match on their own machine.
struct MatchSetup {
  int team_size = 1;
  int players = 100;
  BotSkill bot_skill = BotSkill::normal;
  std::string rules{};  ///< The name of a rule set. Empty for the standard one.

  bool operator==(const MatchSetup&) const = default;
  static void fields(auto& field) {
    field("team_size", &MatchSetup::team_size, {1, 4});
    field("players", &MatchSetup::players, {8, 100});
    field("bot_skill", &MatchSetup::bot_skill);
    field("rules", &MatchSetup::rules, at_most(longest_file_name));
  }
};

enum class RunDifficulty : std::uint8_t { normal, hard };
constexpr auto names_of(RunDifficulty /*tag*/) { return names("normal", "hard"); }

inline constexpr int most_allies = 3;

/// What the menu lets a player choose about a run through the factory.
struct FactorySetup {
  int allies = 0;
  RunDifficulty difficulty = RunDifficulty::normal;
  BotSkill ally_skill = BotSkill::normal;
  std::string rules{};  ///< As in `MatchSetup`.

  bool operator==(const FactorySetup&) const = default;
  static void fields(auto& field) {
    field("allies", &FactorySetup::allies, {0, most_allies});
    field("difficulty", &FactorySetup::difficulty);
    field("ally_skill", &FactorySetup::ally_skill);
    field("rules", &FactorySetup::rules, at_most(longest_file_name));
  }
};

/// What the menu lets a player choose about a race.
struct RaceSetup {
  std::string course = "race";  ///< A rule set's name, which may leave out its "race_".
  BotSkill bot_skill = BotSkill::normal;

  bool operator==(const RaceSetup&) const = default;
  static void fields(auto& field) {
    field("course", &RaceSetup::course, at_most(longest_file_name));
    field("bot_skill", &RaceSetup::bot_skill);
  }
};

struct CourseSetup {
  std::string rules{};  ///< As in `MatchSetup`.

  bool operator==(const CourseSetup&) const = default;
  static void fields(auto& field) { field("rules", &CourseSetup::rules, at_most(longest_file_name)); }
};

inline constexpr std::string_view default_player_name = "Inmate";

/// Everything that is remembered between launches.
struct Settings {
  std::string name{default_player_name};
  std::string last_server;
  std::vector<std::string> recent_servers;  ///< Newest first.
  Physique body = Physique::medium;
  CameraChoice camera = CameraChoice::third_person;
  float field_of_view = 65;  ///< Vertical, so that a wider screen shows more.
  bool full_screen = false;
  Display display;
  bool record = false;  ///< Matches that run on this machine are kept as replays.
  render::Graphics graphics;
  /// The player chose them. Without it they are automatic, as on a first launch.
  bool graphics_settled = true;
  ui::Preferences interface;
  hud::SeenHints hints;
  audio::Volumes volumes;
  input::LookSettings look;
  input::DeadZones dead_zones;
  input::Grips grips;
  MatchSetup match;
  MatchSetup chained{.team_size = 2, .players = 40};
  FactorySetup factory;
  RaceSetup race;
  CourseSetup course;
  input::Bindings bindings = input::default_bindings();

  std::string_view name_in_play() const {
    return name.find_first_not_of(' ') == std::string::npos ? default_player_name : name;
  }

  bool operator==(const Settings&) const = default;
  static void fields(auto& field) {
    field("name", &Settings::name, at_most(longest_player_name));
    field("last_server", &Settings::last_server, at_most(longest_address));
    field("recent_servers", &Settings::recent_servers, at_most(longest_address));
    field("body", &Settings::body);
    field("camera", &Settings::camera);
    field("field_of_view", &Settings::field_of_view, {50, 100});
    field("full_screen", &Settings::full_screen);
    field("record", &Settings::record);
    field("graphics_settled", &Settings::graphics_settled);
    field("display", &Settings::display);
    field("graphics", &Settings::graphics);
    field("interface", &Settings::interface);
    field("hints", &Settings::hints);
    field("volumes", &Settings::volumes);
    field("look", &Settings::look);
    field("dead_zones", &Settings::dead_zones);
    field("grips", &Settings::grips);
    field("match", &Settings::match);
    field("chained", &Settings::chained);
    field("factory", &Settings::factory);
    field("race", &Settings::race);
    field("course", &Settings::course);
    field("bindings", &Settings::bindings);
  }
};

}  // namespace shackle::shell
