#pragma once

#include <optional>

#include "shackle/hud/standings.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/input/bindings.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::hud {

/// Shows standings in as many lists as fit side by side, a page at a time, from the page that the player is
/// on.
class Scoreboard {
 public:
  void update(bool open, float seconds);
  bool visible() const { return opening_.visible(); }
  /// In the middle of `area`. `closing_key` is what the player is told to press.
  void draw(ui::Context& context, Rect area, const WorldView& view, const Standings& standings,
            std::string_view closing_key);

 private:
  /// Answers the wheel, the directions and its own arrows.
  void turn_pages(ui::Context& context, Rect footer, std::size_t pages);

  ui::Transition opening_;
  bool open_ = false;
  std::optional<std::size_t> page_;  ///< None until it is first drawn.
};

/// Tells a player on the map, or on a result, how to open the scoreboard.
void draw_scoreboard_prompt(Canvas& canvas, const input::Labels& labels, bool on_result);

}  // namespace shackle::hud
