#pragma once

#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// The debug overlay: one enemy's senses, blackboard, waypoint and active node. Whoever is sent no `Insight`
/// still sees the senses of the enemy that they look at.
class MindOverlay {
 public:
  /// A request may be lost, so it is repeated this often until the server's answer agrees with it.
  static constexpr float repeat_seconds = 2;

  void observe(float seconds);
  /// On each frame that the overlay is on.
  void draw(Canvas& canvas, render::DebugLines& lines, const WorldView& view, const render::Camera& camera);
  /// Asks the server to start or stop sending, if it must and the command has room.
  void complete(Command& command, const WorldView& view);

 private:
  bool drawn_ = false;  ///< Since the last view.
  bool on_ = false;
  bool asked_for_ = false;
  float until_repeat_seconds_ = 0;
};

}  // namespace shackle::factory::screens
