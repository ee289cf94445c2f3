#pragma once

#include "shackle/modes/race/view/board.hpp"

namespace shackle::race {

/// One racer's cards and energy.
class Hand {
 public:
  void observe(const Racer& racer, float seconds);
  /// In the bottom left corner of an area. With no labels it names no buttons, as for a spectator.
  void draw(const Board& board, const Racer& racer, const input::Labels* labels, Rect area,
            float scale) const;

 private:
  struct Slot {
    std::optional<std::uint8_t> kind;
    float age_seconds = 0;
  };

  void draw_energy(const Board& board, const Racer& racer, Rect bar, float scale) const;

  std::array<Slot, hand_slots> slots_;
  float shown_energy_ = 0;
};

}  // namespace shackle::race
