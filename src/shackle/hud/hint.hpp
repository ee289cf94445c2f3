#pragma once

#include <string_view>
#include <vector>

#include "shackle/ui/rect.hpp"

namespace shackle::hud {

/// One thing that a new player needs to be told, and how it stands on this frame.
struct Hint {
  std::string_view key;  ///< A literal: its row in the words, and the name that it is remembered by.
  bool due = false;      ///< It would help now.
  bool done = false;     ///< The player is doing it, and so needs no telling.
  bool urgent = false;   ///< It cannot wait for another to finish.
};

/// A game's hints, the most important first, and where its screen has room for one.
struct Hints {
  std::vector<Hint> list{};
  Vec2 where = ui::anchor::bottom;
  float clearance = 72;  ///< From the top or bottom margin.
};

}  // namespace shackle::hud
