#pragma once

// What a race shows of everyone, and to everyone.

#include "shackle/modes/race/view/board.hpp"

namespace shackle::race {

/// How far along the track each racer is. Until the start it names the race.
class ProgressStrip {
 public:
  void observe(const Rules& rules, float seconds);
  void draw(const Board& board, Vec2 middle) const;

 private:
  std::array<float, most_racers> shares_{};
};

/// Three, two, one, go.
void draw_countdown(const Board& board, Vec2 middle, float scale);

/// Where a ball is drawn, and what to call it.
struct NameTag {
  std::size_t seat = 0;
  std::string name;
  Vec3 top{0};
};
/// Where names would overlap, only the nearest is written.
void draw_name_tags(const Board& board, const hud::Pane& pane, std::vector<NameTag> tags);

/// Everyone by position, with how far each is behind, in the top right corner of an area.
void draw_running_order(const Board& board, const Rect& area);

}  // namespace shackle::race
