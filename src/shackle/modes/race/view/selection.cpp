#include "shackle/modes/race/view/selection.hpp"

namespace shackle::race {
namespace {

constexpr float sheet_height = 53 * grid;
constexpr float widest_sheet = 124 * grid;

/// Where a character stands, as `Display::show_line_up` promises. A cursor may be between two.
Rect column_of(const Board& board, float index) {
  const Rect screen = board.canvas.bounds();
  const float width = 0.9F * screen.width / static_cast<float>(board.rules.manual().characters.size());
  return {0.05F * screen.width + index * width, 0.16F * screen.height, width, 0.405F * screen.height};
}

void draw_line_up(const Board& board) {
  const Catalogue<Persona>& characters = board.rules.manual().characters;
  for (const PersonaId id : characters.ids()) {
    Rect column = column_of(board, static_cast<float>(id.index())).inset(grid, 0);
    const std::optional<std::size_t> owner = owner_of(board.state, id);
    Rect plate = column.cut_bottom(7 * grid).place({std::min(column.width, 26 * grid), 7 * grid});
    board.canvas.box(plate, owner ? ui::mix(characters[id].colour, theme::ink, 0.35F) : theme::glass,
                     2 * theme::corner);
    plate = plate.inset(grid, grid / 2);
    if (owner) {
      board.canvas.label(board.name_of(*owner), plate.cut_bottom(2.5F * grid), theme::strong.sized(17),
                         anchor::centre);
    }
    board.canvas.label(characters[id].name, plate, theme::heading.sized(owner ? 24 : 28), anchor::centre);
  }
}

void draw_cursor(const Board& board, const Picker& picker, std::size_t player, std::size_t players) {
  const float aside = (static_cast<float>(player) - static_cast<float>(players - 1) / 2) * 6.5F * grid;
  const float bob = picker.has_chosen() ? 0 : -grid * board.canvas.pulse(board.clock_seconds, 1.2F);
  const Vec2 middle = column_of(board, picker.shown_cursor()).at(anchor::top) + Vec2{aside, 3 * grid + bob};
  const Colour colour = hud::member_colour(player);
  board.canvas.disc(middle, 3 * grid + 2, theme::ink.faded(0.8F));
  board.canvas.polygon(std::array{middle + Vec2{-15, 17}, middle + Vec2{15, 17}, middle + Vec2{0, 40}},
                       colour);
  board.canvas.disc(middle, 3 * grid, colour);
  board.canvas.text(board.words("race.player", {{"number", player + 1}}), middle,
                    theme::figure.sized(22).in(theme::ink), anchor::centre);
}

void draw_deck(const Board& board, const Persona& character, const Rect& area) {
  constexpr std::size_t least_rows = 3;
  const std::size_t rows = std::max(least_rows, (character.deck.size() + 1) / 2);
  const Vec2 pitch{(area.width + grid) / 2, area.height / static_cast<float>(rows)};
  const Catalogue<CardKind>& cards = board.rules.manual().cards;
  for (std::size_t index = 0; index < character.deck.size(); ++index) {
    const CardKind& card = cards[cards.find(character.deck[index])];
    const std::size_t row = index / 2;
    Rect cell = Rect::around(area.at(anchor::top_left) + pitch * Vec2{index % 2, row}, pitch - grid,
                             anchor::top_left);
    const bool roomy = cell.width > 40 * grid && rows == least_rows;
    const Rect tile = cell.cut_left(cell.height, grid).inset(roomy ? 0 : cell.height / 16);
    board.tile(card, tile);
    board.cost(card, tile.at(anchor::top_left) + 2.0F, tile.width / 4.5F);
    if (roomy) board.fitted(card.blurb, cell.cut_bottom(cell.height / 2), theme::small.sized(16));
    board.fitted(card.label, cell, theme::strong.sized(19));
  }
}

void draw_hints(const Board& board, const hud::LocalSeat& seat, const Picker& picker, const Rect& row) {
  using input::Control;
  const bool pad = seat.devices.using_pad();
  const input::Labels labels{seat.bindings, seat.devices};
  Vec2 pen = row.at(anchor::left);
  if (picker.has_chosen()) {
    board.prompt(labels.of(pad ? Control::pad_b : Control::escape), board.words("race.selection.change"),
                 pen);
    board.canvas.label(board.words("race.selection.ready"), row, theme::heading.sized(26).in(theme::good),
                       anchor::right);
  } else if (const std::optional<std::size_t> owner = owner_of(board.state, picker.pointed_at());
             owner && is_taken(board.rules, picker.pointed_at())) {
    board.canvas.label(board.words("race.selection.taken", {{"name", board.name_of(*owner)}}), row,
                       theme::strong.sized(19).in(theme::gold));
  } else {
    pen.x = board.prompt(labels.of(pad ? Control::pad_a : Control::space),
                         board.words("race.selection.choose"), pen);
    board.prompt("← →", board.words("race.selection.browse"), pen);
  }
}

void draw_sheet(const Board& board, const hud::LocalSeat& seat, const Picker& picker, std::size_t player,
                Rect area) {
  Canvas& canvas = board.canvas;
  const Colour colour = hud::member_colour(player);
  canvas.shadow(area, theme::ink.faded(0.4F), 3 * grid, 2 * theme::corner);
  canvas.box(area, theme::panel.faded(0.94F), 2 * theme::corner);
  canvas.outline(area, colour.faded(picker.has_chosen() ? 1 : 0.55F), 3, 2 * theme::corner);
  area = area.inset(2.5F * grid, 2 * grid);
  const std::string who = board.words(
      "race.selection.seat", {{"number", player + 1}, {"name", board.name_of(seat.view.self.index())}});
  if (seat.hold != input::Hold::held) {
    canvas.label(who, area.cut_top(4 * grid), theme::overline.in(colour), anchor::centre);
    const Canvas::Layer beat = canvas.faded(1 - 0.4F * board.canvas.pulse(board.clock_seconds, 0.8F));
    canvas.paragraph(absence_advice(board.words, seat.hold), area.inset(0, 15 * grid),
                     theme::strong.sized(26), anchor::centre);
    return;
  }
  draw_hints(board, seat, picker, area.cut_bottom(4 * grid, grid / 2));

  const Canvas::Layer turning = canvas.faded(0.3F + 0.7F * ui::ease_out(picker.seconds_since_move() / 0.25F));
  const Persona& character = board.rules.manual().characters[picker.pointed_at()];
  Rect head = area.cut_top(9 * grid, grid);
  board.portrait(picker.pointed_at(), head.cut_left(9 * grid, 2 * grid).centre(), 4.5F * grid);
  canvas.label(who, head.cut_top(3 * grid), theme::overline.in(colour));
  canvas.label(character.name, head, theme::heading.sized(38));
  canvas.paragraph(character.description, area.cut_top(7 * grid, grid),
                   theme::body.sized(area.width > 46 * grid ? 19 : 17));
  canvas.label(
      board.words(character.shuffle ? "race.selection.deck_shuffled" : "race.selection.deck_ordered"),
      area.cut_top(2 * grid, 1.5F * grid), theme::overline.sized(14));
  draw_deck(board, character, area);
}

void read_pointer(ui::Context& context, const Board& board, const hud::LocalSeat& seat, Picker& picker) {
  if (!context.enabled()) return;
  const bool clicked = seat.devices.pressed(input::Control::mouse_left);
  if (!clicked && seat.devices.motion() == Vec2{0}) return;
  for (const PersonaId id : board.rules.manual().characters.ids()) {
    if (column_of(board, static_cast<float>(id.index())).contains(context.pointer()))
      picker.point_at(id, clicked);
  }
}

}  // namespace

void draw_selection(ui::Context& context, const Board& board, const hud::SplitFrame& frame,
                    std::span<Picker> pickers) {
  Canvas& canvas = board.canvas;
  const bool plays = static_cast<bool>(board.view.self);
  Rect room = hud::safe_area(canvas);
  canvas.box(canvas.bounds().cut_top(24 * grid), Paint::down(theme::ink.faded(0.6F), theme::ink.faded(0)));
  const Rect head = room.cut_top(8 * grid);
  canvas.label(board.words(plays ? "race.selection.title" : "race.selection.watching"), head,
               theme::heading.sized(52).shadowed(), anchor::centre);
  canvas.label(race_title(board.words, board.rules), room.cut_top(3 * grid),
               theme::overline.sized(20).in(theme::text).shadowed(), anchor::centre);
  if (const std::optional<float> left = board.seconds_left())
    canvas.label(hud::clock_text(*left), head, theme::figure.sized(44).in(theme::gold).shadowed(),
                 anchor::right);
  draw_line_up(board);

  const auto count = static_cast<float>(frame.seats.size());
  const float width = std::min(widest_sheet, (room.width + 2 * grid) / count - 2 * grid);
  Rect row = room.place({count * (width + 2 * grid) - 2 * grid, sheet_height}, anchor::bottom);
  for (std::size_t player = 0; player < frame.seats.size(); ++player) {
    const hud::LocalSeat& seat = frame.seats[player];
    const float risen = ui::ease_out((board.seconds_in_phase() - 0.06F * static_cast<float>(player)) / 0.4F);
    const Rect sheet = row.cut_left(width, 2 * grid).moved({0, (1 - canvas.arrived(risen)) * sheet_height});
    if (!seat.view.self) continue;
    draw_sheet(board, seat, pickers[player], player, sheet);
    if (seat.hold != input::Hold::held) continue;
    read_pointer(context, board, seat, pickers[player]);
    draw_cursor(board, pickers[player], player, frame.seats.size());
  }
}

}  // namespace shackle::race
