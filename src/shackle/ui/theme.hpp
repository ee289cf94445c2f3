#pragma once

// The interface's palette, spacing and type scale. Sizes are canvas units.

#include "shackle/ui/text.hpp"

namespace shackle::ui::theme {

/// Every margin and gap is a whole number of these.
inline constexpr float grid = 8;
inline constexpr float screen_margin = 4 * grid;
inline constexpr float row_height = 7 * grid;
inline constexpr float corner = 6;

inline constexpr Colour ink = Colour::rgb(0x0D1117);
inline constexpr Colour text = Colour::rgb(0xF6F3EC);
inline constexpr Colour muted = Colour::rgb(0xA9B1BC);
inline constexpr Colour accent = Colour::rgb(0xFF8A2A);
inline constexpr Colour gold = Colour::rgb(0xFFD04A);
inline constexpr Colour good = Colour::rgb(0x6FE09A);
inline constexpr Colour danger = Colour::rgb(0xFF4B4B);
inline constexpr Colour info = Colour::rgb(0x5CC2FF);

inline constexpr Colour panel = Colour::rgb(0x131922).faded(0.98F);
/// Backs small readouts without hiding the scene.
inline constexpr Colour glass = ink.faded(0.68F);
/// Dims the scene behind a panel.
inline constexpr Colour scrim = ink.faded(0.66F);
/// A control, or a row, on a panel.
inline constexpr Colour raised = text.faded(0.07F);
inline constexpr Colour hairline = text.faded(0.16F);

inline constexpr TextStyle title{.size = 104, .weight = Weight::display, .colour = text, .capitals = true};
inline constexpr TextStyle heading{.size = 40, .weight = Weight::display, .colour = text, .capitals = true};
inline constexpr TextStyle figure{.size = 32, .weight = Weight::display, .colour = text, .tabular = true};
inline constexpr TextStyle strong{.size = 22, .weight = Weight::bold, .colour = text};
inline constexpr TextStyle body{.size = 22, .colour = text};
inline constexpr TextStyle small{.size = 18, .colour = muted};
/// Names a figure or a section.
inline constexpr TextStyle overline{
    .size = 16, .weight = Weight::bold, .colour = muted, .tracking = 0.1F, .capitals = true};

}  // namespace shackle::ui::theme
