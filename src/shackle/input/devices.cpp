#include "shackle/input/devices.hpp"

namespace shackle::input {
namespace {

/// A trigger lets go at this share of the pull that pressed it.
constexpr float trigger_release_share = 0.57F;
/// A stick that drifts inside a small dead zone must not take the prompts away from the keyboard.
constexpr float least_deliberate_lean = 0.18F;

}  // namespace

std::string Devices::label(Control control) const {
  if (!labels_[control].empty()) return labels_[control];
  return names_ && !names_->of[control].empty() ? names_->of[control] : plain_label(control);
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
  sticks_[stick] = position;
  if (this->stick(stick) != Vec2{0} && glm::length(position) > least_deliberate_lean) using_pad_ = true;
}

Vec2 Devices::stick(Stick stick) const {
  const float dead_zone = stick == Stick::left ? dead_zones_.left_stick : dead_zones_.right_stick;
  return normalized_or(sticks_[stick]) * fraction_between(dead_zone, 1, glm::length(sticks_[stick]));
}

void Devices::pull_trigger(Control trigger, float pull) {
  if (pull > dead_zones_.triggers && !held_[trigger]) press(trigger);
  if (pull < dead_zones_.triggers * trigger_release_share) release(trigger);
}

void Devices::type(std::string_view text) {
  if (typed_.size() + text.size() <= most_typed_bytes) typed_ += text;
}

}  // namespace shackle::input
