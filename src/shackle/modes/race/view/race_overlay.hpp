#pragma once

// What is drawn once for everyone, over all the panes of a race.

#include "shackle/modes/race/view/board.hpp"

namespace shackle::race {

/// How far along the track each racer is.
class ProgressStrip {
 public:
  void observe(const Rules& rules, float seconds);
  void draw(const Board& board, Vec2 middle) const;

 private:
  std::array<float, most_racers> shares_{};
};

/// Three, two, one, go.
void draw_countdown(const Board& board, Vec2 middle);

/// Everyone by position, with how far each is behind, in the top right corner of an area.
void draw_running_order(const Board& board, const Rect& area);

}  // namespace shackle::race
