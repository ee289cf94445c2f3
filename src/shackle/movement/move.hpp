#pragma once

#include "shackle/core/fields.hpp"

namespace shackle {

/// How a body is getting about.
enum class Move : std::uint8_t {
  walk,
  crouch,
  air,
  downed,  ///< Crawling, or falling while unable to stand.
  ride,    ///< Carried, as by the plane. The carrier sets the position.
  freefall,
  parachute,
  dead,
  vault,
  mantle,
  slide,
  wall_hop,
  dodge,
  roll,  ///< It only stands for a seat of a live game, and the world does nothing to it.
};
constexpr auto names_of(Move /*tag*/) {
  return names("walk", "crouch", "air", "downed", "ride", "freefall", "parachute", "dead", "vault", "mantle",
               "slide", "wall_hop", "dodge", "roll");
}

/// Still on the way down from the plane.
constexpr bool is_dropping(Move move) {
  return move == Move::ride || move == Move::freefall || move == Move::parachute;
}
/// Landed, and neither downed nor dead.
constexpr bool is_on_foot(Move move) {
  return !is_dropping(move) && move != Move::downed && move != Move::dead && move != Move::roll;
}
/// On a planned path over a ledge, with both hands busy and collision off.
constexpr bool is_climbing(Move move) { return move == Move::vault || move == Move::mantle; }

}  // namespace shackle
