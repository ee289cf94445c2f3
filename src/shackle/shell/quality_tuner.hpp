#pragma once

#include <optional>
#include <vector>

#include "shackle/render/quality.hpp"

namespace shackle::shell {

/// Keeps the graphics at the best that runs smoothly, by timing real frames. It steps down while they are
/// slow, and tries a step up when they have time to spare, so a machine that was only busy gets its picture
/// back.
class QualityTuner {
 public:
  /// Under these the quality gives way; and then the resolution, which costs the picture more.
  static constexpr float least_rate_for_quality = 45;
  static constexpr float least_rate_for_resolution = 28;
  static constexpr float least_render_scale = 0.5F;

  /// Takes the length of a frame that was drawn with `graphics`, and may change them. No rate above a
  /// `frame_cap` is asked for.
  void add_frame(float seconds, render::Graphics& graphics, int frame_cap = 0);
  /// The same in a match, where a change is felt: it only steps down, and only if play suffers for long.
  void add_frame_of_play(float seconds, render::Graphics& graphics, int frame_cap = 0);
  /// For frames that say nothing of the graphics, such as those that share the machine with loading. A step
  /// up that has yet to prove itself is taken back.
  void interrupt(render::Graphics& graphics);

 private:
  /// Timed frames of one choice of graphics.
  struct Trial {
    /// Their typical rate, once there are enough.
    std::optional<float> add(float frame_seconds);

    std::vector<float> frames;
    float seconds = 0;
    int warming_frames = 0;
  };

  void step_down(render::Graphics& graphics);
  void step_up(render::Graphics& graphics);

  Trial trial_;
  bool unproven_ = false;
  float slow_seconds_of_play_ = 0;  ///< In a row.
  /// A change of quality stalls a frame, so one that was too slow is not tried again until the next launch.
  render::Quality ceiling_ = render::Quality::high;
  float seconds_until_step_up_ = 0;
  float patience_seconds_ = 0;
};

}  // namespace shackle::shell
