#include "shackle/modes/race/view/board.hpp"

#include <fmt/format.h>

#include "shackle/ui/widgets.hpp"

namespace shackle::race {

std::optional<std::size_t> watched_racer(const WorldView& view) {
  const State& state = rules_of(view).state;
  const std::size_t seat = view.watched.index();
  if (!view.watched || seat >= state.racers.size() || !state.racers[seat].present) return std::nullopt;
  return seat;
}

std::vector<std::size_t> racers_by(const State& state, int (State::*rank)(std::size_t) const) {
  std::vector<std::size_t> seats;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    if (state.racers[seat].present) seats.push_back(seat);
  }
  std::ranges::sort(seats, {}, [&](std::size_t seat) { return (state.*rank)(seat); });
  return seats;
}

const std::string& ordinal_ending(const ui::Words& words, int place) {
  constexpr auto places = names("first", "second", "third", "fourth");
  return words.among("race.ending", places[static_cast<std::size_t>(std::clamp(place, 1, 4) - 1)]);
}

std::string ordinal(const ui::Words& words, int place) {
  return std::to_string(place) + ordinal_ending(words, place);
}

Colour place_colour(int place) {
  constexpr std::array colours{theme::gold, Colour::rgb(0xE4ECF5), Colour::rgb(0xF5A263),
                               Colour::rgb(0xA9C0E8)};
  return colours[static_cast<std::size_t>(std::clamp(place, 1, 4) - 1)];
}

std::string race_time(Tick ticks) {
  const int seconds = ticks / ticks_per_second;
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                     ticks % ticks_per_second * 100 / ticks_per_second);
}

std::string race_title(const ui::Words& words, const Rules& rules) {
  const std::size_t races = rules.plan().venues.size();
  if (races == 1) return rules.venue().label;
  return words("race.title",
               {{"race", rules.state.race + 1}, {"races", races}, {"track", rules.venue().label}});
}

const std::string& absence_advice(const ui::Words& words, input::Hold hold) {
  return words(hold == input::Hold::unplugged ? "race.unplugged" : "race.vacant");
}

Colour Board::colour_of(std::size_t seat) const {
  const PersonaId persona = state.racers[seat].persona;
  return persona ? rules.manual().characters[persona].colour : theme::muted;
}

std::optional<float> Board::seconds_left() const {
  if (!state.ends) return std::nullopt;
  return std::max(0.0F, static_cast<float>(*state.ends) - view.tick) * tick_seconds;
}

void Board::portrait(PersonaId persona, Vec2 centre, float radius) const {
  canvas.disc(centre, radius + 2, theme::ink.faded(0.85F));
  if (!persona) return;
  const Persona& character = rules.manual().characters[persona];
  canvas.disc(centre, radius, Paint::down(character.colour, ui::mix(character.colour, theme::ink, 0.3F)));
  icons.draw(canvas, character.icon, Rect::around(centre, Vec2{1.36F * radius}), theme::text);
}

void Board::tile(const CardKind& card, const Rect& area) const {
  canvas.box(area,
             Paint::down(ui::mix(card.colour, theme::ink, 0.15F), ui::mix(card.colour, theme::ink, 0.45F)),
             area.width / 5);
  icons.draw(canvas, card.icon, area.inset(area.width * 0.17F), theme::text);
}

void Board::cost(const CardKind& card, Vec2 centre, float radius, bool affordable) const {
  canvas.disc(centre, radius + 2, theme::ink);
  canvas.disc(centre, radius, affordable ? energy_colour : ui::mix(energy_colour, theme::ink, 0.75F));
  canvas.text(fmt::format("{:.3g}", card.cost), centre,
              theme::figure.sized(1.4F * radius).in(affordable ? theme::ink : theme::text), anchor::centre);
}

void Board::fitted(std::string_view text, const Rect& area, const ui::TextStyle& style, Vec2 where) const {
  const float share = 0.96F * area.width / std::max(1.0F, canvas.width_of(text, style));
  canvas.label(text, area, style.sized(style.size * std::clamp(share, 0.65F, 1.0F)), where);
}

float Board::prompt(std::string_view key, std::string_view deed, Vec2 left, float height) const {
  left.x = ui::key_cap(canvas, key, left, anchor::left, height).right() + grid;
  return canvas.text(deed, left, theme::strong.sized(0.68F * height).shadowed()).right() + 2.5F * grid;
}

}  // namespace shackle::race
