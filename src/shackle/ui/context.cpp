#include "shackle/ui/context.hpp"

#include <algorithm>
#include <limits>

#include "shackle/core/hash.hpp"
#include "shackle/ui/animation.hpp"

namespace shackle::ui {
namespace {

constexpr float highlight_half_life_seconds = 0.035F;
/// A control that lines up with the focus beats a nearer one that does not.
constexpr float misalignment_cost = 4;

}  // namespace

void Context::begin(const Input& input, float seconds) {
  pointer_moved_ = input.pointer != input_.pointer;
  input_ = input;
  frame_seconds_ = seconds;
  clock_seconds_ += seconds;
  enabled_ = true;
  feedback_ = {};
  typing_.reset();
  focused_ = {};
  std::swap(controls_, last_controls_);
  controls_.clear();
}

Interaction Context::control(std::string_view name, const Rect& area, ControlOptions options) {
  if (!enabled_) return {};
  const Key key = key_for(name);
  const bool under_pointer = canvas_.clip().overlap(area).contains(pointer());
  const auto before = std::ranges::find(last_controls_, key, &Control::key);
  // A control ignores the press that made it appear.
  const bool is_new = before == last_controls_.end();
  if (under_pointer && !is_new && input_.pointer_pressed) pressed_ = key;
  const bool pointed_at = pressed_ == key || (under_pointer && pointer_moved_ && !pressed_);
  if (pointed_at && !options.pointer_only) focus_on(key);

  Interaction state{.focused = focus_ == key};
  if (state.focused) focused_ = {std::string{name}, options.takes_sideways};
  state.held = pressed_ == key;
  state.clicked = state.held && under_pointer && input_.pointer_released;
  state.accepted = state.focused && !is_new && input_.accept;
  if (state.focused && options.takes_sideways) state.step = int{input_.right} - int{input_.left};
  const bool lit = options.pointer_only ? under_pointer : state.focused;
  state.highlight = smoothed(is_new ? 0 : before->highlight, lit ? 1.0F : 0.0F, highlight_half_life_seconds,
                             frame_seconds_);
  feedback_.activated |= state.activated();
  controls_.push_back({key, area, options, state.highlight});
  return state;
}

void Context::end() {
  if (!input_.pointer_held) pressed_.reset();
  const auto first =
      std::ranges::find_if(controls_, [](const Control& one) { return !one.options.pointer_only; });
  if (first == controls_.end()) {
    focus_.reset();
    return;
  }
  const auto focused = std::ranges::find_if(controls_, [&](const Control& one) { return one.key == focus_; });
  if (focused != controls_.end()) {
    navigate(static_cast<std::size_t>(focused - controls_.begin()));
    return;
  }
  const auto preferred =
      std::ranges::find_if(controls_, [](const Control& one) { return one.options.preferred; });
  focus_ = (preferred != controls_.end() ? *preferred : *first).key;
  caret_ = std::string_view::npos;
}

Context::Key Context::key_for(std::string_view name) const {
  Hasher hasher;
  hasher.add_text(name);
  Key key = hasher.value();
  for (const Control& earlier : controls_) key += earlier.key == key ? 1U : 0U;
  return key;
}

void Context::focus_on(Key key) {
  if (focus_ == key) return;
  focus_ = key;
  caret_ = std::string_view::npos;
  feedback_.focus_moved = true;
}

void Context::navigate(std::size_t from) {
  const std::size_t count = controls_.size();
  const int sideways = controls_[from].options.takes_sideways ? 0 : int{input_.right} - int{input_.left};
  std::size_t to = from;
  if (input_.up != input_.down) {
    to = neighbour(from, {0, input_.up ? -1 : 1});
  } else if (sideways != 0) {
    to = neighbour(from, {sideways, 0});
  } else if (input_.next != input_.previous) {
    const std::size_t step = input_.next ? 1 : count - 1;
    to = (from + step) % count;
    while (controls_[to].options.pointer_only) to = (to + step) % count;
  }
  focus_on(controls_[to].key);
}

std::size_t Context::neighbour(std::size_t from, Vec2 direction) const {
  const Rect& origin = controls_[from].area;
  const Vec2 along = glm::abs(direction);
  const Vec2 across{along.y, along.x};
  // Going off one side of the canvas comes back on the other.
  const float lap = misalignment_cost * glm::length(canvas_.bounds().size()) * 2;
  std::size_t best = from;
  float least_cost = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < controls_.size(); ++index) {
    if (controls_[index].options.pointer_only) continue;
    const Rect& area = controls_[index].area;
    const Vec2 offset = area.centre() - origin.centre();
    const Vec2 gap = glm::abs(offset) - (area.size() + origin.size()) / 2.0F;
    if (glm::dot(gap, along) < -1) continue;
    const float ahead = glm::dot(offset, direction);
    const float cost =
        ahead + (ahead < 0 ? lap : 0) + misalignment_cost * std::max(glm::dot(gap, across), 0.0F);
    if (cost < least_cost) {
      least_cost = cost;
      best = index;
    }
  }
  return best;
}

}  // namespace shackle::ui
