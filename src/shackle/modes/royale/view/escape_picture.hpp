#pragma once

#include "shackle/ui/canvas.hpp"

namespace shackle::royale {

struct Escape {
  int people = 2;  ///< At most four are drawn.
  bool chained = false;
  Colour gas;
};

/// Fills the canvas with a night in silhouette: people walk out of a hatch in the prison's wall, it shuts
/// behind them, and gas rises over the roofs.
void draw_escape(ui::Canvas& canvas, const Escape& escape, float seconds);

}  // namespace shackle::royale
