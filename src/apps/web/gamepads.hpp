#pragma once

#include "shackle/input/couch.hpp"

namespace shackle::web {

/// A browser has no events for gamepads, so this compares each with how it was.
class Gamepads {
 public:
  void poll(input::Couch& couch);

 private:
  static constexpr std::size_t most_pads = 8;
  static constexpr std::size_t button_count = 17;

  struct State {
    std::array<float, button_count> buttons{};
    EnumArray<input::Stick, Vec2> sticks{};
  };

  static void feed(const State& before, const State& now, input::Devices& devices);

  std::array<std::optional<State>, most_pads> pads_;  ///< By the browser's index.
};

}  // namespace shackle::web
