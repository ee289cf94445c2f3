#include "shackle/input/devices.hpp"

namespace shackle::input {
namespace {

/// Worn sticks rest this far from the middle.
constexpr float dead_zone = 0.18F;
constexpr float trigger_press = 0.35F;
constexpr float trigger_release = 0.2F;

}  // namespace

Devices::Devices() {
  for (const Control control : all<Control>()) labels_[control] = plain_label(control);
}

void Devices::begin_frame() {
  struck_ = {};
  released_ = {};
  presses_.clear();
  motion_ = Vec2{0};
  typed_.clear();
}

void Devices::press(Control control) {
  if (!held_[control] && presses_.size() < most_presses) presses_.push_back(control);
  held_[control] = true;
  struck_[control] = true;
  using_pad_ = is_pad(control);
}

void Devices::release(Control control) {
  if (held_[control]) released_[control] = true;
  held_[control] = false;
}

void Devices::release_all() {
  for (const Control control : all<Control>()) release(control);
  sticks_ = {};
}

void Devices::release_pad() {
  for (const Control control : all<Control>()) {
    if (is_pad(control)) release(control);
  }
  sticks_ = {};
  using_pad_ = false;
}

void Devices::move_pointer(Vec2 position, Vec2 motion) {
  pointer_ = position;
  motion_ += motion;
  if (motion != Vec2{0}) using_pad_ = false;
}

void Devices::move_stick(Stick stick, Vec2 position) {
  sticks_[stick] = normalized_or(position) * fraction_between(dead_zone, 1, glm::length(position));
  if (sticks_[stick] != Vec2{0}) using_pad_ = true;
}

void Devices::pull_trigger(Control trigger, float pull) {
  if (pull > trigger_press && !held_[trigger]) press(trigger);
  if (pull < trigger_release) release(trigger);
}

void Devices::type(std::string_view text) {
  if (typed_.size() + text.size() <= most_typed_bytes) typed_ += text;
}

}  // namespace shackle::input
