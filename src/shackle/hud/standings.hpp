#pragma once

#include <string>
#include <vector>

#include "shackle/sim/world_view.hpp"

namespace shackle::hud {

/// What a game puts on the scoreboard. It is made from a client's view, and so knows no more than the player
/// may.
struct Standings {
  struct Column {
    std::string title;
    float width = 80;
  };
  struct Row {
    ActorId actor;
    std::vector<std::string> cells{};  ///< One for each column.
  };
  /// A team, or one who plays alone.
  struct Side {
    int place = 0;  ///< 0 while that is open.
    std::vector<Row> rows{};
  };

  std::string summary{};  ///< One line on the match as a whole.
  std::vector<Column> columns{};
  std::vector<Side> sides{};  ///< The best first.
};

}  // namespace shackle::hud
