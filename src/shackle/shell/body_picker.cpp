#include "shackle/shell/body_picker.hpp"

#include <fmt/format.h>

#include "shackle/hud/style.hpp"
#include "shackle/input/control.hpp"
#include "shackle/movement/openings.hpp"
#include "shackle/shell/page.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr float card_gap = 1.5F * grid;

/// A figure, over a bar that compares it with the best body's.
void draw_measure(ui::Canvas& canvas, ui::Rect row, std::string_view name, std::string_view reading,
                  float share, Colour colour) {
  const ui::Rect bar = row.cut_bottom(0.75F * grid, grid / 4);
  canvas.label(name, row, overline);
  canvas.label(reading, row, strong, ui::anchor::right);
  canvas.box(bar, hairline, bar.height / 2);
  canvas.box(bar.left_part(share), colour, bar.height / 2);
}

/// A tick or a cross, so that it does not rest on colour.
void draw_move(ui::Canvas& canvas, ui::Rect cell, Traversal move, bool allowed) {
  const Vec2 mark = cell.cut_left(1.5F * grid, 0.75F * grid).centre();
  const Colour colour = allowed ? text : muted.faded(0.55F);
  if (allowed) {
    canvas.polyline(std::array{mark + Vec2{-6, 0}, mark + Vec2{-2, 5}, mark + Vec2{6, -5}}, good, 2.5F);
  } else {
    for (const Vec2 arm : {Vec2{4, 4}, Vec2{4, -4}}) canvas.line(mark - arm, mark + arm, colour, 2);
  }
  canvas.text(canvas.words().among("menu.move", move), cell.at(ui::anchor::left), small.in(colour));
}

void draw_card(ui::Canvas& canvas, ui::Rect card, const BodySheets& sheets, Physique physique, bool chosen,
               float highlight) {
  const BodySheet& sheet = sheets[physique];
  const auto share_of_best = [&](float BodySheet::* measure) {
    const float best = std::ranges::max(sheets.values, {}, measure).*measure;
    return best > 0 ? sheet.*measure / best : 0;
  };
  canvas.box(card, ink.faded(chosen ? 0.95F : 0.85F), corner);
  canvas.outline(card, chosen ? accent : ui::mix(hairline, text, highlight), chosen ? 3 : 1.5F, corner);
  ui::Rect room = card.inset(2.25F * grid, 2 * grid);
  canvas.label(canvas.words().among("menu.body", physique), room.cut_top(4.5F * grid, grid),
               heading.sized(32).in(chosen ? accent : text));

  const Colour colour = chosen ? accent : muted;
  const auto next_measure = [&] { return room.cut_top(5 * grid, 1.5F * grid); };
  draw_measure(canvas, next_measure(), canvas.say("menu.measure.health"),
               std::to_string(hud::shown_health(sheet.health)), share_of_best(&BodySheet::health), colour);
  draw_measure(
      canvas, next_measure(), canvas.say("menu.measure.speed"),
      canvas.say("menu.measure.speed_reading", {{"value", fmt::format("{:.1f}", sheet.sprint_speed)}}),
      share_of_best(&BodySheet::sprint_speed), colour);
  draw_measure(
      canvas, next_measure(), canvas.say("menu.measure.climb"),
      canvas.say("menu.measure.climb_reading", {{"value", fmt::format("{:.1f}", sheet.climb_metres)}}),
      share_of_best(&BodySheet::climb_metres), colour);

  ui::Rect row;
  for (const Traversal move : input::all<Traversal>()) {
    const bool starts_row = static_cast<std::size_t>(move) % 2 == 0;
    if (starts_row) row = room.cut_top(4 * grid);
    draw_move(canvas, starts_row ? row.cut_left(row.width * 0.44F) : row, move, sheet.moves[move]);
  }
}

}  // namespace

BodySheets body_sheets(const Tables& tables) {
  BodySheets sheets;
  for (const Physique physique : input::all<Physique>()) {
    const PhysiqueTraits& traits = tables.physiques[physique];
    sheets[physique] = {.health = tables.full_health(physique),
                        .sprint_speed = tables.movement.sprint_speed * traits.speed_share,
                        .climb_metres = highest_ledge(traits.moves, tables.body, tables.movement.parkour),
                        .moves = traits.moves};
  }
  return sheets;
}

void body_picker(ui::Context& context, ui::Rect area, const BodySheets& sheets, Physique& chosen) {
  constexpr int count = count_of<Physique>;
  ui::Canvas& canvas = context.canvas();
  const std::string& name = canvas.say("menu.your_body");
  const ui::Rect head = area.cut_top(4 * grid, grid);
  const ui::Interaction picker = context.control(name, area, {.takes_sideways = true});
  const int step = picker.accepted ? 1 : picker.step;
  chosen = static_cast<Physique>((static_cast<int>(chosen) + step + count) % count);
  canvas.label(name, head, overline.in(ui::mix(muted, text, picker.highlight)));
  canvas.outline(area.inset(-5), text.faded(picker.highlight), 2, corner + 5);

  const float width = (area.width + card_gap) / count - card_gap;
  for (const Physique physique : input::all<Physique>()) {
    const ui::Rect card = area.cut_left(width, card_gap);
    const bool pointed_at = picker.focused && !context.input().on_pad && card.contains(context.pointer());
    if (picker.clicked && card.contains(context.pointer())) chosen = physique;
    draw_card(canvas, card, sheets, physique, physique == chosen, pointed_at ? 1 : 0);
  }
}

}  // namespace shackle::shell
