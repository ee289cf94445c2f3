#include "shackle/hud/instruction.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

using input::Action;

constexpr float instruction_line_height = 5 * grid;
constexpr TextStyle instruction_style = theme::body.sized(24);

/// Cuts off the next word, or `{action}`.
std::string_view take_word(std::string_view& text) {
  std::size_t end = std::min(text.find_first_of(" {", 1), text.size());
  if (text.starts_with('{')) end = std::min(end, std::min(text.find('}'), text.size()) + 1);
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

/// None for a plain word.
std::optional<std::string> key_in(const Canvas& canvas, const input::Labels& labels, std::string_view word) {
  if (!word.starts_with('{') || !word.ends_with('}')) return std::nullopt;
  const std::string_view name = word.substr(1, word.size() - 2);
  const auto moving = [&](std::initializer_list<Action> actions) {
    if (labels.on_pad()) return canvas.say("hud.keys.left_stick");
    std::string keys;
    for (const Action action : actions) keys += (keys.empty() ? "" : " ") + labels.of(action);
    return keys;
  };
  if (name == "move") return moving({Action::forward, Action::left, Action::back, Action::right});
  if (name == "steer") return moving({Action::left, Action::right});
  if (name == "look") return canvas.say(labels.on_pad() ? "hud.keys.right_stick" : "hud.keys.mouse");
  const std::optional<Action> action = enum_named<Action>(name);
  if (!action) return std::nullopt;
  return *action <= Action::right ? moving({*action}) : labels.of(*action);
}

/// Calls `put(word, is_key, offset)` for each, and returns the size of them all.
Vec2 lay_out(Canvas& canvas, const input::Labels& labels, std::string_view text, float room, auto put) {
  const float space = canvas.width_of(" ", instruction_style);
  Vec2 pen{0, instruction_line_height / 2};
  float widest = 0;
  while (true) {
    const std::size_t spaces = std::min(text.find_first_not_of(' '), text.size());
    text.remove_prefix(spaces);
    if (text.empty()) return {widest, pen.y + instruction_line_height / 2};
    const std::string_view word = take_word(text);
    const std::optional<std::string> key = key_in(canvas, labels, word);
    const float width = key ? ui::key_cap_width(canvas, *key) : canvas.width_of(word, instruction_style);
    if (pen.x > 0) pen.x += spaces > 0 ? space : space / 3;
    // A full stop stays with the key before it.
    if (spaces > 0 && pen.x > 0 && pen.x + width > room) pen = {0, pen.y + instruction_line_height};
    put(key ? *key : word, key.has_value(), pen);
    pen.x += width;
    widest = std::max(widest, pen.x);
  }
}

}  // namespace

Vec2 instruction_size(Canvas& canvas, const input::Labels& labels, std::string_view text, float width) {
  return lay_out(canvas, labels, text, width, [](std::string_view, bool, Vec2) {});
}

float balanced_width(Canvas& canvas, const input::Labels& labels, std::string_view text, float width) {
  const float height = instruction_size(canvas, labels, text, width).y;
  float too_narrow = 0;
  while (height > instruction_line_height && width - too_narrow > 4 * grid) {
    const float tried = (too_narrow + width) / 2;
    (instruction_size(canvas, labels, text, tried).y > height ? too_narrow : width) = tried;
  }
  return width;
}

void draw_instruction(Canvas& canvas, const input::Labels& labels, std::string_view text, const Rect& area) {
  lay_out(canvas, labels, text, area.width, [&](std::string_view word, bool is_key, Vec2 offset) {
    if (is_key) {
      ui::key_cap(canvas, word, area.at(anchor::top_left) + offset);
    } else {
      canvas.text(word, area.at(anchor::top_left) + offset, instruction_style);
    }
  });
}

}  // namespace shackle::hud
