#pragma once

#include "shackle/modes/course/server/game.hpp"
#include "shackle/modes/course/server/mode.hpp"
#include "shackle/sim/step.hpp"
#include "support/results.hpp"

namespace shackle::course {

inline Result<std::shared_ptr<const Game>> load_course(const std::vector<std::string>& settings = {}) {
  return load_game(test::must(RuleSet::load(test::must(DataFolders::locate()), "course", settings)));
}

inline const std::shared_ptr<const Game>& standard_course() {
  static const auto game = test::must(load_course());
  return game;
}

/// The standard yard, with a person in every seat. A test steers the first.
struct Practice {
  Practice() {
    mode.set_up(world);
    run();
  }

  World world{standard_course()->setting(), 1};
  CourseMode mode;
  std::vector<Command> commands{world.characters.size()};
  Command& command = commands[0];
  Character& self = world.characters[0];

  const Plan& plan() const { return mode.rules().plan(); }
  const State& state() const { return mode.rules().state; }
  const Runner& runner() const { return state().runners[0]; }
  std::size_t lesson() const {
    return runner().lesson(plan().tutorial, world.tables.physiques[self.physique].moves);
  }
  float metres_from(Vec3 point) const { return glm::distance(self.mover.position, point); }

  void run(int ticks = 1) {
    for (; ticks > 0; --ticks) {
      for (const Character& character : world.characters) mode.note_person(world.id_of(character));
      step_world(world, mode, commands);
      command.request = {};
    }
  }
  void order(Order order) {
    command.request = order.request();
    run();
  }
  void tap(Button button) {
    command.buttons.set(button);
    run();
    command.buttons.set(button, false);
    run();
  }
  void put(Vec3 feet) {
    self.mover = {};
    self.mover.position = feet;
    run();
  }
  void enter_gate(std::size_t gate) { put(plan().trial.gates[gate].ahead(0.5F).at); }
};

}  // namespace shackle::course
