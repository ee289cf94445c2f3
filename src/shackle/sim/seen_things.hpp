#pragma once

// Slow bullets and chains, as they are sent and as they are shown.

#include "shackle/sim/world.hpp"

namespace shackle {

/// Slow enough to dodge, and so sent by itself and shown at the tick that the player is predicting.
inline bool is_dodgeable(const Weapon& weapon) {
  return weapon.bullet_speed > 0 && weapon.bullet_time == BulletTime::present;
}

/// Such a bullet's flight, from where it was first seen.
struct SeenBullet {
  ItemId weapon;
  ActorId owner;  ///< None if the shooter is hidden.
  Vec3 position{0};
  Vec3 velocity{0};
  Tick tick = 0;  ///< It was at `position` before this tick's step.
  float flown_metres = 0;

  static SeenBullet of(const Projectile& bullet, Tick now) {
    return {bullet.weapon,          bullet.owner, bullet.flight.position,
            bullet.flight.velocity, now,          bullet.travelled};
  }
  /// Where it is then, if nothing has stopped it.
  Ballistic at(float when, const Items& items) const {
    return Ballistic{position, velocity}.after((when - static_cast<float>(tick)) * tick_seconds,
                                               items[weapon].weapon->bullet_gravity);
  }

  bool operator==(const SeenBullet&) const = default;
  static void fields(auto& field) {
    field("weapon", &SeenBullet::weapon);
    field("owner", &SeenBullet::owner);
    field("position", &SeenBullet::position, position_limits);
    field("velocity", &SeenBullet::velocity, {-2048, 2048, 1.0 / 64});
    field("tick", &SeenBullet::tick);
    field("flown_metres", &SeenBullet::flown_metres, {0, 2048, 0.125});
  }
};

/// A slow bullet on one frame.
struct ShownBullet {
  ItemId weapon;
  ActorId owner;  ///< None if the shooter is hidden.
  Vec3 position{0};
  Vec3 velocity{0};
  float trail_metres = 0;  ///< How far back it has been on show: a trail may be no longer.
};

/// What is sent of a chain besides the figures at its ends. It goes under the lower seat, or under the one of
/// the two that the client may know of.
struct SeenChain {
  ActorId partner;  ///< None if hidden.
  /// The wrap points; or with a hidden partner, one point a little way along.
  FixedVector<Vec3, most_chain_wraps> points;

  bool operator==(const SeenChain&) const = default;
  static void fields(auto& field) {
    field("partner", &SeenChain::partner);
    field("points", &SeenChain::points, position_limits);
  }
};

/// A chain on one frame.
struct ShownChain {
  ActorId first;
  ActorId last;    ///< None if the path stops short of a hidden partner.
  ChainPath path;  ///< Its ends are on the figures as they are shown.
};

}  // namespace shackle
