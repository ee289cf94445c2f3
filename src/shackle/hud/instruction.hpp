#pragma once

// Sentences in which `{action}` stands for the player's own binding, drawn as a key. `{move}`, `{steer}` and
// `{look}` stand for the keys, stick or mouse that do those.

#include "shackle/hud/style.hpp"
#include "shackle/input/bindings.hpp"

namespace shackle::hud {

/// The room that the text takes when it wraps at a width.
Vec2 instruction_size(Canvas& canvas, const input::Labels& labels, std::string_view text, float width);
/// Wrapped, from the top left of the area.
void draw_instruction(Canvas& canvas, const input::Labels& labels, std::string_view text, const Rect& area);

/// A width at which it takes no more lines than at `width`, and they are about equally long.
float balanced_width(Canvas& canvas, const input::Labels& labels, std::string_view text, float width);

}  // namespace shackle::hud
