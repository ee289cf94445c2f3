#pragma once

#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/reticle.hpp"
#include "shackle/hud/upgrade_menu.hpp"

namespace shackle::hud {

/// The part of the HUD that each player at a screen has to themselves.
class SeatHud {
 public:
  void observe(const WorldView& view, float seconds);

  /// From above: the aim mark with its hits, and prompts beside the character.
  void draw_aim(Canvas& canvas, const Icons& icons, const Frame& frame, const SeatFrame& seat) const;
  /// Name, health, weapon and kit, on a shared screen. Cuts its rows off the bottom of `column`.
  void draw_panel(Canvas& canvas, const Icons& icons, const SeatFrame& seat, Rect& column) const;
  /// The menu, or a hint that it has something to offer, at the bottom of `column`.
  void draw_upgrades(Canvas& canvas, const Icons& icons, const SeatFrame& seat, Rect column);

  UpgradeMenu& upgrades() { return upgrades_; }
  const UpgradeMenu& upgrades() const { return upgrades_; }

 private:
  UpgradeMenu upgrades_;
  HitFeedback hits_;
  float recent_health_share_ = 0;
};

}  // namespace shackle::hud
