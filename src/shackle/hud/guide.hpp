#pragma once

#include "shackle/hud/coach.hpp"
#include "shackle/hud/scoreboard.hpp"
#include "shackle/hud/sound_marks.hpp"

namespace shackle::hud {

/// What every game on foot has over its own HUD: hints, sound marks and the scoreboard. The game gives only
/// their contents, through its `ModeView`.
class Guide {
 public:
  /// With no `pupils`, as in a replay or under autopilot, no hint is given or retired.
  explicit Guide(std::size_t pupils) : coaches_(pupils) {}

  void recall(const SeenHints& saved);
  void hear(const WorldView& view, std::span<const audio::Heard> heard, float seconds) {
    marks_.observe(view, heard, seconds);
  }
  /// Before the game's own HUD, so that no mark hides its words.
  void draw_marks(Canvas& canvas, const Frame& frame, const ModeView& game) const;
  /// After the game's own HUD. Returns the hints that it retires.
  std::vector<std::string_view> draw(ui::Context& context, const Frame& frame, const ModeView& game);

 private:
  std::vector<std::string_view> coach(ui::Context& context, const Frame& frame, const ModeView& game,
                                      bool playing);

  std::vector<Coach> coaches_;  ///< By seat.
  SoundMarks marks_;
  Scoreboard scoreboard_;
};

}  // namespace shackle::hud
