#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/ui/canvas.hpp"

namespace shackle::test {

/// Every line of text on the canvas, in the order drawn.
inline std::vector<std::string> captions_of(const ui::Canvas& canvas) {
  std::vector<std::string> lines;
  for (const ui::Caption& caption : canvas.draw_list().captions) lines.push_back(caption.text);
  return lines;
}

/// The pixel in the middle of the first line that reads exactly so.
inline std::optional<Vec2> pixel_of(const ui::Canvas& canvas, std::string_view text) {
  for (const ui::Caption& caption : canvas.draw_list().captions) {
    if (caption.text == text) return caption.area.centre() * canvas.pixels_per_unit();
  }
  return {};
}

}  // namespace shackle::test
