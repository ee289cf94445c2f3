#include "shackle/modes/race/view/guidance.hpp"

#include <algorithm>
#include <cmath>

#include "shackle/modes/race/view/board.hpp"

namespace shackle::race {
namespace {

/// The start has its own words.
constexpr float started_seconds = 1.5F;
constexpr float rolling_speed = 6;
constexpr float under_way_seconds = 40;

}  // namespace

hud::Hints hints_of(const hud::LocalSeat& seat) {
  const Rules& rules = rules_of(seat.view);
  const State& state = rules.state;
  const std::optional<std::size_t> own = watched_racer(seat.view);
  const float seconds = to_seconds(state.tick - state.began);
  if (!own || state.phase != Phase::racing || !state.racers[*own].racing() || seconds < started_seconds)
    return {};
  const Racer& racer = state.racers[*own];
  const bool affordable = std::ranges::any_of(racer.deck.hand, [&](const std::optional<Card>& card) {
    return card && rules.card(card->kind).cost <= racer.energy;
  });
  const bool rolling = glm::length(racer.ball.velocity) > rolling_speed;
  const bool on_pad = seat.devices.using_pad();
  return {
      .list =
          {
              {.key = on_pad ? "hints.race.roll_pad" : "hints.race.roll", .due = !rolling, .done = rolling},
              {.key = on_pad ? "hints.race.brake_pad" : "hints.race.brake",
               .due = racer.safe > 0,
               .urgent = true},
              {.key = "hints.race.card", .due = affordable, .done = !racer.deck.active.empty()},
              {.key = "hints.race.energy", .due = !affordable},
              {.key = "hints.race.standings", .due = seconds > under_way_seconds},
          },
      // Under the name plate.
      .where = anchor::top_left,
      .clearance = 9 * grid};
}

hud::Standings standings_of(const WorldView& view, const ui::Words& words) {
  const Rules& rules = rules_of(view);
  const State& state = rules.state;
  hud::Standings standings{.summary = race_title(words, rules),
                           .columns = {{words("guide.race.character"), 18 * grid},
                                       {words("guide.race.gap"), 14 * grid},
                                       {words("guide.race.points"), 11 * grid}}};
  for (const std::size_t seat : racers_by(state, &State::position_of)) {
    const Racer& racer = state.racers[seat];
    const long metres = std::lround(state.leading_metres() - racer.headway.along);
    std::string gap = metres > 0 ? words("guide.race.metres", {{"metres", metres}}) : "–";
    if (racer.finish && racer.finish->ticks) gap = race_time(*racer.finish->ticks);
    const std::string character = racer.persona ? rules.manual().characters[racer.persona].name : "–";
    standings.sides.push_back(
        {state.position_of(seat), {{ActorId{seat}, {character, gap, std::to_string(racer.points)}}}});
  }
  return standings;
}

}  // namespace shackle::race
