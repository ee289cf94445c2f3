#pragma once

// The games that the main menu offers beside its own, each with the page that sets it up.

#include "shackle/shell/menu_pages.hpp"

namespace shackle::shell {

/// Who may play a game at this screen.
enum class Company : std::uint8_t {
  one,
  pair,   ///< If its page asks for two.
  party,  ///< Whoever presses a button to join on its page.
};

struct MenuGame {
  std::string name;  ///< Of its page, and of its standard rule set.
  std::string title;
  /// What `Play` starts.
  GameChoice (*choice)(const MenuGame& game, const Settings& settings) = nullptr;
  /// Offers `play_game` and `back`. With none, the game's button starts it at once.
  Choice (*page)(ui::Context& context, const MenuGame& game, Settings& settings, Sharing& sharing,
                 float openness) = nullptr;
  Company company = Company::one;
  std::string rule_set = name;  ///< A game with no page plays this.
};

/// In the order of their buttons.
std::vector<MenuGame> menu_games();

/// With no rule set, the match is of the menu's own.
GameChoice choice_of(const MatchSetup& setup, std::string rule_set = {});

}  // namespace shackle::shell
