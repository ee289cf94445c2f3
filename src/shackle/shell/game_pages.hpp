#pragma once

// The pages that present the games: the front page, and each game's setup, controls and loading.

#include "shackle/shell/body_picker.hpp"
#include "shackle/shell/menu_games.hpp"

namespace shackle::shell {

/// A card for each of `games`, over the other buttons. `chosen` follows the focus, and is the game that
/// `play` and `open_game` mean.
Choice front_page(ui::Context& context, const Masthead& masthead, std::span<const MenuGame> games,
                  Settings& settings, Sharing& sharing, std::size_t& chosen, float openness);

/// Offers `play_game` and `back`.
Choice game_page(ui::Context& context, const GameForm& form, const BodySheets& bodies, Physique& body,
                 float openness);

/// What everything does in the `shown` game, on both kinds of device. Offers `rebind` and `back`.
Choice guide_page(ui::Context& context, std::span<const MenuGame> games, const input::Bindings& bindings,
                  const input::Devices& devices, std::size_t& shown, float openness);

/// Tells of `game`, if it is known which is loading. Offers `leave`, to give up.
Choice loading_page(ui::Context& context, const Waiting& waiting, const MenuGame* game,
                    const input::Bindings& bindings, const input::Devices& devices);

}  // namespace shackle::shell
