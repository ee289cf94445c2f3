#include "shackle/modes/course/view/guidance.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include <fmt/format.h>

#include "shackle/modes/course/view/look.hpp"

namespace shackle::course {

hud::Hints hints_of(const WorldView& view) {
  const Runner& runner = watched_runner(view);
  const Character& character = view.character;
  const bool in_hub = runner.activity == Activity::hub;
  const bool on_trial = runner.activity == Activity::trial;
  const bool on_range = runner.activity == Activity::range;
  const bool armed = bool{character.inventory.in_hand()};
  return {.list = {
              {.key = "hints.course.move", .due = in_hub, .done = !in_hub},
              {.key = "hints.course.gates", .due = in_hub, .done = !in_hub},
              {.key = "hints.course.trial", .due = on_trial && !runner.run, .done = runner.next_gate() > 1},
              {.key = "hints.course.weapon", .due = on_range && !armed, .done = on_range && armed},
              {.key = "hints.course.shoot", .due = on_range && armed, .done = runner.tally.hits > 0},
              {.key = "hints.course.bodies", .due = !runner.run && runner.last_finish},
          }};
}

hud::Standings standings_of(const WorldView& view, const ui::Words& words) {
  const Rules& rules = rules_of(view);
  const std::vector<Runner>& runners = rules.state.runners;
  const auto finish_of = [&](std::size_t seat) {
    const std::optional<Run>& run = runners[seat].last_finish;
    return run && !run->splits.empty() ? run->splits.back() : std::numeric_limits<Tick>::max();
  };
  std::vector<std::size_t> seats;
  for (std::size_t seat = 0; seat < std::min(view.players.size(), runners.size()); ++seat) {
    if (!view.players[seat].name.empty()) seats.push_back(seat);
  }
  std::ranges::stable_sort(seats, {}, finish_of);

  hud::Standings standings{.summary = words("course.scoreboard.summary"),
                           .columns = {{words("course.scoreboard.lessons"), 11 * grid},
                                       {words("course.range.downs"), 18 * grid},
                                       {words("course.body"), 13 * grid},
                                       {words("course.scoreboard.time"), 14 * grid}}};
  for (const std::size_t seat : seats) {
    const Runner& runner = runners[seat];
    const std::optional<Run>& run = runner.last_finish;
    const bool timed = run && !run->splits.empty();
    hud::Standings::Row row{
        ActorId{seat},
        {fmt::format("{}/{}", std::popcount(runner.passed.bits), rules.plan().tutorial.lessons.size()),
         std::to_string(runner.tally.downs), timed ? words.among("course.bodies", run->physique) : "–",
         timed ? time_text(run->splits.back()) : "–"}};
    standings.sides.push_back({timed ? static_cast<int>(standings.sides.size()) + 1 : 0, {std::move(row)}});
  }
  return standings;
}

}  // namespace shackle::course
