#include "apps/views/menu_launch.hpp"

#include "shackle/shell/menu_variants.hpp"
#include "shackle/tables/files.hpp"

namespace shackle {

shell::Launch menu_launch(const RuleSet& rules, std::string_view version) {
  // A mistake in them is told when the game loads, on a page that says what to do.
  const Result<Tables> tables = rules.tables<Tables>();
  std::vector<shell::MenuGame> games = shell::menu_games();
  shell::find_variants(games, rules.data());
  for (shell::MenuGame& game : games) {
    if (game.rule_set.empty() && game.name != rules.name()) game.title = rules.title();
  }
  return {
      .game = rules.game(),
      .masthead = {.version = std::string{version}},
      .bodies = shell::body_sheets(tables ? *tables : Tables{}),
      .settings_path = config_folder() / "settings.toml",
      .ticket_path = state_folder() / "rejoin.toml",
      .replay_folder = saves_folder() / "replays",
      .games = std::move(games),
  };
}

}  // namespace shackle
