#include "shackle/shell/game_pages.hpp"

#include "shackle/shell/menu_variants.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr float poster_width = 42 * grid;
constexpr std::size_t guide_rows = 10;

void draw_poster(ui::Context& context, ui::Rect column, const MenuGame& game) {
  ui::Canvas& canvas = context.canvas();
  game.emblem(canvas, column.cut_top(poster_width, 2 * grid), emblem_seconds(context));
  canvas.paragraph(canvas.words().among("menu.about", game.name), column, body.sized(20));
}

void draw_guide_column(ui::Canvas& canvas, ui::Rect column, std::span<const ControlLine> lines,
                       const input::Labels& labels) {
  constexpr float cell_width = 17 * grid;
  if (lines.empty()) return;
  ui::Rect head = column.cut_top(4 * grid, grid / 2).inset(grid, 0);
  for (const std::string_view device : {"controls.gamepad", "controls.keys"})
    canvas.label(canvas.say(device), head.cut_right(cell_width), overline, ui::anchor::centre);
  for (const ControlLine& line : lines) {
    ui::Rect row = column.cut_top(6 * grid, grid / 2);
    canvas.box(row, raised, corner);
    row = row.inset(grid, 0);
    for (const bool on_pad : {true, false}) {
      const ui::Rect cell = row.cut_right(cell_width);
      const std::string label = control_label(line, labels, canvas.words(), on_pad);
      if (label.empty()) {
        canvas.box(cell.place({2 * grid, 2}), hairline);
      } else {
        ui::key_cap(canvas, label, cell.centre(), ui::anchor::centre);
      }
    }
    canvas.label(canvas.say(line.purpose), row.inset(grid, 0), body.sized(20));
  }
}

/// As many of the first as the row has room for.
void draw_control_hints(ui::Canvas& canvas, ui::Rect row, std::span<const ControlLine> lines,
                        const input::Labels& labels, bool on_pad) {
  constexpr std::size_t most_hints = 5;
  for (const ControlLine& line : lines.first(std::min(lines.size(), most_hints))) {
    const std::string key = control_label(line, labels, canvas.words(), on_pad);
    const std::string& purpose = canvas.say(line.purpose);
    const float width = ui::key_cap_width(canvas, key) + 1.5F * grid + canvas.width_of(purpose, body);
    if (key.empty() || width > row.width) continue;
    const ui::Rect hint = row.cut_left(width, 4 * grid);
    ui::key_cap(canvas, key, hint.at(ui::anchor::left));
    canvas.text(purpose, hint.at(ui::anchor::right), body, ui::anchor::right);
  }
}

}  // namespace

Choice game_page(ui::Context& context, const GameForm& form, const BodySheets& bodies, Physique& body,
                 float openness) {
  const MenuGame& game = form.game;
  const float options_height = rows_height(game.rows + (has_variants(game) ? 1.0F : 0.0F));
  const float needed = options_height + (game.has_bodies ? body_picker_size.y + 2 * grid : 0);
  const Vec2 size{poster_width + 4 * grid + body_picker_size.x,
                  std::max(needed, poster_width + 20 * grid) + row_height + 2 * grid};
  ui::Rect room = dialog(context, game.title_in(context.canvas().words()), size, openness, game.colour);
  ui::Rect options = room;
  options.cut_bottom(row_height, 2 * grid);
  draw_poster(context, options.cut_left(poster_width, 4 * grid), game);
  game.options(context, options.cut_top(options_height, 2 * grid), form);
  if (game.has_bodies) body_picker(context, options.cut_top(body_picker_size.y), bodies, body);
  return foot_buttons(context, room, context.canvas().say("menu.play"), Choice::play_game,
                      ui::ButtonKind::primary);
}

Choice guide_page(ui::Context& context, std::span<const MenuGame> games, const input::Bindings& bindings,
                  const input::Devices& devices, std::size_t& shown, float openness) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect room =
      dialog(context, canvas.say("controls.title"), {1240, 90 * grid}, openness, games[shown].colour);
  std::vector<std::string> titles;
  for (const MenuGame& game : games) titles.push_back(game.title_in(canvas.words()));
  tab_row(context, devices, room.cut_top(row_height, 2 * grid), titles, shown, {games[shown].colour});
  const Choice choice =
      foot_buttons(context, room, canvas.say("controls.change"), Choice::rebind, ui::ButtonKind::normal);

  const std::span<const ControlLine> lines = games[shown].controls;
  const std::size_t on_left = std::min(guide_rows, (lines.size() + 1) / 2);
  const input::Labels labels{bindings, devices};
  draw_guide_column(canvas, room.cut_left(room.width / 2 - grid, 2 * grid), lines.first(on_left), labels);
  draw_guide_column(canvas, room, lines.subspan(on_left), labels);
  return choice;
}

Choice loading_page(ui::Context& context, const Waiting& waiting, const MenuGame* game,
                    const input::Bindings& bindings, const input::Devices& devices) {
  ui::Canvas& canvas = context.canvas();
  const ui::Rect screen = canvas.bounds();
  canvas.box(screen, ui::Paint::down(ink.faded(0.45F), ink.faded(0.95F)));
  ui::Rect room = screen.inset(14 * grid, 10 * grid);
  draw_logo(canvas, room.cut_top(7 * grid).at(ui::anchor::bottom_left), 64);
  const ui::Rect hints = room.cut_bottom(4 * grid, 4 * grid);
  draw_waiting_bar(context, room.cut_bottom(grid, 3 * grid), waiting);
  ui::Rect line = room.cut_bottom(row_height, 6 * grid);
  // The only button has the focus, so a second press of what started the loading would otherwise end it.
  const bool cancelled =
      back_button(context, line.cut_right(22 * grid, 2 * grid), canvas.say("menu.cancel")) &&
      !context.input().accept;
  canvas.label(waiting_text(canvas.words(), waiting), line, heading.sized(30));

  if (game != nullptr) {
    ui::Rect poster = room.cut_bottom(poster_width);
    game->emblem(canvas, poster.cut_left(poster_width, 5 * grid), emblem_seconds(context));
    canvas.paragraph(canvas.words().among("menu.about", game->name),
                     poster.cut_bottom(16 * grid, 2 * grid).cut_left(100 * grid), body.sized(26).shadowed());
    canvas.label(game->title_in(canvas.words()), poster, title.sized(72).in(game->colour).shadowed(),
                 ui::anchor::bottom_left);
    draw_control_hints(canvas, hints, game->controls, {bindings, devices}, devices.using_pad());
  }
  return cancelled ? Choice::leave : Choice::none;
}

}  // namespace shackle::shell
