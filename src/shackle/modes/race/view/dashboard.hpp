#pragma once

#include "shackle/modes/race/view/hand.hpp"

namespace shackle::race {

/// The card of a rival's that is about to reach a racer. Null if there is none.
const CardKind* hunter_of(const Rules& rules, std::size_t seat);

/// All that one pane says about the ball that it follows.
class Dashboard {
 public:
  void observe(const WorldView& view, float seconds);
  /// `player` is its place at a screen that is split.
  void draw(const Board& board, const hud::LocalSeat& seat, const Rect& pane,
            std::optional<std::size_t> player) const;

 private:
  void draw_position(const Board& board, Vec2 corner, float scale) const;
  void draw_warning(const Board& board, std::size_t racer, Vec2 middle, float scale) const;
  void draw_finish(const Board& board, const Finish& finish, const Rect& pane, float scale) const;

  Hand hand_;
  int position_ = 0;
  float since_overtaking_seconds_ = 0;
  float reversing_seconds_ = 0;
  float finished_seconds_ = 0;
};

}  // namespace shackle::race
