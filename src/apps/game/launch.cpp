#include "apps/game/launch.hpp"

#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

bool is_button_of(const shell::MenuGame& game, const RuleSet& rules) {
  return game.name == rules.name() || game.name == rules.game();
}

bool has_own_button(const RuleSet& rules) {
  return std::ranges::any_of(shell::menu_games(),
                             [&](const shell::MenuGame& game) { return is_button_of(game, rules); });
}

/// A rule set that the command line names takes the place of its game's standard one.
std::vector<shell::MenuGame> menu_games_with(const RuleSet& rules) {
  std::vector<shell::MenuGame> games = shell::menu_games();
  for (shell::MenuGame& game : games) {
    if (is_button_of(game, rules)) game.rule_set = rules.name();
  }
  return games;
}

}  // namespace

MatchFlags menu_flags(MatchFlags flags, const RuleSet& rules) {
  if (has_own_button(rules)) flags.mode.reset();
  return flags;
}

shell::Launch launch_of(const GameFlags& flags, const RuleSet& rules, std::ostream* events) {
  const Result<RuleSet> menu_rules =
      has_own_button(rules) ? load_rules(menu_flags(flags.match, rules)) : rules;
  const bool overridden = flags.match.players || !flags.match.settings.empty();
  // A mistake in them is told when the game loads, on a page that says what to do.
  const Result<Tables> tables = (menu_rules ? *menu_rules : rules).tables<Tables>();
  return {
      .game = rules.game(),
      .masthead = {menu_rules ? menu_rules->title() : "", std::string{program_version()}, overridden},
      .bodies = shell::body_sheets(tables ? *tables : Tables{}),
      .settings_path = config_folder() / "settings.toml",
      .ticket_path = state_folder() / "rejoin.toml",
      .replay_folder = saves_folder() / "replays",
      .games = menu_games_with(rules),
      .straight_into_match = flags.match.mode.has_value(),
      .first_rules = has_own_button(rules) ? rules.name() : "",
      .server = flags.connect,
      .room = flags.room,
      .name = flags.name,
      .body = flags.body,
      .replay = flags.replay,
      .record = flags.record,
      .people = flags.seats,
      .autopilot = flags.autopilot,
      .overlay = flags.overlay,
      .net_overlay = flags.net_overlay,
      .unattended = flags.screenshot.has_value(),
      .events = events,
  };
}

}  // namespace shackle
