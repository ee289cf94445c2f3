#pragma once

#include "shackle/collision/polytope.hpp"

namespace shackle {

/// Speeds are in metres a second, and accelerations in metres a second squared.
struct BallSettings {
  float radius = 0.7F;
  float top_speed = 17;     ///< On the flat, with no help.
  float acceleration = 11;  ///< From rest. Drag takes all of it at the top speed.
  float braking = 20;
  float steering = 26;     ///< Under the top speed squared over a bend's radius, it cannot take the bend.
  float side_drag = 2;     ///< Per second. Low feels like ice; high, and it takes bends by itself.
  float air_share = 0.4F;  ///< Of all those, while it flies.
  float gravity = 24;
  float floor_bounce = 0.25F;
  float wall_bounce = 0.45F;
  float ball_bounce = 0.8F;
  float least_bounce_speed = 5;  ///< It meets a floor that is slower dead. Low, and it hops at each crease.
  float speed_limit = 45;        ///< It bounds the work of a step.

  static void fields(auto& field) {
    using S = BallSettings;
    field("radius", &S::radius, {0.3, 1.5});
    field("top_speed", &S::top_speed, {1, 40});
    field("acceleration", &S::acceleration, {1, 50});
    field("braking", &S::braking, {1, 100});
    field("steering", &S::steering, {1, 200});
    field("side_drag", &S::side_drag, {0, 30});
    field("air_share", &S::air_share, {0, 1});
    field("gravity", &S::gravity, {1, 100});
    field("floor_bounce", &S::floor_bounce, {0, 0.9});
    field("wall_bounce", &S::wall_bounce, {0, 1});
    field("ball_bounce", &S::ball_bounce, {0, 1.5});
    field("least_bounce_speed", &S::least_bounce_speed, {1, 50});
    field("speed_limit", &S::speed_limit, {5, 80});
  }
};

/// All of a rolling ball's state.
struct Ball {
  static constexpr Limits radius_limits{0.2, 4};

  Vec3 position{0};  ///< Its centre.
  Vec3 velocity{0};
  float radius = 0.7F;
  bool grounded = false;

  bool operator==(const Ball&) const = default;
  static void fields(auto& field) {
    field("position", &Ball::position, {-1e5, 1e5});
    field("velocity", &Ball::velocity, {-1e3, 1e3});
    field("radius", &Ball::radius, radius_limits);
    field("grounded", &Ball::grounded);
  }
};

/// What steers a ball on one tick.
struct BallInput {
  Vec2 stick{0};  ///< Right and forward, each from -1 to 1.
  float yaw = 0;  ///< Which way is forward.
  float speed_share = 1;
  float grip_share = 1;  ///< Of its steering, braking and side drag.
};

/// Where a ball touches a solid.
struct BallContact {
  Overlap overlap;
  Vec3 velocity{0};  ///< Of the surface.
  float kick = 0;    ///< The least speed at which it sends a ball away, as a bumper does.
};

/// The solid world, as a ball needs it. Another engine's physics can implement this.
class BallSpace {
 public:
  virtual ~BallSpace() = default;
  /// With whatever the sphere is furthest into.
  virtual std::optional<BallContact> deepest(Vec3 centre, float radius) const = 0;
};

/// The hardest knocks of one tick.
struct BallKnocks {
  float floor_speed = 0;
  float wall_speed = 0;
};

/// Advances a ball by one tick, in steps too short to pass through anything.
BallKnocks step_ball(Ball& ball, const BallInput& input, const BallSettings& settings,
                     const BallSpace& space);

/// What meeting `other` does to `ball`. The same call the other way round gives the rest, so that neither
/// goes first.
struct Rebound {
  Vec3 shift{0};
  Vec3 velocity{0};
};
/// `share` is the other's part of their two masses.
Rebound rebound(const Ball& ball, const Ball& other, float share, const BallSettings& settings);

}  // namespace shackle
