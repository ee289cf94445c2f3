#pragma once

#include <string>

#include <fmt/format.h>

#include "shackle/ui/canvas.hpp"

namespace shackle::test {

/// A line for each text of the last frame that cannot be read in full. Empty when all is well.
inline std::string text_faults(const ui::Canvas& canvas) {
  std::string faults;
  for (const ui::Caption& caption : canvas.draw_list().captions) {
    if (caption.cut_short) faults += fmt::format("'{}' is cut short\n", caption.text);
    if (caption.overflows) faults += fmt::format("'{}' overflows\n", caption.text);
    if (caption.text.find(ui::Words::missing) != std::string::npos) {
      faults += fmt::format("'{}' lacks a row of data/words\n", caption.text);
    }
  }
  return faults;
}

/// A line for each two texts that collide. It knows nothing of a panel that hides the lower one.
inline std::string text_overlaps(const ui::Canvas& canvas) {
  const std::vector<ui::Caption>& captions = canvas.draw_list().captions;
  std::string overlaps;
  for (auto one = captions.begin(); one != captions.end(); ++one) {
    for (auto other = captions.begin(); other != one; ++other) {
      // The same text twice is its own shadow or glow.
      if (one->text == other->text || one->area.inset(1).overlap(other->area).empty()) continue;
      overlaps += fmt::format("'{}' lies on '{}'\n", one->text, other->text);
    }
  }
  return overlaps;
}

}  // namespace shackle::test
