#pragma once

// The games that the main menu offers: how each is shown, set up and started.

#include "shackle/shell/control_lines.hpp"
#include "shackle/shell/emblems.hpp"
#include "shackle/shell/menu_pages.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::shell {

/// Who may play a game at this screen.
enum class Company : std::uint8_t {
  one,
  pair,   ///< If its page asks for two.
  party,  ///< Whoever presses a button to join on its page.
};

struct MenuGame;

/// What a game's page edits.
struct GameForm {
  const MenuGame& game;
  Settings& settings;
  Sharing& sharing;
};

/// A rule set that the data has.
struct Variant {
  std::string rule_set;
  std::string title;
  bool offered = true;  ///< Otherwise its game's page has other means to the same end.
};

struct MenuGame {
  std::string name;  ///< Of its words, and of its standard rule set.
  Colour colour;
  Emblem emblem = nullptr;
  std::span<const ControlLine> controls{};
  /// What `Play` starts.
  GameChoice (*choice)(const MenuGame& game, const Settings& settings) = nullptr;
  /// That choice, in a few words.
  std::string (*summary)(const ui::Words& words, const GameForm& form) = nullptr;
  /// Draws the choices of its page: in `rows` rows, and one more if there are variants to choose from.
  void (*options)(ui::Context& context, ui::Rect room, const GameForm& form) = nullptr;
  float rows = 0;
  bool has_bodies = false;
  Company company = Company::one;
  std::string page = name;          ///< What flags and the event log call its page.
  std::string rule_set = name;      ///< Empty for the menu's own, which the command line may choose.
  std::string title{};              ///< In place of the one in the words.
  std::vector<Variant> variants{};  ///< Besides the standard one.

  const std::string& title_in(const ui::Words& words) const {
    return title.empty() ? words.among("menu.title", name) : title;
  }
};

/// In the order of their cards.
std::vector<MenuGame> menu_games();

/// With no rule set, the match is of the menu's own.
GameChoice choice_of(const MatchSetup& setup, std::string rule_set = {});

}  // namespace shackle::shell
