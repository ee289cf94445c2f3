#include "shackle/shell/quality_tuner.hpp"

#include <algorithm>

namespace shackle::shell {
namespace {

/// The first frames of a quality compile its shaders and draw its patterns.
constexpr int frames_to_warm = 3;
/// A trial ends at the most frames, or at the fewest once it has taken its time.
constexpr std::size_t most_trial_frames = 40;
constexpr std::size_t fewest_trial_frames = 5;
constexpr float trial_seconds = 0.7F;
constexpr float render_scale_step = 0.25F;

}  // namespace

bool QualityTuner::add_frame(float seconds, render::Graphics& graphics) {
  if (warming_frames_ < frames_to_warm) {
    ++warming_frames_;
    return false;
  }
  frames_.push_back(seconds);
  measured_seconds_ += seconds;
  if (frames_.size() < (measured_seconds_ < trial_seconds ? most_trial_frames : fewest_trial_frames))
    return false;

  // The median, so that one hitch costs nothing.
  std::ranges::sort(frames_);
  const float typical_seconds = frames_[frames_.size() / 2];
  start_over();
  if (graphics.quality != render::Quality::low) {
    if (typical_seconds <= 1 / least_rate_for_quality) return true;
    graphics.quality = static_cast<render::Quality>(static_cast<int>(graphics.quality) - 1);
    return false;
  }
  if (typical_seconds <= 1 / least_rate_for_resolution || graphics.render_scale <= least_render_scale)
    return true;
  graphics.render_scale = std::max(least_render_scale, graphics.render_scale - render_scale_step);
  return false;
}

void QualityTuner::start_over() { *this = {}; }

}  // namespace shackle::shell
