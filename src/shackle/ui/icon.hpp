#pragma once

#include <vector>

#include "shackle/core/complaints.hpp"
#include "shackle/ui/canvas.hpp"

namespace shackle::ui {

/// A two-tone drawing made of polygons, at any scale of its own, with Y down.
struct Icon {
  std::vector<std::vector<Vec2>> shapes;
  std::vector<std::vector<Vec2>> details;  ///< Drawn dark, over the shapes.
  Rect bounds;                             ///< Of the shapes. Set by `prepare`.

  void prepare(Complaints& complaints);
  static void fields(auto& field) {
    field("shapes", &Icon::shapes, required(at_most(64, {-1000, 1000})));
    field("details", &Icon::details, at_most(64, {-1000, 1000}));
  }
};

/// As large as fits the area, turned clockwise about its middle.
void draw_icon(Canvas& canvas, const Icon& icon, const Rect& area, Colour colour, float degrees = 0);

}  // namespace shackle::ui
