#pragma once

// What the factory gives to the hints, the scoreboard and the recap of a death.

#include <deque>

#include "shackle/hud/recap.hpp"
#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// `building` is whether a turret is in hand.
hud::Hints hints_of(const WorldView& view, bool building);
hud::Standings standings_of(const WorldView& view, const ui::Words& words);

/// Tells a destroyed robot's player what did it. A hit names no enemy, so it is matched to the attack that
/// was seen to start from the same place.
class Inquest {
 public:
  /// Past this many, the oldest is forgotten.
  static constexpr std::size_t most_attacks = 64;
  static constexpr float shown_seconds = 12;

  void observe(const WorldView& view, float seconds);
  /// For a while after the death, and for as long as a result has room beside it.
  void draw(const Sheet& sheet, bool on_result) const;

 private:
  std::string culprit_of(const WorldView& view, const HitEvent& hit) const;

  std::deque<EffectEvent> attacks_;  ///< The newest first.
  hud::Recap recap_;
  float dead_seconds_ = 0;
};

}  // namespace shackle::factory::screens
