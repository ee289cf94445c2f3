#pragma once

#include <vector>

#include "shackle/render/quality.hpp"

namespace shackle::shell {

/// Finds graphics that run smoothly on this machine, by timing real frames and stepping down while they are
/// slow.
class QualityTuner {
 public:
  /// Under these the quality gives way; and then the resolution, which costs the picture more.
  static constexpr float least_rate_for_quality = 45;
  static constexpr float least_rate_for_resolution = 28;
  static constexpr float least_render_scale = 0.5F;

  /// Takes the length of a frame that was drawn with `graphics`, and may lower them. Returns true once they
  /// are smooth, or can go no lower.
  bool add_frame(float seconds, render::Graphics& graphics);
  /// For frames that say nothing of the graphics, such as those that share the machine with loading.
  void start_over();

 private:
  std::vector<float> frames_;
  float measured_seconds_ = 0;
  int warming_frames_ = 0;
};

}  // namespace shackle::shell
