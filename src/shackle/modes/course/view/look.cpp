#include "shackle/modes/course/view/look.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/ui/widgets.hpp"

namespace shackle::course {
namespace {

std::int64_t hundredths_in(Tick ticks) {
  return (std::int64_t{ticks} * 100 + ticks_per_second / 2) / ticks_per_second;
}

}  // namespace

const Rules& rules_of(const WorldView& view) {
  const auto* rules = dynamic_cast<const Rules*>(view.rules);
  SHACKLE_ASSERT(rules != nullptr);
  return *rules;
}

std::string time_text(Tick ticks) {
  const std::int64_t hundredths = hundredths_in(ticks);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string gap_text(Tick ticks) {
  const std::int64_t hundredths = hundredths_in(std::abs(ticks));
  return fmt::format("{}{}.{:02}", ticks < 0 ? "−" : "+", hundredths / 100, hundredths % 100);
}

Rect draw_plate(Canvas& canvas, const Rect& area, Colour stripe) {
  canvas.box(area, plate_colour, theme::corner);
  canvas.box(area.place({area.width, 4}, anchor::top), stripe, 2);
  return area.inset(3 * grid, 2.5F * grid);
}

void draw_key_hints(Canvas& canvas, const hud::Frame& frame, std::span<const KeyHint> hints) {
  const ui::TextStyle name_style = theme::heading.sized(24).in(theme::gold);
  const ui::TextStyle deed_style = theme::strong.sized(20);
  const std::string_view body = body_name(canvas, frame.view.character.physique);
  float width = canvas.width_of(body, name_style) + 5 * grid;
  for (const KeyHint& hint : hints)
    width += ui::key_cap_width(canvas, frame.labels.of(hint.action)) +
             canvas.width_of(canvas.say(hint.deed), deed_style) + 4 * grid;
  const Rect bar = hud::safe_area(canvas).place({width, 7 * grid}, anchor::bottom_left);
  canvas.box(bar, plate_colour, theme::corner);
  Vec2 pen = bar.at(anchor::left) + Vec2{2.5F * grid, 0};
  pen.x = canvas.text(body, pen, name_style).right();
  for (const KeyHint& hint : hints) {
    pen.x = ui::key_cap(canvas, frame.labels.of(hint.action), pen + Vec2{3 * grid, 0}).right() + grid;
    pen.x = canvas.text(canvas.say(hint.deed), pen, deed_style).right();
  }
}

}  // namespace shackle::course
