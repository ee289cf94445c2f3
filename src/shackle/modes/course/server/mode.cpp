#include "shackle/modes/course/server/mode.hpp"

#include <algorithm>

#include "shackle/modes/course/server/progress.hpp"

namespace shackle::course {

void CourseMode::set_up(World& world) {
  const Status adopted = rules_.adopt({&world.tables, &world.level, &world.collision});
  SHACKLE_ASSERT(static_cast<bool>(adopted));
  people_.resize(world.characters.size());
  ordered_.resize(world.characters.size());
  for (Character& character : world.characters) {
    character.immortal = true;
    obey(Order::go(Activity::trial), character, rules_.state.runners[character.team], rules_.plan(),
         world.tables);
  }
  if (rules_.plan().offers(Activity::range)) rack_.restock(world, rules_.plan().range);
}

void CourseMode::before_step(World& world) {
  const auto first_body = static_cast<std::size_t>(world.characters[0].physique);
  for (std::size_t seat = 0; seat < people_.size(); ++seat) {
    Character& character = world.characters[seat];
    Runner& runner = rules_.state.runners[seat];
    const bool person = people_[seat];
    people_[seat] = false;
    // Bots take the bodies by turns, so that there is one to follow on every route.
    if (world.tick == 0 && !person)
      set_physique(character, static_cast<Physique>((first_body + seat) % count_of<Physique>), world.tables);
    if (person == runner.person) continue;
    // Nobody inherits a time from whoever had the seat.
    runner = {};
    runner.person = person;
    obey(Order::go(person && rules_.plan().offers(Activity::hub) ? Activity::hub : Activity::trial),
         character, runner, rules_.plan(), world.tables);
  }
}

void CourseMode::note_commands(const World& world, std::span<const Command> commands) {
  for (std::size_t seat = 0; seat < commands.size(); ++seat) {
    const Runner& runner = rules_.state.runners[seat];
    const auto order = order_for(world.characters[seat], commands[seat], runner, rules_.plan());
    if (!order) continue;
    // The character obeys in the step itself, where a client predicts it.
    Character character = world.characters[seat];
    obey(*order, character, ordered_[seat].emplace(runner), rules_.plan(), world.tables);
  }
}

void CourseMode::after_step(World& world) {
  for (std::size_t seat = 0; seat < ordered_.size(); ++seat) {
    Runner& runner = rules_.state.runners[seat];
    if (std::optional<Runner> ordered = std::exchange(ordered_[seat], std::nullopt))
      runner = *std::move(ordered);
    if (runner.activity == Activity::trial)
      time_run(runner, world.characters[seat], rules_.plan().trial, world.tick);
    if (runner.activity == Activity::tutorial) teach(runner, ActorId{seat}, rules_.plan(), world);
  }
  score_shots(world, rules_.plan().range, rules_.state);
  if (rules_.plan().offers(Activity::range)) rack_.restock(world, rules_.plan().range);
  if (!outcome_) finish_if_all_have(world);
}

void CourseMode::finish_if_all_have(World& world) {
  const std::vector<Runner>& runners = rules_.state.runners;
  if (std::ranges::any_of(runners, [](const Runner& runner) { return runner.person || !runner.last_finish; }))
    return;
  const auto time_of = [](const Runner& runner) {
    return runner.last_finish ? runner.last_finish->splits.back() : 0;
  };
  const Tick fastest = time_of(*std::ranges::min_element(runners, {}, time_of));
  outcome_ = Outcome{};
  for (std::size_t seat = 0; seat < runners.size(); ++seat) {
    if (time_of(runners[seat]) == fastest) outcome_->winners.emplace_back(seat);
  }
  world.announce(MatchEndEvent{outcome_->winners});
}

}  // namespace shackle::course
