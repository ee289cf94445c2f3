#include "shackle/modes/factory/view/run_result.hpp"

#include <fmt/format.h>

#include "shackle/ui/widgets.hpp"

namespace shackle::factory::screens {
namespace {

constexpr float figures_width = 104 * grid;
constexpr float best_runs_width = 50 * grid;

void draw_verdict(const Sheet& sheet, Rect area, float opened) {
  Canvas& canvas = sheet.canvas;
  const bool won = sheet.state.phase == Phase::won;
  const Colour colour = won ? theme::gold : theme::danger;
  canvas.halo(area.centre(), 0, 70 * grid, colour.faded(0.2F), colour.faded(0));
  const Rect party = area.cut_bottom(4 * grid, 2 * grid);
  const std::string title = sheet.words(won ? "factory.result_won" : "factory.result_lost");
  const TextStyle style = theme::title.in(won ? theme::gold : theme::text);
  Rect plate = area.place({(canvas.width_of(title, style) + 16 * grid) * opened, area.height});
  draw_stripes(canvas, plate.cut_top(1.5F * grid), colour, 12 * sheet.clock_seconds);
  draw_stripes(canvas, plate.cut_bottom(1.5F * grid), colour, -12 * sheet.clock_seconds);
  canvas.text(title, plate.centre(), style, anchor::centre);
  const bool hard = sheet.rules.run().difficulty == Hardness::hard;
  canvas.label(sheet.words("factory.result_party",
                           {{"difficulty", sheet.words(hard ? "factory.hard" : "factory.normal")},
                            {"count", party_size(sheet.view)}}),
               party, theme::overline.sized(20).in(theme::text), anchor::centre);
}

void draw_damage_shares(const Sheet& sheet, Rect area) {
  const Tally& tally = sheet.state.tally;
  const float damage = tally.turret_damage + tally.blaster_damage;
  const long turrets = damage > 0 ? std::lround(100 * tally.turret_damage / damage) : 0;
  const Rect bar = area.cut_bottom(1.5F * grid, grid / 2);
  sheet.canvas.box(bar, damage > 0 ? theme::accent : theme::hairline, 2);
  sheet.canvas.box(bar.left_part(static_cast<float>(turrets) / 100), turret_colour, 2);
  sheet.canvas.label(sheet.words("factory.result_turret_share", {{"share", turrets}}), area,
                     theme::strong.in(turret_colour));
  sheet.canvas.label(sheet.words("factory.result_blaster_share", {{"share", damage > 0 ? 100 - turrets : 0}}),
                     area, theme::strong.in(theme::accent), anchor::right);
}

void draw_run_figures(const Sheet& sheet, Rect area, float open_seconds) {
  constexpr std::size_t columns = 4;
  Canvas& canvas = sheet.canvas;
  const State& state = sheet.state;
  const std::array<std::pair<std::string_view, std::string>, 2 * columns> figures{{
      {"factory.result_time", hud::clock_text(to_seconds(state.ticks(state.ended)))},
      {"factory.result_days", std::to_string(state.day(state.ended, sheet.rules.run()))},
      {"factory.result_rooms",
       fmt::format("{}/{}", std::ranges::count(state.rooms, true, &RoomState::open), state.rooms.size())},
      {"factory.levers", fmt::format("{}/{}", state.levers, lever_count)},
      {"factory.result_kills", std::to_string(state.tally.kills)},
      {"factory.result_scrap", std::to_string(state.tally.scrap)},
      {"factory.result_turrets", std::to_string(state.tally.turrets)},
      {"factory.result_frenzies", std::to_string(state.tally.frenzies)},
  }};
  draw_damage_shares(sheet, area.cut_bottom(6 * grid, 2 * grid));
  const Vec2 size{(area.width + 1.5F * grid) / columns - 1.5F * grid, (area.height - 1.5F * grid) / 2};
  Rect row;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    if (index % columns == 0) row = area.cut_top(size.y, 1.5F * grid);
    const float arrived = ui::ease_out((open_seconds - 0.06F * static_cast<float>(index)) / 0.35F);
    const Rect card = row.cut_left(size.x, 1.5F * grid).moved({0, (1 - canvas.arrived(arrived)) * 3 * grid});
    const Canvas::Layer layer = canvas.faded(arrived);
    canvas.box(card, plate_colour, theme::corner);
    canvas.outline(card, theme::hairline, 1, theme::corner);
    canvas.text(figures[index].second, card.at({0.5F, 0.4F}), theme::heading.sized(50), anchor::centre);
    canvas.text(sheet.words(figures[index].first), card.at({0.5F, 0.76F}), theme::overline, anchor::centre);
  }
}

void draw_best_runs(const Sheet& sheet, const Rect& area, const Saves::Ranking& ranking) {
  Canvas& canvas = sheet.canvas;
  canvas.box(area, plate_colour, theme::corner);
  canvas.outline(area, theme::hairline, 1, theme::corner);
  Rect room = area.inset(2 * grid);
  const Rect head = room.cut_top(4 * grid, grid).inset(grid, 0);
  canvas.label(sheet.words("factory.result_best"), head, theme::heading.sized(24));
  if (ranking.place == 0U)
    canvas.label(sheet.words("factory.result_new_best"), head, theme::overline.in(theme::gold),
                 anchor::right);
  for (std::size_t place = 0; place < Saves::most_best_runs; ++place) {
    Rect row = room.cut_top(5.5F * grid, grid / 2);
    const bool own = ranking.place == place;
    canvas.box(row, own ? theme::gold.faded(0.2F) : theme::raised, theme::corner);
    row = row.inset(1.5F * grid, 0);
    const Colour colour = own ? theme::gold : theme::text;
    canvas.label(std::to_string(place + 1), row.cut_left(3.5F * grid),
                 theme::figure.sized(20).in(theme::muted));
    if (place >= ranking.best.size()) continue;
    const RunRecord& run = ranking.best[place];
    canvas.label(hud::clock_text(static_cast<float>(run.seconds)), row.cut_right(10 * grid),
                 theme::figure.sized(22).in(colour), anchor::right);
    const std::string_view loss = run.met_boss ? "factory.best_boss" : "factory.best_levers";
    canvas.label(sheet.words(run.won ? "factory.best_won" : loss, {{"count", run.levers}}), row,
                 theme::strong.sized(20).in(colour));
  }
}

}  // namespace

