#pragma once

#include <optional>
#include <string>

#include "shackle/hud/mode_view.hpp"
#include "shackle/modes/royale/shared/rules.hpp"
#include "shackle/modes/royale/view/zone_display.hpp"
#include "shackle/ui/animation.hpp"

namespace shackle::royale {

/// What follows the end of a player's match: the result, and watching those who are left.
///
/// The result comes up by itself when the player's team is out, and again when the match ends. A player whose
/// teammates still live just watches them. Winners are first shown the story's ending, if it has one.
class ResultScreen {
 public:
  /// Lets the player see what happened, and let go of the trigger, before buttons appear under it.
  static constexpr float pause_seconds = 1.5F;

  void observe(const WorldView& view, const State& state, float seconds);
  hud::Choice draw(ui::Context& context, const WorldView& view, const State& state, const ZoneLook& zone,
                   bool in_room);

  bool has_controls() const { return showing_ || spectating_; }
  /// How much of the screen the result has taken, from 0 to 1.
  float cover() const { return opening_.amount(); }

 private:
  enum class Stage : std::uint8_t { playing, dead, team_out, match_over };

  hud::Choice draw_result(ui::Context& context, const WorldView& view, const State& state, bool in_room,
                          float opened);
  hud::Choice draw_spectator_bar(ui::Context& context, const WorldView& view);
  void draw_figures(ui::Canvas& canvas, ui::Rect row, const WorldView& view) const;

  Stage stage_ = Stage::playing;
  std::optional<float> seconds_to_wait_;
  bool showing_ = false;
  bool spectating_ = false;
  ui::Transition opening_{0.45F};
  std::optional<float> ending_seconds_;  ///< Since it began.
  ui::Transition figures_{0.45F};        ///< Of the result over the ending.
  std::string fate_;                     ///< How the player died, in words.
  Tick survived_ = 0;
};

}  // namespace shackle::royale
