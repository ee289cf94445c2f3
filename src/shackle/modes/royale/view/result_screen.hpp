#pragma once

#include <optional>
#include <string>

#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/recap.hpp"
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
  static constexpr float recap_seconds = 12;

  void observe(const WorldView& view, const State& state, float seconds);
  hud::Choice draw(ui::Context& context, const hud::Icons& icons, const WorldView& view, const State& state,
                   const ZoneLook& zone, bool in_room);

  /// Whether the recap lies over the play, where the game's notices would.
  bool recaps() const { return recap_.death() && dead_seconds_ < recap_seconds; }
  bool has_controls() const { return showing_ || spectating_; }
  /// How much of the screen the result has taken, from 0 to 1.
  float cover() const { return opening_.amount(); }

 private:
  enum class Stage : std::uint8_t { playing, dead, team_out, match_over };

  hud::Choice draw_result(ui::Context& context, const hud::Icons& icons, const WorldView& view,
                          const State& state, bool in_room, float opened);
  hud::Choice draw_spectator_bar(ui::Context& context, const WorldView& view);
  hud::Choice draw_buttons(ui::Context& context, ui::Rect row, const WorldView& view, bool in_room);
  /// Beside the play, for a while after the death.
  void draw_fresh_recap(ui::Canvas& canvas, const hud::Icons& icons, const WorldView& view) const;
  /// Empty unless the player is dead.
  std::string fate(const ui::Canvas& canvas, const WorldView& view) const;
  void draw_figures(ui::Canvas& canvas, ui::Rect area, const WorldView& view, std::size_t rows) const;

  Stage stage_ = Stage::playing;
  std::optional<float> seconds_to_wait_;
  bool showing_ = false;
  bool spectating_ = false;
  ui::Transition opening_{0.45F};
  std::optional<float> ending_seconds_;  ///< Since it began.
  ui::Transition figures_{0.45F};        ///< Of the result over the ending.
  hud::Recap recap_;
  float dead_seconds_ = 0;
  Tick survived_ = 0;
};

}  // namespace shackle::royale
