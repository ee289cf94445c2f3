#pragma once

#include "shackle/hud/reticle.hpp"
#include "shackle/modes/course/view/look.hpp"

namespace shackle::course {

/// The firing range's targets, hit markers and readout.
class RangeDisplay {
 public:
  explicit RangeDisplay(render::ModelId board) : board_(board) {}

  void observe(const WorldView& view, float seconds, hud::Prompting& prompting);
  void add_to_scene(const WorldView& view, render::Scene& scene) const;
  void draw(Canvas& canvas, const hud::Frame& frame) const;

 private:
  struct Board {
    ui::Transition falling{0.25F};
    float damage = 0;
    float flash = 0;
  };

  render::ModelId board_;
  std::vector<Board> boards_;
  Tally seen_;
  hud::HitFeedback hits_;
};

}  // namespace shackle::course
