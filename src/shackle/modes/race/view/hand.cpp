#include "shackle/modes/race/view/hand.hpp"

#include "shackle/modes/race/view/controls.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::race {
namespace {

constexpr Vec2 card_size{14 * grid, 17 * grid};
constexpr float card_gap = 1.5F * grid;
constexpr float dealing_seconds = 0.3F;

/// From 1 at the moment to 0 a third of a second later.
float freshness(const Racer& racer, Moment moment) { return fraction_between(20, 0, racer.since[moment]); }

/// One that costs too much is dark, and fills up as the energy comes.
void draw_card(const Board& board, const CardKind& card, float energy, const Rect& area, float scale) {
  Canvas& canvas = board.canvas;
  const bool affordable = energy >= card.cost;
  const float corner = 12 * scale;
  if (affordable) {
    canvas.shadow(area.inset(-3), card.colour.faded(0.5F + 0.4F * board.canvas.pulse(board.clock_seconds, 1)),
                  14 * scale, corner);
    canvas.box(area,
               Paint::down(ui::mix(card.colour, theme::ink, 0.1F), ui::mix(card.colour, theme::ink, 0.55F)),
               corner);
  } else {
    canvas.box(area, theme::ink.faded(0.92F), corner);
    const Canvas::Layer level = canvas.clipped(Rect{area}.cut_bottom(area.height * energy / card.cost));
    canvas.box(area, card.colour.faded(0.28F), corner);
  }
  canvas.outline(area, affordable ? theme::text : theme::hairline, 3 * scale, corner);
  const Colour face = theme::text.faded(affordable ? 1 : 0.62F);
  Rect inside = area.inset(4 * scale, 20 * scale);
  board.fitted(card.label, inside.cut_bottom(26 * scale, 4 * scale), theme::strong.sized(20 * scale).in(face),
               anchor::centre);
  board.icons.draw(canvas, card.icon, inside.place(Vec2{inside.height}), face);
  board.cost(card, area.at(anchor::top_left) + 9 * scale, 17 * scale, affordable);
}

void draw_next(const Board& board, const Deck& deck, Rect area, float scale) {
  if (deck.queue.empty()) return;
  const Rect tile = area.cut_bottom(area.width, 6 * scale);
  board.canvas.box(tile.inset(-2), theme::glass, tile.width / 5);
  board.tile(board.rules.card(deck.queue[0].kind), tile);
  const std::string& next = board.words("race.track.next_card");
  const ui::TextStyle style = theme::overline.sized(17 * scale).in(theme::text);
  // White alone is lost on a pale track.
  const Rect tag = area.place({board.canvas.width_of(next, style) + 8 * scale, 22 * scale}, anchor::bottom);
  board.canvas.box(tag, theme::glass, 4 * scale);
  board.canvas.text(next, tag.centre(), style, anchor::centre);
}

void draw_active(const Board& board, const Deck& deck, Rect row) {
  for (const Card& card : deck.active) {
    if (card.state != CardState::active) continue;
    const CardKind& kind = board.rules.card(card.kind);
    const Rect area = row.cut_left(row.height, grid);
    const float left = fraction_between(0, kind.seconds, static_cast<float>(card.ticks_left) * tick_seconds);
    board.canvas.disc(area.centre(), area.width / 2, theme::ink.faded(0.8F));
    board.canvas.arc(area.centre(), area.width * 0.43F, 0, 360 * left, kind.colour, area.width * 0.11F);
    board.icons.draw(board.canvas, kind.icon, area.inset(area.width * 0.26F), theme::text);
  }
}

}  // namespace

void Hand::observe(const Racer& racer, float seconds) {
  for (std::size_t index = 0; index < hand_slots; ++index) {
    const std::optional<Card>& card = racer.deck.hand[index];
    const std::optional<std::uint8_t> kind = card ? std::optional{card->kind} : std::nullopt;
    if (kind != slots_[index].kind) slots_[index] = {kind};
    slots_[index].age_seconds += seconds;
  }
  shown_energy_ = ui::smoothed(shown_energy_, racer.energy, 0.05F, seconds);
}

void Hand::draw_energy(const Board& board, const Racer& racer, Rect bar, float scale) const {
  constexpr float most_cells = 20;
  Canvas& canvas = board.canvas;
  const float refused = freshness(racer, Moment::refused);
  const Colour colour =
      ui::mix(ui::mix(energy_colour, theme::text, freshness(racer, Moment::gleaned)), theme::danger, refused);
  if (!canvas.preferences().reduced_motion) bar.x += refused * 6 * sin_degrees(refused * 1080);
  canvas.box(bar, ui::mix(theme::ink, theme::danger, refused / 2).faded(0.82F), bar.height / 4);
  bar = bar.inset(6 * scale);
  canvas.text(std::to_string(static_cast<int>(racer.energy)), bar.cut_left(38 * scale, 4 * scale).centre(),
              theme::figure.sized(25 * scale).in(colour), anchor::centre);
  const float most = board.rules.manual().race.energy.most;
  const int cells = static_cast<int>(std::min(std::ceil(most), most_cells));
  const float width = (bar.width + 3) / static_cast<float>(cells) - 3;
  for (int index = 0; index < cells; ++index) {
    const Rect cell = bar.cut_left(width, 3);
    const float full = shown_energy_ / most * static_cast<float>(cells) - static_cast<float>(index);
    canvas.box(cell, theme::hairline, 2);
    if (full > 0.05F) canvas.box(cell.left_part(full), colour.faded(full > 0.98F ? 1 : 0.5F), 2);
  }
}

void Hand::draw(const Board& board, const Racer& racer, const input::Labels* labels, Rect area,
                float scale) const {
  const Vec2 size = card_size * scale;
  const float gap = card_gap * scale;
  draw_energy(board, racer,
              area.cut_bottom(4 * grid * scale, 3 * grid * scale).cut_left(hand_slots * (size.x + gap) - gap),
              scale);
  Rect row = area.cut_bottom(size.y, 2.5F * grid * scale);
  for (std::size_t index = 0; index < hand_slots; ++index) {
    const Rect place = row.cut_left(size.x, gap);
    if (const std::optional<Card>& card = racer.deck.hand[index]) {
      const float dealt = slots_[index].age_seconds / dealing_seconds;
      const Canvas::Layer layer = board.canvas.faded(ui::ease_out(dealt));
      draw_card(board, board.rules.card(card->kind), racer.energy,
                place.moved({0, (board.canvas.arrived(ui::ease_overshoot(dealt)) - 1) * size.y / 2}), scale);
    } else {
      board.canvas.box(place, theme::glass.faded(0.5F), 12 * scale);
    }
    if (labels != nullptr)
      ui::key_cap(board.canvas, labels->of(card_actions[index]), place.at(anchor::bottom), anchor::centre,
                  34 * scale);
  }
  draw_next(board, racer.deck, row.cut_left(7 * grid * scale), scale);
  draw_active(board, racer.deck, area.cut_bottom(8 * grid * scale));
}

}  // namespace shackle::race
