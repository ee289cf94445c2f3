#pragma once

#include <span>
#include <vector>

#include "shackle/audio/heard.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// Shows the direction and kind of what was heard, in a ring round the crosshair or, from above, the
/// character. It is fed what the soundscape played, so it tells neither more nor less than the speakers.
class SoundMarks {
 public:
  /// Past this many the least important goes, and of those the oldest.
  static constexpr std::size_t most_marks = 12;
  static constexpr float mark_seconds = 1.6F;

  struct Mark {
    audio::Heard heard;
    float age = 0;
  };

  /// The watched team's own sounds warn of nothing, and leave no mark.
  void observe(const WorldView& view, std::span<const audio::Heard> heard, float seconds);
  void draw(Canvas& canvas, const Frame& frame) const;
  /// The same for a pane whose game places its sounds from the listener: X to the right and -Z ahead.
  void observe_around(std::span<const audio::Heard> heard, float seconds);
  void draw_around(Canvas& canvas, const Rect& pane) const;

  /// The most important first.
  std::span<const Mark> marks() const { return marks_; }

 private:
  struct Ring {
    Vec2 centre{0};
    float radius = 0;
    Vec3 ears{0};
    float yaw = 0;
    std::optional<float> feet{};  ///< Their height, in a world that has floors.
  };

  void age(float seconds);
  void add(const audio::Heard& sound, Vec2 here);
  void draw_ring(Canvas& canvas, const Ring& ring) const;

  std::vector<Mark> marks_;
  ActorId watched_;
};

}  // namespace shackle::hud
