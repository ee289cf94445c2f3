#include "shackle/input/actions.hpp"

#include <utility>

namespace shackle::input {
namespace {

constexpr float degrees_per_count = 0.1F;
/// Yaw and pitch a second, with the stick at its edge.
constexpr Vec2 stick_degrees_per_second{240, 150};

/// Pressing the first of each pair ends the second, if that was toggled on.
constexpr auto overtakings = std::to_array<std::pair<Action, Action>>({
    {Action::jump, Action::crouch},
    {Action::parkour, Action::crouch},
    {Action::sprint, Action::crouch},
    {Action::parkour, Action::aim},
    {Action::sprint, Action::aim},
    {Action::aim, Action::parkour},
    {Action::aim, Action::sprint},
});

int count_presses(const BoundControls& controls, const Devices& devices) {
  int count = 0;
  for (const Control control : controls)
    count += static_cast<int>(std::ranges::count(devices.presses(), control));
  return count;
}

}  // namespace

bool Grips::toggles(Action action) const {
  if (action == Action::parkour || action == Action::sprint) return run == Grip::toggle;
  return (action == Action::aim && aim == Grip::toggle) ||
         (action == Action::crouch && crouch == Grip::toggle);
}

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

void ActionLatch::add_frame(const Bindings& bindings, const Devices& devices, const Grips& grips) {
  end_overtaken_toggles(bindings, devices, grips);
  for (const Action action : all<Action>()) {
    State& state = states_[action];
    int presses = count_presses(bindings[action], devices);
    if (grips.toggles(action)) {
      const bool flips = presses % 2 == 1;
      // A game may take an action's controls away for a while, which would leave no way to end it.
      state.held = state.held != flips && !bindings[action].empty();
      presses = flips && state.held ? 1 : 0;
    } else {
      state.held = held(bindings, devices, action);
    }
    state.waiting_presses = std::min(most_waiting_presses, state.waiting_presses + presses);
  }
}

void ActionLatch::end_overtaken_toggles(const Bindings& bindings, const Devices& devices,
                                        const Grips& grips) {
  for (const auto& [newer, older] : overtakings) {
    if (grips.toggles(older) && pressed(bindings, devices, newer)) cancel(older);
  }
  const bool was_moving = std::exchange(moving_, movement(bindings, devices) != Vec2{0});
  if (grips.run == Grip::hold || moving_ || !was_moving) return;
  cancel(Action::parkour);
  cancel(Action::sprint);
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
