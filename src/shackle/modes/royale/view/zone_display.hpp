#pragma once

// The zone and the flight, as the HUD shows them.

#include "shackle/hud/hud.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::royale {

inline constexpr Colour zone_colour = Colour::rgb(0xA866FF);

/// What the zone is doing, and how long until it does something else.
struct ZoneClock {
  enum class Step : std::uint8_t { hidden, waiting, closing, closed };

  Step step = Step::closed;
  float seconds_left = 0;
  float progress = 1;  ///< Through this step, from 0 to 1.

  static ZoneClock at(const State& state, float tick);
};

/// 0 inside the announced safe circle, or when there is none.
float metres_to_safety(const ZoneStage& zone, Vec2 point);

/// The circles, the way to safety and the plane's path. It borrows its arguments.
hud::Landmarks landmarks_of(ui::Canvas& canvas, const hud::Icons& icons, const WorldView& view,
                            const State& state);
/// The timer, players left and kills, under the minimap.
void draw_match_status(ui::Canvas& canvas, const hud::Icons& icons, const WorldView& view,
                       const State& state);
/// Warns a character that the zone is hurting it.
void draw_zone_warning(ui::Canvas& canvas, const WorldView& view, const ZoneStage& zone, Vec2 centre);

}  // namespace shackle::royale
