#pragma once

#include "shackle/gameplay/deck.hpp"
#include "shackle/hud/split_view.hpp"

namespace shackle::race {

/// By slot of the hand.
inline constexpr std::array<input::Action, hand_slots> card_actions{
    input::Action::card_1, input::Action::card_2, input::Action::card_3};

/// Right and forward, each from -1 to 1 on its own, so that steering costs no speed.
Vec2 steering_of(const hud::LocalSeat& seat);

/// Turns one player's hands into commands for their ball.
class Controls {
 public:
  Command read(const hud::LocalSeat& seat);

 private:
  /// A command holds one request, and two cards may be pressed in one frame.
  FixedVector<std::size_t, hand_slots> waiting_slots_;
};

}  // namespace shackle::race
