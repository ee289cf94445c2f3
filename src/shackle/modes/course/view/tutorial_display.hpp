#pragma once

#include "shackle/hud/banner.hpp"
#include "shackle/modes/course/view/look.hpp"

namespace shackle::course {

/// The lesson in hand, the progress through them all, and a word on each that is passed, failed or left out.
class TutorialDisplay {
 public:
  void observe(const WorldView& view, float seconds, hud::Prompting& prompting);
  void draw(Canvas& canvas, const hud::Frame& frame) const;

 private:
  struct Seen {
    LessonSet passed;
    std::uint8_t setbacks = 0;
    std::size_t lesson = 0;
  };

  std::optional<Seen> seen_;  ///< None outside the tutorial.
  hud::Banner news_;
  float lesson_age_ = 0;
};

}  // namespace shackle::course
