#pragma once

#include <deque>

#include "shackle/hud/banner.hpp"
#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// Under the compass: the boss's health, the frenzy, and news of days, levers and blueprints.
class Alerts {
 public:
  /// News waits its turn. Past this many, the oldest is dropped.
  static constexpr std::size_t most_waiting = 4;

  void observe(const WorldView& view, float seconds, Sounds& sounds);
  void draw(const Sheet& sheet) const;

  /// Its label, once it has been seen.
  const std::string& boss() const { return boss_; }

 private:
  /// What news is made from.
  struct Milestones {
    float tick = 0;
    int day = 1;
    int levers = 0;
    std::size_t arsenal = 0;
  };

  void notice_news(const WorldView& view, Sounds& sounds);
  void observe_boss(const WorldView& view, float seconds);
  void post(hud::Banner::Wording wording);
  void draw_boss(const Sheet& sheet, Rect& column) const;
  void draw_frenzy(const Sheet& sheet, Rect& column) const;

  std::optional<Milestones> last_;
  std::deque<hud::Banner::Wording> waiting_;
  hud::Banner banner_;
  float banner_seconds_left_ = 0;
  ui::Transition frenzy_{0.35F};
  ui::Transition boss_bar_{0.8F};
  std::string boss_;
  float boss_health_ = 1;
  float boss_recent_health_ = 1;
  float desperation_ = 0;
  bool overloading_ = false;
};

}  // namespace shackle::factory::screens
