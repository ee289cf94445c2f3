#include "shackle/modes/course/view/look.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/ui/widgets.hpp"

namespace shackle::course {
namespace {

std::int64_t hundredths_in(Tick ticks) {
  return (std::int64_t{ticks} * 100 + ticks_per_second / 2) / ticks_per_second;
}

std::optional<input::Action> action_in(std::string_view word) {
  if (!word.starts_with('{') || !word.ends_with('}')) return std::nullopt;
  return enum_named<input::Action>(word.substr(1, word.size() - 2));
}

/// Cuts off the next word, or `{action}`, with the spaces after it.
std::string_view take_word(std::string_view& text) {
  std::size_t end = std::min(text.find_first_of(" {", 1), text.size());
  if (text.starts_with('{')) end = std::min(end, std::min(text.find('}'), text.size()) + 1);
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  return word;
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

std::string spoken(std::string_view name) {
  std::string words{name};
  std::ranges::replace(words, '_', ' ');
  return words;
}

Rect draw_plate(Canvas& canvas, const Rect& area, Colour stripe) {
  canvas.box(area, plate_colour, theme::corner);
  canvas.box(area.place({area.width, 4}, anchor::top), stripe, 2);
  return area.inset(3 * grid, 2.5F * grid);
}

void draw_instruction(Canvas& canvas, const input::Labels& labels, std::string_view text, const Rect& area) {
  constexpr float line_height = 5 * grid;
  const ui::TextStyle style = theme::body.sized(24);
  const float space = canvas.width_of(" ", style);
  Vec2 pen{area.x, area.y + line_height / 2};
  while (!text.empty()) {
    const std::string_view word = take_word(text);
    const std::optional<input::Action> action = action_in(word);
    const std::string key = action ? labels.of(*action) : "";
    const float width = action ? ui::key_cap_width(canvas, key) : canvas.width_of(word, style);
    if (pen.x > area.x && pen.x + width > area.right()) pen = {area.x, pen.y + line_height};
    if (action) {
      ui::key_cap(canvas, key, pen);
    } else {
      canvas.text(word, pen, style);
    }
    pen.x += width + space;
  }
}

void draw_key_hints(Canvas& canvas, const hud::Frame& frame, std::span<const KeyHint> hints) {
  const ui::TextStyle name_style = theme::heading.sized(24).in(theme::gold);
  const ui::TextStyle deed_style = theme::strong.sized(20);
  const std::string_view body = name_of(frame.view.character.physique);
  float width = canvas.width_of(body, name_style) + 5 * grid;
  for (const KeyHint& hint : hints)
    width += ui::key_cap_width(canvas, frame.labels.of(hint.action)) +
             canvas.width_of(hint.deed, deed_style) + 4 * grid;
  const Rect bar = hud::safe_area(canvas).place({width, 7 * grid}, anchor::bottom_left);
  canvas.box(bar, plate_colour, theme::corner);
  Vec2 pen = bar.at(anchor::left) + Vec2{2.5F * grid, 0};
  pen.x = canvas.text(body, pen, name_style).right();
  for (const KeyHint& hint : hints) {
    pen.x = ui::key_cap(canvas, frame.labels.of(hint.action), pen + Vec2{3 * grid, 0}).right() + grid;
    pen.x = canvas.text(hint.deed, pen, deed_style).right();
  }
}

}  // namespace shackle::course
