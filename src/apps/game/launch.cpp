#include "apps/game/launch.hpp"

#include "apps/views/menu_launch.hpp"

namespace shackle {
namespace {

bool is_button_of(const shell::MenuGame& game, const RuleSet& rules) {
  return !game.rule_set.empty() && (game.name == rules.name() || game.name == rules.game());
}

bool has_own_button(const RuleSet& rules) {
  return std::ranges::any_of(shell::menu_games(),
                             [&](const shell::MenuGame& game) { return is_button_of(game, rules); });
}

}  // namespace

MatchFlags menu_flags(MatchFlags flags, const RuleSet& rules) {
  if (has_own_button(rules)) flags.mode.reset();
  return flags;
}

shell::Launch launch_of(const GameFlags& flags, const RuleSet& rules, std::ostream* events) {
  const Result<RuleSet> menu_rules =
      has_own_button(rules) ? load_rules(menu_flags(flags.match, rules)) : rules;
  shell::Launch launch = menu_launch(menu_rules ? *menu_rules : rules, program_version());
  launch.game = rules.game();
  launch.masthead.setup_overridden = flags.match.players || !flags.match.settings.empty();
  for (shell::MenuGame& game : launch.games) {
    if (!menu_rules) game.title.clear();
    // A rule set that the command line names takes the place of its game's standard one.
    if (is_button_of(game, rules)) game.rule_set = rules.name();
  }
  launch.straight_into_match = flags.match.mode || flags.match.map;
  launch.first_rules = has_own_button(rules) ? rules.name() : "";
  launch.server = flags.connect;
  launch.room = flags.room;
  launch.name = flags.name;
  launch.body = flags.body;
  launch.replay = flags.replay;
  launch.record = flags.record;
  launch.people = flags.seats;
  launch.autopilot = flags.autopilot;
  launch.overlay = flags.overlay;
  launch.net_overlay = flags.net_overlay;
  launch.unattended = flags.screenshot.has_value();
  launch.events = events;
  return launch;
}

}  // namespace shackle
