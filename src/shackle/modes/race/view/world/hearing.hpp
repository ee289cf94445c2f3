#pragma once

#include "shackle/modes/race/view/world/happenings.hpp"

namespace shackle::race::world {

/// One of those who share the speakers.
struct Ear {
  std::optional<std::size_t> seat;  ///< None for a spectator.
  Transform place;
  float pace = 0;  ///< Its ball's speed, as a share of the top speed.
  bool rolling = false;
};

/// Several players share one pair of speakers. Each hears their own ball from no place, and anything else is
/// heard once, as the nearest of them would hear it.
audio::Cues mix_for(std::span<const Ear> ears, std::span<const Heard> heard, const Looks& looks);

}  // namespace shackle::race::world
