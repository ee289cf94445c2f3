#include "shackle/input/actions.hpp"

namespace shackle::input {
namespace {

constexpr float degrees_per_count = 0.1F;
/// Yaw and pitch a second, with the stick at its edge.
constexpr Vec2 stick_degrees_per_second{240, 150};

int count_presses(const BoundControls& controls, const Devices& devices) {
  int count = 0;
  for (const Control control : controls)
    count += static_cast<int>(std::ranges::count(devices.presses(), control));
  return count;
}

}  // namespace

bool held(const Bindings& bindings, const Devices& devices, Action action) {
  return std::ranges::any_of(bindings[action], [&](Control control) { return devices.held(control); });
}

bool pressed(const Bindings& bindings, const Devices& devices, Action action) {
  return count_presses(bindings[action], devices) > 0;
}

Vec2 movement(const Bindings& bindings, const Devices& devices) {
  const auto push = [&](Action action) {
    return held(bindings, devices, action) || pressed(bindings, devices, action) ? 1.0F : 0.0F;
  };
  const Vec2 keys{push(Action::right) - push(Action::left), push(Action::forward) - push(Action::back)};
  const Vec2 sum = keys + devices.stick(Stick::left);
  return sum / std::max(1.0F, glm::length(sum));
}

Vec2 turn(const LookSettings& settings, const Devices& devices, float seconds) {
  // Squaring the stick's length leaves most of its travel for fine aim.
  const Vec2 stick = devices.stick(Stick::right) * glm::length(devices.stick(Stick::right));
  Vec2 degrees = -devices.motion() * degrees_per_count * settings.sensitivity +
                 Vec2{-stick.x, stick.y} * stick_degrees_per_second * settings.pad_sensitivity * seconds;
  if (settings.invert) degrees.y = -degrees.y;
  return degrees;
}

void ActionLatch::add_frame(const Bindings& bindings, const Devices& devices) {
  for (const Action action : all<Action>()) {
    State& state = states_[action];
    state.waiting_presses =
        std::min(most_waiting_presses, state.waiting_presses + count_presses(bindings[action], devices));
    state.held = held(bindings, devices, action);
  }
}

ActionSet ActionLatch::take() {
  ActionSet actions;
  for (const Action action : all<Action>()) {
    State& state = states_[action];
    if (state.waiting_presses == 0) {
      state.down = state.down && state.held;
    } else {
      state.down = !state.down;
      if (state.down) --state.waiting_presses;
    }
    actions[action] = state.down;
  }
  return actions;
}

}  // namespace shackle::input
