#include "shackle/modes/course/server/progress.hpp"

#include <algorithm>

#include "shackle/modes/course/shared/orders.hpp"

namespace shackle::course {
namespace {

bool did_lesson(const Lesson& lesson, const Spot& station, ActorId actor, const World& world) {
  const Character& character = world[actor];
  const Manner manner = character.held.has(Button::parkour) ? Manner::button : Manner::hand;
  if (lesson.manner != Manner::any && lesson.manner != manner) return false;
  if (lesson.goal) return lesson.goal->contains(station.transform().to_local(character.mover.position));
  return std::ranges::any_of(world.events, [&](const Event& event) {
    const auto* traversal = event.as<TraversalEvent>();
    return traversal != nullptr && traversal->actor == actor && traversal->move == lesson.move;
  });
}

}  // namespace

void time_run(Runner& runner, const Character& character, const Trial& trial, Tick tick) {
  if (!trial.in_gate(runner.next_gate(), character.mover.position)) return;
  if (!runner.run) {
    runner.run = Run{character.physique, tick, {}};
    return;
  }
  runner.run->splits.push_back(tick - runner.run->started);
  if (runner.next_gate() == trial.gates.size()) runner.last_finish = std::exchange(runner.run, std::nullopt);
}

void teach(Runner& runner, ActorId actor, const Plan& plan, World& world) {
  const Tutorial& tutorial = plan.tutorial;
  Character& character = world[actor];
  const std::optional<std::size_t> station = tutorial.station_of(character.mover.position);
  if (!station) return;
  const Traversals& moves = world.tables.physiques[character.physique].moves;
  const std::size_t due = runner.lesson(tutorial, moves);
  const bool is_lesson = *station < tutorial.lessons.size();
  if (*station == due) {
    if (is_lesson && did_lesson(tutorial.lessons[due], tutorial.station_at(due), actor, world))
      runner.passed.add(due);
  } else if (*station > due || !tutorial.lessons[*station].suits(moves)) {
    if (*station > due) ++runner.setbacks;
    obey({Order::Verb::back}, character, runner, plan, world.tables);
  }
}

}  // namespace shackle::course
