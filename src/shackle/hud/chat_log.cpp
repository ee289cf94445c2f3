#include "shackle/hud/chat_log.hpp"

namespace shackle::hud {

void draw_chat_log(Canvas& canvas, Rect area, std::span<const Conversation::Line> lines, ChatLook look) {
  const bool fading = look == ChatLook::fading;
  constexpr TextStyle words_style = theme::body.sized(20);
  constexpr float padding = 1.5F * grid;
  for (std::size_t index = lines.size(); index-- > 0;) {
    const Conversation::Line& line = lines[index];
    const auto age = static_cast<float>(line.age_seconds);
    const bool to_team = line.scope == ChatScope::team;
    if (fading && age >= chat_fading_seconds) return;

    // Words hang beside the name and never under it, so that no text can pass for another person's line.
    const TextStyle name_style = theme::strong.sized(20).in(to_team ? theme::info : theme::gold);
    const std::string name =
        ui::elided(canvas.fonts(), to_team ? canvas.say("hud.team_chat", {{"name", line.from}}) : line.from,
                   name_style, area.width * 0.45F);
    const float indent = name.empty() ? 0 : canvas.width_of(name, name_style) + padding;
    const auto rows = ui::wrapped(canvas.fonts(), line.text, words_style, area.width - 2 * padding - indent);
    const float height = static_cast<float>(rows.size()) * words_style.line_height() + grid / 2;
    if (height > area.height) return;

    Rect plate = area.cut_bottom(height, grid / 4);
    const Canvas::Layer layer = canvas.faded(fading ? ui::fade_over(age, chat_fading_seconds) : 1);
    float widest = 0;
    for (const std::string_view row : rows) widest = std::max(widest, canvas.width_of(row, words_style));
    if (fading) canvas.box({plate.x, plate.y, indent + widest + 2 * padding, height}, theme::glass, 4);
    plate = plate.inset(padding, grid / 4);
    const Vec2 down{0, words_style.line_height() / 2};
    if (!name.empty()) canvas.text(name, plate.cut_left(indent).at(anchor::top_left) + down, name_style);
    for (const std::string_view row : rows) {
      canvas.text(row, plate.cut_top(words_style.line_height()).at(anchor::left),
                  name.empty() ? words_style.in(theme::muted) : words_style);
    }
  }
}

}  // namespace shackle::hud
