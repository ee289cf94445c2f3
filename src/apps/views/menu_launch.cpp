#include "apps/views/menu_launch.hpp"

#include "shackle/tables/files.hpp"

namespace shackle {

shell::Launch menu_launch(const RuleSet& rules, std::string_view version) {
  // A mistake in them is told when the game loads, on a page that says what to do.
  const Result<Tables> tables = rules.tables<Tables>();
  return {
      .game = rules.game(),
      .masthead = {rules.title(), std::string{version}},
      .bodies = shell::body_sheets(tables ? *tables : Tables{}),
      .settings_path = config_folder() / "settings.toml",
      .ticket_path = state_folder() / "rejoin.toml",
      .replay_folder = saves_folder() / "replays",
      .games = shell::menu_games(),
  };
}

}  // namespace shackle
