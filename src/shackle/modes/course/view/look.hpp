#pragma once

// What the parts of the course's screen share.

#include <span>

#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/modes/course/shared/rules.hpp"

namespace shackle::course {

using hud::Canvas;
using hud::grid;
using hud::Rect;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

/// Darker than the usual glass, because the yard behind it is white.
inline constexpr Colour plate_colour = Colour::rgb(0x101C2E).faded(0.88F);

const Rules& rules_of(const WorldView& view);
/// The runner of the seat that the camera follows.
inline const Runner& watched_runner(const WorldView& view) {
  return rules_of(view).state.runners[view.watched.index()];
}
inline const Traversals& watched_moves(const WorldView& view) {
  return view.tables().physiques[view.character.physique].moves;
}

/// "0:47.35".
std::string time_text(Tick ticks);
/// "+0.42" or "−1.07".
std::string gap_text(Tick ticks);
inline Colour gap_colour(Tick ticks) { return ticks <= 0 ? theme::good : Colour::rgb(0xFF7B6B); }

/// "medium".
inline const std::string& body_name(const Canvas& canvas, Physique body) {
  return canvas.words().among("course.bodies", body);
}

/// A dark card with a stripe along its top. Returns the room inside.
Rect draw_plate(Canvas& canvas, const Rect& area, Colour stripe);

struct KeyHint {
  input::Action action;
  std::string_view deed;  ///< A key of the words.
};
/// In a row at the bottom left, after the name of the player's body.
void draw_key_hints(Canvas& canvas, const hud::Frame& frame, std::span<const KeyHint> hints);

}  // namespace shackle::course
