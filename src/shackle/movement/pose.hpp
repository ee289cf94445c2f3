#pragma once

#include "shackle/core/shapes.hpp"
#include "shackle/movement/body.hpp"
#include "shackle/movement/move.hpp"
#include "shackle/movement/physique.hpp"

namespace shackle {

/// What the hands are doing.
enum class Hands : std::uint8_t { empty, pistol, long_gun, reloading, punching, throwing, healing, reviving };
constexpr auto names_of(Hands /*tag*/) {
  return names("empty", "pistol", "long_gun", "reloading", "punching", "throwing", "healing", "reviving");
}

inline constexpr Limits position_limits{-2048, 2048, 1.0 / 64};

/// The few numbers that a whole figure follows from. Drawing and hitboxes both start here, so they agree.
struct Pose {
  Vec3 position{0};  ///< The middle of the feet.
  Vec2 velocity{0};  ///< Over the ground, as a map vector.
  float yaw = 0;
  float pitch = 0;
  float stride = 0;  ///< Through a cycle of two steps, in [0, 1). A foot lands at 0 and at 0.5.
  float crouch = 0;  ///< From 0, standing, to 1.
  Move move = Move::walk;
  Hands hands = Hands::empty;
  float action = 0;  ///< Through what the hands are doing, from 0 to 1.
  float aim = 0;     ///< From 0, at the hip, to 1, down the sights.
  Physique physique = Physique::medium;
  /// Through a slide, from 0 to 1; or through a vault or mantle, with a third for each leg of its path.
  float progress = 0;
  float heading = 0;  ///< The yaw of the way that such a move goes, whichever way the player looks.
  Vec3 grip{0};       ///< In a vault or mantle, the point of the ledge that is between the hands.

  bool operator==(const Pose&) const = default;
  static void fields(auto& field) {
    field("position", &Pose::position, position_limits);
    field("velocity", &Pose::velocity, {-64, 64, 0.25});
    field("yaw", &Pose::yaw, {-180, 180, 360.0 / 512});
    field("pitch", &Pose::pitch, {-90, 90, 180.0 / 126});
    field("stride", &Pose::stride, {0, 1, 1.0 / 63});
    field("crouch", &Pose::crouch, {0, 1, 1.0 / 7});
    field("move", &Pose::move);
    field("hands", &Pose::hands);
    field("action", &Pose::action, {0, 1, 1.0 / 31});
    field("aim", &Pose::aim, {0, 1, 1.0 / 7});
    field("physique", &Pose::physique);
    field("progress", &Pose::progress, {0, 1, 1.0 / 63});
    field("heading", &Pose::heading, {-180, 180, 360.0 / 128});
    field("grip", &Pose::grip, position_limits);
  }
};

/// The pose a fraction `t` of the way from one to the next. Angles and the stride take the short way round.
Pose mix(const Pose& from, const Pose& to, float t);

/// The ground covered by one cycle of two steps at a speed. The mover advances `stride` by this and the legs
/// swing by it, so that feet do not slide.
inline float stride_metres(float speed) { return 1.0F + 0.42F * speed; }

}  // namespace shackle
