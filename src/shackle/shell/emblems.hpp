#pragma once

// A small moving picture of each game, in its own palette. Each fills the area, and is cropped to it.

#include "shackle/ui/canvas.hpp"

namespace shackle::shell {

using Emblem = void (*)(ui::Canvas& canvas, const ui::Rect& area, float seconds);

void draw_royale_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds);
void draw_chained_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds);
void draw_factory_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds);
void draw_race_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds);
void draw_course_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds);

}  // namespace shackle::shell
