#include "shackle/shell/quality_tuner.hpp"

#include <algorithm>
#include <utility>

namespace shackle::shell {
namespace {

/// The first frames of a quality compile its shaders and draw its patterns.
constexpr int frames_to_warm = 3;
/// A trial ends at the most frames, or at the fewest once it has taken its time.
constexpr std::size_t most_trial_frames = 40;
constexpr std::size_t fewest_trial_frames = 5;
constexpr float trial_seconds = 0.7F;
constexpr float render_scale_step = 0.25F;
/// A step up is tried at this many times the rate that it will have to keep.
constexpr float rate_to_spare = 1.25F;
/// Capped frames come a little slower than the cap.
constexpr float share_of_frame_cap = 0.9F;
/// The wait after a step down. It doubles with each step up that fails, so that the picture comes to rest.
constexpr float least_patience_seconds = 10;
/// Longer than a crowded moment lasts.
constexpr float most_slow_seconds_of_play = 5;

render::Quality quality_after(render::Quality quality, int steps) {
  return static_cast<render::Quality>(static_cast<int>(quality) + steps);
}

bool reaches(float rate, float wanted, int frame_cap) {
  return rate >= wanted || (frame_cap > 0 && rate >= static_cast<float>(frame_cap) * share_of_frame_cap);
}

}  // namespace

std::optional<float> QualityTuner::Trial::add(float frame_seconds) {
  if (warming_frames < frames_to_warm) {
    ++warming_frames;
    return std::nullopt;
  }
  frames.push_back(frame_seconds);
  seconds += frame_seconds;
  if (frames.size() < (seconds < trial_seconds ? most_trial_frames : fewest_trial_frames))
    return std::nullopt;
  // The median, so that one hitch costs nothing.
  std::ranges::sort(frames);
  return 1 / std::max(frames[frames.size() / 2], 1e-6F);
}

void QualityTuner::add_frame(float seconds, render::Graphics& graphics, int frame_cap) {
  seconds_until_step_up_ -= seconds;
  const std::optional<float> rate = trial_.add(seconds);
  if (!rate) return;
  trial_ = {};

  const bool lowest = graphics.quality == render::Quality::low;
  if (!reaches(*rate, lowest ? least_rate_for_resolution : least_rate_for_quality, frame_cap)) {
    patience_seconds_ = std::max(least_patience_seconds, patience_seconds_ * (unproven_ ? 2.0F : 1.0F));
    seconds_until_step_up_ = patience_seconds_;
    step_down(graphics);
    ceiling_ = graphics.quality;
    return;
  }
  unproven_ = false;
  const float next_rate = graphics.render_scale < 1 ? least_rate_for_resolution : least_rate_for_quality;
  if (seconds_until_step_up_ <= 0 && reaches(*rate, next_rate * rate_to_spare, frame_cap)) step_up(graphics);
}

void QualityTuner::add_frame_of_play(float seconds, render::Graphics& graphics, int frame_cap) {
  if (unproven_) return interrupt(graphics);
  const std::optional<float> rate = trial_.add(seconds);
  if (!rate) return;
  const float timed_seconds = std::exchange(trial_, {}).seconds;
  const bool smooth = reaches(*rate, least_rate_for_resolution, frame_cap);
  slow_seconds_of_play_ = smooth ? 0 : slow_seconds_of_play_ + timed_seconds;
  if (slow_seconds_of_play_ < most_slow_seconds_of_play) return;
  slow_seconds_of_play_ = 0;
  step_down(graphics);
  ceiling_ = graphics.quality;
}

void QualityTuner::interrupt(render::Graphics& graphics) {
  trial_ = {};
  if (unproven_) step_down(graphics);
}

void QualityTuner::step_down(render::Graphics& graphics) {
  unproven_ = false;
  if (graphics.quality != render::Quality::low) {
    graphics.quality = quality_after(graphics.quality, -1);
  } else {
    graphics.render_scale = std::max(least_render_scale, graphics.render_scale - render_scale_step);
  }
}

void QualityTuner::step_up(render::Graphics& graphics) {
  if (graphics.render_scale < 1) {
    graphics.render_scale = std::min(1.0F, graphics.render_scale + render_scale_step);
    unproven_ = true;
  } else if (graphics.quality < ceiling_) {
    graphics.quality = quality_after(graphics.quality, 1);
    unproven_ = true;
  }
}

}  // namespace shackle::shell
