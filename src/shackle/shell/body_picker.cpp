#include "shackle/shell/body_picker.hpp"

#include <fmt/format.h>

#include "shackle/hud/style.hpp"
#include "shackle/input/control.hpp"
#include "shackle/movement/openings.hpp"
#include "shackle/shell/page.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr Vec2 card_size{30 * grid, 37 * grid};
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
  canvas.text(titled(name_of(move)), cell.at(ui::anchor::left), small.in(colour));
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
  canvas.label(name_of(physique), room.cut_top(4.5F * grid, grid),
               heading.sized(32).in(chosen ? accent : text));

  const Colour colour = chosen ? accent : muted;
  const auto next_measure = [&] { return room.cut_top(5 * grid, 1.5F * grid); };
  draw_measure(canvas, next_measure(), "Health", std::to_string(hud::shown_health(sheet.health)),
               share_of_best(&BodySheet::health), colour);
  draw_measure(canvas, next_measure(), "Speed", fmt::format("{:.1f} m/s", sheet.sprint_speed),
               share_of_best(&BodySheet::sprint_speed), colour);
  draw_measure(canvas, next_measure(), "Climbs", fmt::format("{:.1f} m", sheet.climb_metres),
               share_of_best(&BodySheet::climb_metres), colour);

  ui::Rect row;
  for (const Traversal move : input::all<Traversal>()) {
    const bool starts_row = static_cast<std::size_t>(move) % 2 == 0;
    if (starts_row) row = room.cut_top(4 * grid);
    draw_move(canvas, starts_row ? row.cut_left(row.width * 0.44F) : row, move, sheet.moves[move]);
  }
}

void draw_picker_heading(ui::Canvas& canvas, ui::Rect row) {
  canvas.label("Your body", row, overline.sized(20).in(text).shadowed());
  for (const float way : {1.0F, -1.0F}) {
    const ui::Rect key = row.cut_right(row.height, grid / 2);
    const Vec2 middle = key.centre();
    canvas.box(key, text, corner);
    canvas.polygon(
        std::array{middle + Vec2{6 * way, 0}, middle + Vec2{-4 * way, -7}, middle + Vec2{-4 * way, 7}}, ink);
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

bool body_picker(ui::Context& context, const BodySheets& sheets, Physique& chosen, float openness) {
  constexpr int count = count_of<Physique>;
  const Physique before = chosen;
  if (context.enabled()) {
    const int step = int{context.input().right} - int{context.input().left};
    chosen = static_cast<Physique>((static_cast<int>(chosen) + step + count) % count);
  }

  ui::Canvas& canvas = context.canvas();
  // A narrow window has no room for the cards beside the logo.
  const float drop = canvas.bounds().width < 214 * grid ? 21 * grid : 0;
  ui::Rect row = canvas.bounds()
                     .inset(14 * grid, 12 * grid + drop)
                     .place({count * (card_size.x + card_gap) - card_gap, card_size.y}, ui::anchor::top_right)
                     .moved({0, (openness - 1) * 6 * grid});
  draw_picker_heading(canvas, ui::Rect::around(row.at(ui::anchor::top_left) - Vec2{0, card_gap},
                                               {row.width, 4 * grid}, ui::anchor::bottom_left));
  for (const Physique physique : input::all<Physique>()) {
    const ui::Rect card = row.cut_left(card_size.x, card_gap);
    const ui::Interaction touch = context.control(name_of(physique), card, {.pointer_only = true});
    if (touch.clicked) chosen = physique;
    draw_card(canvas, card, sheets, physique, physique == chosen, touch.highlight);
  }
  return chosen != before;
}

}  // namespace shackle::shell
