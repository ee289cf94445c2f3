// What the debug overlay is told of an enemy's mind.

#include <fmt/format.h>

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr Tick ticks_per_insight = 12;
constexpr float inspected_metres = 60;
/// As `Insight` takes them.
constexpr std::size_t longest_node_name = 64;

Jotting jotting_of(Fact fact, const ai::Blackboard& board) {
  const ai::Key entry = key(fact);
  Jotting jotting{std::string{name_of(fact)}, {}, board.place(entry)};
  const float percent = 100 * board.strength(entry);
  if (const auto* number = board.find<float>(entry)) {
    jotting.value = fmt::format("{:.1f}", *number);
  } else if (const auto* subject = board.find<ai::Subject>(entry)) {
    jotting.value = fmt::format(
        "{}, {:.0f}%", is_robot(*subject) ? fmt::format("robot {}", subject->id + 1) : "turret", percent);
  } else if (jotting.at) {
    jotting.value = fmt::format("[{:.0f}, {:.0f}], {:.0f}%", jotting.at->x, jotting.at->z, percent);
  } else {
    jotting.value = fmt::format("{:.1f} s", to_seconds(board.age(entry)));
  }
  return jotting;
}

Insight insight_into(const Run& run, const Enemy& enemy) {
  Insight insight{run.entity(enemy).serial, {}, {}, enemy.motion != Vec2{0} ? enemy.waypoint : std::nullopt};
  const auto add = [&](const std::string& name) {
    insight.active.push_back(name.substr(0, longest_node_name));
  };
  if (enemy.handle == run.boss.handle) {
    for (const ai::StateRun::Frame& frame : run.boss.mind.path)
      add(run.recipe.boss_tree.states().name(frame.state));
  }
  for (const ai::BehaviourRun::Frame& frame : enemy.behaviour.path)
    add(run.recipe.trees.nodes().name(frame.node));
  for (std::size_t index = 0; index < count_of<Fact>; ++index) {
    if (const auto fact = static_cast<Fact>(index); enemy.board.has(key(fact)))
      insight.blackboard.push_back(jotting_of(fact, enemy.board));
  }
  return insight;
}

}  // namespace

void give_insights(Run& run) {
  if (run.now() % ticks_per_insight != 0) return;
  for (std::size_t seat = 0; seat < run.robots.size(); ++seat) {
    std::optional<Insight>& insight = run.state.robots[seat].insight;
    insight.reset();
    run.robots[seat].inspects = run.robots[seat].inspects && run.is_person(ActorId{seat});
    if (!run.robots[seat].inspects) continue;
    const Character& robot = run.world.characters[seat];
    const Vec3 eye = eye_position(robot.mover, run.world.tables.body);
    const auto rank = [&](const Enemy& enemy) {
      const Vec3 middle = run.entity(enemy).middle();
      return std::tuple{glm::distance(eye, middle) < inspected_metres, run.world.sees(eye, middle),
                        glm::dot(normalized_or(middle - eye), direction_of(robot.yaw, robot.pitch))};
    };
    const auto chosen = std::ranges::max_element(run.enemies, {}, rank);
    if (chosen != run.enemies.end() && std::get<0>(rank(*chosen))) insight = insight_into(run, *chosen);
  }
}

}  // namespace shackle::factory
