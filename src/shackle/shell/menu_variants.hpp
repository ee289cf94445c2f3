#pragma once

// The rule sets that the data has for each game of the menu, a mod's among them.

#include "shackle/shell/menu_games.hpp"

namespace shackle::shell {

/// Gives each game the rule sets that are based on its own, or else that its code plays.
void find_variants(std::span<MenuGame> games, const DataFolders& data);
/// Which of them a rule set belongs to, or null. No rule set is the menu's own.
const MenuGame* game_of(std::span<const MenuGame> games, std::string_view rule_set);

bool has_variants(const MenuGame& game);
/// By its name, which may leave out the game's and a "_". Null for the standard one, and for one that the
/// data lacks.
const Variant* chosen_variant(const MenuGame& game, const std::string& name);
std::string variant_title(const ui::Words& words, const MenuGame& game, const Variant* variant);
/// Takes a row, if the game has any variants.
void variant_chooser(ui::Context& context, ui::Rect& room, const MenuGame& game, std::string& name);

}  // namespace shackle::shell
