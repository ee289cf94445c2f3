#pragma once

// The zone and the flight, as the HUD shows them.

#include "shackle/hud/hud.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::royale {

/// What this match's players run from.
struct ZoneLook {
  std::string name = "zone";
  Colour colour = Colour::rgb(0xA866FF);

  /// To set text on.
  Colour shade() const { return ui::mix(colour, ui::theme::ink, 0.62F); }
  /// A zone is the safe place that one leaves. Anything else, such as gas, is what lies outside it.
  bool names_safety() const { return name == "zone"; }
};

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
                            const State& state, const ZoneLook& look);

/// The timer, players left and kills, under the minimap.
void draw_match_status(ui::Canvas& canvas, const hud::Icons& icons, const WorldView& view, const State& state,
                       const ZoneLook& look);

/// Warns a character that the zone is hurting it.
void draw_zone_warning(ui::Canvas& canvas, const WorldView& view, const ZoneStage& zone, const ZoneLook& look,
                       Vec2 centre);
/// The same for a floor that takes this much health a second.
void draw_acid_warning(ui::Canvas& canvas, const WorldView& view, float harm, Vec2 centre);

/// From above, where there is no compass: an arrow beside the character, towards the safe circle.
void draw_way_to_safety(ui::Canvas& canvas, const hud::Frame& frame, const ZoneStage& zone,
                        const ZoneLook& look);

}  // namespace shackle::royale
