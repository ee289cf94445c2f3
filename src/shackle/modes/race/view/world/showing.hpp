#pragma once

#include "shackle/modes/race/shared/rules.hpp"
#include "shackle/modes/race/view/world/looks.hpp"
#include "shackle/render/scene.hpp"

namespace shackle::race::world {

/// A place on the road's surface.
struct Footprint {
  Vec3 at{0};
  float yaw = 0;
  float slope = 0;
  bool floored = false;

  Transform transform() const { return {at, rotation_of(yaw, atan2_degrees(slope, 1))}; }
};

/// What every part of the display reads on one frame.
struct Showing {
  const Rules& rules;
  const Looks& looks;
  const render::Models& models;  ///< Only their names.
  float tick = 0;
  const State& state = rules.state;

  float clock() const { return tick * tick_seconds; }
  /// From the state to the frame.
  float lead_seconds() const;
  bool has_track() const { return !state.track.pieces.empty(); }
  bool seats(std::size_t seat) const { return seat < state.racers.size() && state.racers[seat].present; }
  const VenueLook& venue() const { return looks.of(rules.venue()); }
  /// White until it has chosen.
  Colour colour_of(const Racer& racer) const;
  Footprint footprint(float along, float across) const;
  /// Sets the sky for a share of the way from the start to the finish.
  void set_sky(float progress, render::Scene& scene) const;
  float progress_at(float along) const;
};

/// How the frame that is being observed follows from the one before.
struct Passage {
  float seconds = 0;  ///< Of the race, which a pause stops.
  Vec3 shift{0};      ///< To add to every position that was kept, since the origin has moved.
  bool cut = false;   ///< Nothing follows: it is the first frame, a new race, or a jump in a replay.
};

/// Whatever wears ornaments.
struct Wearer {
  Transform place{};
  Vec3 scale{1};
  Colour colour{};
  float seconds = 0;
};

void show_ornaments(const Ornaments& ornaments, const Wearer& wearer, render::Scene& scene);
/// Its ornaments, bubble and halo.
void show_aura(const Aura& aura, const Wearer& wearer, render::Scene& scene);

/// An even line of light, which keeps its hue over a pale road.
void show_line(Vec3 from, Vec3 to, float width, Colour colour, render::Scene& scene);

/// From 0 to 1, overshooting a little, as a toy springs into place.
float sprung(float share);

}  // namespace shackle::race::world
