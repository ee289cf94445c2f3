#pragma once

#include <array>

#include "shackle/collision/ledges.hpp"
#include "shackle/movement/move.hpp"

namespace shackle {

/// The parkour move that a body is in; its kind is the body's `Move`. It holds all that the move needs, so a
/// client that is corrected in the middle of one carries on from the server's copy.
///
/// A vault or mantle is a spline of three legs through four points. A vault rises to the lip, crosses it and
/// comes down. A mantle reaches under the ledge, climbs, and steps onto the top. A slide uses only the first
/// leg's time, its heading and its speed.
struct Manoeuvre {
  static constexpr std::size_t legs = 3;

  LedgeNumber ledge = 0;
  std::array<Vec3, legs + 1> path{};  ///< Of the feet, from the start.
  std::array<std::uint8_t, legs> leg_ticks{};
  std::uint16_t elapsed_ticks = 0;
  Vec3 grip{0};     ///< The point of the ledge that is between the hands.
  float yaw = 0;    ///< Of the way that it goes.
  float speed = 0;  ///< Over the ground, when it ends.

  int total_ticks() const { return leg_ticks[0] + leg_ticks[1] + leg_ticks[2]; }
  bool finished() const { return elapsed_ticks >= total_ticks(); }
  /// From 0 to 1, with an equal share for each leg that it has, however long that takes.
  float progress() const;
  /// Where the feet are, that many ticks into a vault or a mantle.
  Vec3 position_at(Move kind, int tick) const;

  bool operator==(const Manoeuvre&) const = default;
  static void fields(auto& field) {
    field("ledge", &Manoeuvre::ledge, {0, 1 << 20});
    field("path", &Manoeuvre::path, {-1e4, 1e4});
    field("leg_ticks", &Manoeuvre::leg_ticks);
    field("elapsed_ticks", &Manoeuvre::elapsed_ticks, {0, 1023});
    field("grip", &Manoeuvre::grip, {-1e4, 1e4});
    field("yaw", &Manoeuvre::yaw, {-181, 181});
    field("speed", &Manoeuvre::speed, {0, 1e3});
  }
};

/// A duration as a leg's ticks: at least one, and at most what a leg can count.
std::uint8_t leg_ticks_for(float seconds);

}  // namespace shackle
