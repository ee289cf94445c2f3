#include "shackle/ui/icon.hpp"

#include "shackle/core/shapes.hpp"
#include "shackle/ui/theme.hpp"

namespace shackle::ui {

void Icon::prepare(Complaints& complaints) {
  Box extent;
  for (const std::vector<Vec2>& shape : shapes) {
    for (const Vec2 point : shape) extent.include(at_height(point, 0));
  }
  bounds = extent.empty() ? Rect{} : Rect{extent.min.x, extent.min.z, extent.size().x, extent.size().z};
  if (bounds.empty()) complaints.add("shapes", "expected polygons with some width and height");
}

void draw_icon(Canvas& canvas, const Icon& icon, const Rect& area, Colour colour, float degrees) {
  const float scale = std::min(area.width / icon.bounds.width, area.height / icon.bounds.height);
  const glm::mat2 turn{clock_direction(degrees + 90) * scale, clock_direction(degrees + 180) * scale};
  std::vector<Vec2> placed;
  const auto draw = [&](const std::vector<Vec2>& shape, Colour paint) {
    placed.clear();
    for (const Vec2 point : shape) placed.push_back(area.centre() + turn * (point - icon.bounds.centre()));
    canvas.polygon(placed, paint);
  };
  for (const std::vector<Vec2>& shape : icon.shapes) draw(shape, colour);
  const Colour dark = theme::ink.faded(0.8F * static_cast<float>(colour.alpha) / 255);
  for (const std::vector<Vec2>& detail : icon.details) draw(detail, dark);
}

}  // namespace shackle::ui
