#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/colour.hpp"
#include "shackle/ui/fonts.hpp"

namespace shackle::ui {

struct TextStyle {
  float size = 22;
  Weight weight = Weight::regular;
  Colour colour{};
  float tracking = 0;  ///< Space added after each letter, as a fraction of the size.
  bool capitals = false;
  bool tabular = false;  ///< Digits share one width, so that a running number stands still.
  bool shadow = false;   ///< For text that lies straight on the scene.

  constexpr TextStyle in(Colour other) const {
    TextStyle style = *this;
    style.colour = other;
    return style;
  }
  constexpr TextStyle sized(float other) const {
    TextStyle style = *this;
    style.size = other;
    return style;
  }
  constexpr TextStyle shadowed() const {
    TextStyle style = *this;
    style.shadow = true;
    return style;
  }
  constexpr float line_height() const { return size * 1.4F; }
};

float text_width(Fonts& fonts, std::string_view text, const TextStyle& style);
/// The text, or as much of it as fits with an ellipsis.
std::string elided(Fonts& fonts, std::string_view text, const TextStyle& style, float width);
/// Breaks at line feeds and spaces, and inside a word only when it is wider than a line.
std::vector<std::string_view> wrapped(Fonts& fonts, std::string_view text, const TextStyle& style,
                                      float width);

}  // namespace shackle::ui