void RunResult::observe(bool due, float seconds) {
  open_ = due && !dismissed_;
  opening_.update(open_, seconds);
  open_seconds_ = opening_.visible() ? open_seconds_ + seconds : 0;
}

hud::Choice RunResult::draw(ui::Context& context, const Sheet& sheet) {
  if (!opening_.visible()) return hud::Choice::none;
  Canvas& canvas = sheet.canvas;
  const Canvas::Layer layer = canvas.faded(opened());
  canvas.box(canvas.bounds(), Paint::down(theme::ink.faded(0.7F), theme::ink.faded(0.92F)));
  const bool ranked = !ranking_.best.empty();
  const Vec2 size{figures_width + (ranked ? best_runs_width + 3 * grid : 0), 88 * grid};
  Rect screen = canvas.bounds();
  const Canvas::Layer fit = canvas.fitted(screen, size + 2 * theme::screen_margin);
  const float arrived = canvas.arrived(opened());
  Rect area = screen.place(size).moved({0, (1 - arrived) * 6 * grid});
  draw_verdict(sheet, area.cut_top(26 * grid, 5 * grid), arrived);
  const Rect buttons = area.cut_bottom(8 * grid, 7 * grid);
  if (ranked) draw_best_runs(sheet, area.cut_right(best_runs_width, 3 * grid), ranking_);
  draw_run_figures(sheet, area, open_seconds_);
  const Enabling enabling{context, open_ && open_seconds_ >= deaf_seconds};
  return draw_buttons(context, sheet, buttons.place({70 * grid, buttons.height}));
}

hud::Choice RunResult::draw_buttons(ui::Context& context, const Sheet& sheet, Rect row) {
  const bool in_room = sheet.frame.in_room;
  const bool first = ui::button(context, row.cut_left(34 * grid, 2 * grid),
                                sheet.words(in_room ? "factory.look_around" : "factory.play_again"),
                                ui::ButtonKind::primary);
  if (ui::button(context, row, sheet.words(in_room ? "factory.leave_room" : "factory.menu")))
    return hud::Choice::leave;
  dismissed_ |= first && in_room;
  return first && !in_room ? hud::Choice::play_again : hud::Choice::none;
}

}  // namespace shackle::factory::screens
