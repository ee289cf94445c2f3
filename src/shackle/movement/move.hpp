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
};
constexpr auto names_of(Move /*tag*/) {
  return names("walk", "crouch", "air", "downed", "ride", "freefall", "parachute", "dead");
}

/// Still on the way down from the plane.
constexpr bool is_dropping(Move move) {
  return move == Move::ride || move == Move::freefall || move == Move::parachute;
}
/// Landed, and neither downed nor dead: able to fight and to pick things up.
constexpr bool is_on_foot(Move move) {
  return move == Move::walk || move == Move::crouch || move == Move::air;
}

}  // namespace shackle
