#pragma once

#include "shackle/hud/banner.hpp"
#include "shackle/hud/kill_feed.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/reticle.hpp"

namespace shackle::hud {

/// What the watched character feels of a fight: aim, hits, pain and who has fallen. `Hud` is built on it, and
/// so can a game be that has readouts and maps of its own.
class Visor {
 public:
  void observe(const WorldView& view, const Icons& icons, float seconds);
  /// For a hit on something that only the game knows.
  void note_hit(Strike strike, float damage) { hits_.dealt(strike, damage); }

  /// What lies on the scene: the scope, the screen's red edges, teammates' markers and pings.
  void draw_lens(Canvas& canvas, const Icons& icons, const Frame& frame) const;
  /// The crosshair, which is a dot unless the weapon is `ready`, and the hits dealt and taken.
  void draw_reticle(Canvas& canvas, const Frame& frame, bool ready) const;

  const KillFeed& feed() const { return feed_; }
  const Banner& kill_banner() const { return kill_banner_; }
  /// The health of a moment ago.
  float recent_health_share() const { return recent_health_share_; }

 private:
  void note(const WorldView& view, const HitEvent& hit);
  template <std::derived_from<CasualtyEvent> Casualty>
  void note(const WorldView& view, const Icons& icons, const Casualty& casualty);

  KillFeed feed_;
  HitFeedback hits_;
  Banner kill_banner_;
  ActorId watched_;
  float last_health_ = 0;
  float recent_health_share_ = 0;
  float spread_degrees_ = 0;
};

}  // namespace shackle::hud
