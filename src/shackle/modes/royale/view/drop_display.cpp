#include "shackle/modes/royale/view/drop_display.hpp"

#include <cmath>

#include "shackle/hud/instruction.hpp"
#include "shackle/hud/prompts.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::royale {
namespace {

using hud::Canvas;
using hud::grid;
using hud::Rect;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

constexpr int altimeter_marks = 20;

Vec2 drop_prompt_point(const Canvas& canvas) {
  return canvas.bounds().at(anchor::bottom) - Vec2{0, 15 * grid};
}

/// Above whatever is straight below: ground, a roof or the sea.
float metres_above_ground(const WorldView& view, float deepest) {
  const Vec3 feet = hud::watched_position(view);
  const float to_solid = deepest * view.space().ray(feet, feet - up * deepest, Blocks::movement).fraction;
  const std::optional<float>& sea = view.level().sea_level;
  return std::max(0.0F, sea ? std::min(to_solid, feet.y - *sea) : to_solid);
}

void draw_aboard(Canvas& canvas, const hud::Frame& frame, const Flight& flight) {
  const float tick = frame.view.tick;
  const auto first = static_cast<float>(flight.first_jump);
  const auto last = static_cast<float>(flight.last_jump);
  const Vec2 centre = drop_prompt_point(canvas);
  hud::draw_ribbon(canvas, Rect::around(centre + Vec2{0, 7.5F * grid}, {64 * grid, 7 * grid}), theme::glass);
  if (tick < first) {
    hud::draw_prompt(canvas, centre, frame.labels.of(input::Action::map), canvas.say("royale.drop.choose"));
  } else {
    hud::draw_prompt(canvas, centre, frame.labels.of(input::Action::jump), canvas.say("royale.drop.jump"));
  }
  const Vec2 below = centre + Vec2{0, 6 * grid};
  const Rect bar = Rect::around(below, {36 * grid, 6});

  ui::progress_bar(canvas, bar,
                   tick < first ? fraction_between(0, first, tick) : fraction_between(last, first, tick),
                   theme::gold);
  const std::string left = hud::clock_text(((tick < first ? first : last) - tick) / ticks_per_second);
  canvas.text(canvas.say(tick < first ? "royale.drop.ramp" : "royale.drop.all_out", {{"time", left}}),
              below + Vec2{0, 1.75F * grid},
              {.size = 20, .weight = ui::Weight::bold, .colour = theme::text, .tabular = true}, anchor::top);
}

void draw_altimeter(Canvas& canvas, const hud::Icons& icons, const WorldView& view, float top_metres) {
  const Rect scale = Rect::around(
      canvas.bounds().centre() + Vec2{std::min(42 * grid, canvas.bounds().width / 2 - 63 * grid), 0},
      {4, 44 * grid});
  const auto point_at = [&](float metres) { return scale.at({1, fraction_between(top_metres, 0, metres)}); };
  canvas.box({scale.x - 7 * grid, scale.y - 2 * grid, 9 * grid, scale.height + 4 * grid},
             theme::ink.faded(0.4F), theme::corner);
  canvas.box(scale, theme::text.faded(0.8F));
  for (int mark = 0; mark <= altimeter_marks; ++mark) {
    const Vec2 point = scale.at({0, static_cast<float>(mark) / altimeter_marks});
    canvas.line(point, point - Vec2{mark % 5 == 0 ? 14 : 7, 0}, theme::text.faded(0.8F), 2);
  }
  const Vec2 opens = point_at(view.tables().movement.parachute_height);
  canvas.box({scale.x, opens.y, scale.width, scale.bottom() - opens.y}, theme::accent);
  icons.draw(canvas, "parachute", Rect::around(opens - Vec2{4.5F * grid, 0}, Vec2{3 * grid}), theme::accent);

  const float metres = metres_above_ground(view, 2 * top_metres);
  const Vec2 needle = point_at(metres) + Vec2{2 * grid, 0};
  hud::draw_pointer(canvas, needle, 10, 270, theme::text);
  const Rect plate = Rect::around(needle + Vec2{2.5F * grid, 0}, {17 * grid, 9 * grid}, anchor::left);
  canvas.slanted(plate, theme::glass);
  const Rect lines = plate.inset(2 * grid, 1.5F * grid);
  canvas.text(hud::metres_text(canvas, metres), lines.at(anchor::top), theme::figure, anchor::top);
  constexpr float kilometres_an_hour = 3.6F;
  canvas.text(
      canvas.say("royale.drop.speed",
                 {{"speed", std::lround(glm::length(view.character.mover.velocity) * kilometres_an_hour)}}),
      lines.at(anchor::bottom), {.size = 17, .colour = theme::muted, .tabular = true}, anchor::bottom);
}

}  // namespace

void draw_drop(Canvas& canvas, const hud::Icons& icons, const hud::Frame& frame, const Flight& flight) {
  const WorldView& view = frame.view;
  const Move move = view.character.mover.move;
  if (move == Move::freefall || move == Move::parachute) draw_altimeter(canvas, icons, view, flight.height);
  if (!view.self || view.watched != view.self) return;
  if (move == Move::ride) draw_aboard(canvas, frame, flight);
  if (move == Move::freefall) {
    const Vec2 centre = drop_prompt_point(canvas);
    hud::draw_prompt(canvas, centre, frame.labels.of(input::Action::jump), canvas.say("royale.drop.open"));
    const std::string& dive = canvas.say("royale.drop.dive");
    const Rect line = Rect::around(centre + Vec2{0, 7 * grid},
                                   hud::instruction_size(canvas, frame.labels, dive, canvas.bounds().width));
    hud::draw_ribbon(canvas, line.inset(-12 * grid, -grid / 2), theme::glass);
    hud::draw_instruction(canvas, frame.labels, dive, line.inset(-1, 0));
  }
}

}  // namespace shackle::royale
