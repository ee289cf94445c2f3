#pragma once

#include "shackle/collision/space.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/gameplay/item.hpp"

namespace shackle {

/// Something small in flight.
struct Ballistic {
  Vec3 position{0};
  Vec3 velocity{0};

  /// Where it is after some time, if nothing is in the way.
  Ballistic after(float seconds, float gravity) const {
    return {position + velocity * seconds - up * (gravity * square(seconds) / 2),
            velocity - up * (gravity * seconds)};
  }

  static void fields(auto& field) {
    field("position", &Ballistic::position);
    field("velocity", &Ballistic::velocity);
  }
};

/// Advances a grenade by one tick, bouncing off whatever blocks movement.
void step_grenade(Ballistic& grenade, const Throwable& throwable, const Space& space);

/// A blast's damage to a point: greatest at the centre, and none behind anything that stops shots.
float blast_damage_at(Vec3 point, Vec3 centre, const Throwable& throwable, const Space& space);

/// A ball of smoke, which blocks sight.
struct Smoke {
  Vec3 centre{0};
  float radius = 0;  ///< When fully grown.
  Tick start = 0;
  Tick end = 0;

  /// It billows out over its first two seconds, and thins away over its last two.
  float radius_at(float tick) const;
  bool hides(Vec3 from, Vec3 to, Tick tick) const;

  bool operator==(const Smoke&) const = default;
  static void fields(auto& field) {
    field("centre", &Smoke::centre, {-2048, 2048, 1.0 / 16});
    field("radius", &Smoke::radius, {0, 50, 0.125});
    field("start", &Smoke::start);
    field("end", &Smoke::end);
  }
};

}  // namespace shackle
