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

  /// The most important first.
  std::span<const Mark> marks() const { return marks_; }

 private:
  std::vector<Mark> marks_;
  ActorId watched_;
};

}  // namespace shackle::hud
