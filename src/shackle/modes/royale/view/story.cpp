#include "shackle/modes/royale/view/story.hpp"

#include "shackle/hud/style.hpp"
#include "shackle/modes/royale/view/escape_picture.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::royale {
namespace {

using hud::Canvas;
using hud::grid;
using hud::Rect;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

/// A server's further lines are not shown.
constexpr std::size_t most_story_lines = 6;
constexpr float story_lead_seconds = 0.5F;
constexpr float opening_line_seconds = 4;
constexpr float ending_line_seconds = 3.2F;

/// Each line has its turn, at the top of `area`.
void draw_line_due(Canvas& canvas, std::span<const std::string> lines, float seconds, float line_seconds,
                   Rect area) {
  const float turns = (seconds - story_lead_seconds) / line_seconds;
  if (turns < 0 || turns >= static_cast<float>(std::min(lines.size(), most_story_lines))) return;
  const std::string line = printable(lines[static_cast<std::size_t>(turns)]);
  const float age = (turns - std::floor(turns)) * line_seconds;
  const Canvas::Layer layer =
      canvas.faded(std::min(ui::ease_out(age / 0.5F), ui::fade_over(age, line_seconds)));
  constexpr ui::TextStyle style = theme::strong.sized(28).shadowed();
  const std::size_t rows =
      std::min<std::size_t>(ui::wrapped(canvas.fonts(), line, style, area.width).size(), 3);
  area.height = static_cast<float>(rows) * style.line_height() + 1;
  hud::draw_ribbon(canvas, area.inset(-10 * grid, -1.5F * grid), theme::ink.faded(0.8F));
  canvas.paragraph(line, area, style, anchor::centre);
}

}  // namespace

void draw_opening(Canvas& canvas, const hud::Frame& frame) {
  const WorldView& view = frame.view;
  const float seconds = view.tick * tick_seconds;
  // Between the feed and the minimap, and under the compass if there is one.
  const Rect area = canvas.bounds().inset(46 * grid, (frame.from_above ? 8.0F : 13.0F) * grid);
  draw_line_due(canvas, view.tables().view.opening, seconds, opening_line_seconds, area);
}

float ending_duration(const WorldView& view) {
  const std::size_t lines = std::min(view.tables().view.ending.size(), most_story_lines);
  return lines == 0 ? 0 : story_lead_seconds + ending_line_seconds * static_cast<float>(lines);
}

void draw_ending(Canvas& canvas, const WorldView& view, Colour gas, float seconds) {
  draw_escape(canvas, {static_cast<int>(view.outcome->winners.size()), view.tables().chain.enabled, gas},
              seconds);
  Rect foot = canvas.bounds().cut_bottom(18 * grid);
  draw_line_due(canvas, view.tables().view.ending, seconds, ending_line_seconds,
                foot.inset(20 * grid, 2 * grid));
}

}  // namespace shackle::royale
