#pragma once

#include <algorithm>
#include <cmath>

#include "shackle/core/colour.hpp"
#include "shackle/core/math.hpp"

namespace shackle::ui {

/// Easings take progress, which they clamp to [0, 1].
inline float ease_out(float t) {
  const float left = 1 - std::clamp(t, 0.0F, 1.0F);
  return 1 - left * left * left;
}

/// Passes 1 and settles back: for things that pop in.
inline float ease_overshoot(float t) {
  constexpr float spring = 1.7F;
  const float left = std::clamp(t, 0.0F, 1.0F) - 1;
  return 1 + left * left * ((spring + 1) * left + spring);
}

/// Swings between 0 and 1, starting at 0.
inline float pulse(float seconds, float per_second) {
  return 0.5F - 0.5F * cos_degrees(std::fmod(seconds * per_second, 1.0F) * 360);
}

/// Closes half the distance to a target every `half_life` seconds, at any frame rate.
inline float smoothed(float value, float target, float half_life, float seconds) {
  return target + (value - target) * std::exp2(-seconds / half_life);
}

/// The opacity of something that shows for a while: it fades in quickly and out more slowly.
inline float fade_over(float age, float lifetime) {
  return std::min(fraction_between(0, 0.12F, age), fraction_between(lifetime, lifetime - 0.4F, age));
}

inline Colour mix(Colour from, Colour to, float t) {
  const auto channel = [&](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(std::lround(glm::mix<float>(a, b, std::clamp(t, 0.0F, 1.0F))));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

/// How far open a panel is. It can turn round half way without a jump.
class Transition {
 public:
  explicit Transition(float duration_seconds = 0.2F) : duration_seconds_(duration_seconds) {}

  void update(bool open, float seconds) {
    progress_ = approach(progress_, open ? 1.0F : 0.0F, seconds / duration_seconds_);
  }
  /// Eased, from 0 (closed) to 1 (open).
  float amount() const { return ease_out(progress_); }
  bool visible() const { return progress_ > 0; }

 private:
  float duration_seconds_;
  float progress_ = 0;
};

}  // namespace shackle::ui
