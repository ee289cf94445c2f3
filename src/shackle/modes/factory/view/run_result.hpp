#pragma once

#include "shackle/modes/factory/view/saves.hpp"
#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// The win and game-over screen.
class RunResult {
 public:
  /// Until it has been open for this long, a press was meant for the dialogue.
  static constexpr float deaf_seconds = 0.8F;

  void set_ranking(Saves::Ranking ranking) { ranking_ = std::move(ranking); }
  void observe(bool due, float seconds);
  hud::Choice draw(ui::Context& context, const Sheet& sheet);

  bool is_open() const { return open_; }
  float opened() const { return opening_.amount(); }

 private:
  hud::Choice draw_buttons(ui::Context& context, const Sheet& sheet, Rect row);

  Saves::Ranking ranking_;
  ui::Transition opening_{0.45F};
  bool open_ = false;
  bool dismissed_ = false;
  float open_seconds_ = 0;
};

}  // namespace shackle::factory::screens
