#pragma once

#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/level/level.hpp"

namespace shackle {

/// The plane that a match starts aboard.
struct FlightSettings {
  static constexpr float highest = 280;

  bool enabled = true;  ///< Without one, teams start on the ground.
  float height = 170;
  float speed = 24;
  float edge_margin =
      36;  ///< Jumping starts this far along the way, and everyone is out this far before its end.

  static void fields(auto& field) {
    field("enabled", &FlightSettings::enabled);
    field("height", &FlightSettings::height, {20, highest});
    field("speed", &FlightSettings::speed, {1, 200});
    field("edge_margin", &FlightSettings::edge_margin, {1, 1000});
  }
};

/// The plane's straight way over the play area. It is at `from` on tick 0, and flies on past `to`.
struct Flight {
  Vec2 from{0};
  Vec2 to{0};
  float height = 0;
  float speed = 0;
  Tick first_jump = 0;
  Tick last_jump = 0;  ///< Whoever is still aboard is made to jump.

  bool flies() const { return speed > 0; }
  Vec3 velocity() const { return at_height(normalized_or(to - from) * speed, 0); }
  Vec3 position_at(float tick) const { return at_height(from, height) + velocity() * (tick * tick_seconds); }

  bool operator==(const Flight&) const = default;
  static void fields(auto& field) {
    field("from", &Flight::from, {-2000, 2000});
    field("to", &Flight::to, {-2000, 2000});
    field("height", &Flight::height, {0, 2000});
    field("speed", &Flight::speed, {0, 200});
    field("first_jump", &Flight::first_jump);
    field("last_jump", &Flight::last_jump);
  }
};

/// From a random point on a random side to a random point on the side that faces it.
Flight plan_flight(const Boundary& boundary, const FlightSettings& settings, Random& random);

}  // namespace shackle
