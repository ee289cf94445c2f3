#pragma once

// The cheap half of parkour: which moves the baked ledges and low areas offer. It makes no traces, so it does
// not know whether the way is clear; `choose_move` finds that out.

#include "shackle/movement/mover.hpp"

namespace shackle {

/// A way of getting past something. A hop and a leap are ordinary jumps, made for the player.
enum class Tactic : std::uint8_t { none, hop, leap, vault, mantle, wall_hop, slide, crouch };
constexpr auto names_of(Tactic /*tag*/) {
  return names("none", "hop", "leap", "vault", "mantle", "wall_hop", "slide", "crouch");
}

/// A body on one tick, and what it is being asked to do.
struct Runner {
  const Mover& mover;
  const MoveInput& input;
  const Body& body;
  const MoveSettings& settings;

  const ParkourSettings& parkour() const { return settings.parkour; }
  float widths(float count) const { return count * body.width; }
  float heights(float count) const { return count * body.height; }
  bool can(Traversal move) const { return input.moves[move]; }
  bool by_hand() const { return input.jump || input.jump_held; }
  /// Has the run-up for a slide.
  bool at_a_sprint() const;
};

/// A ledge or low area that is within reach.
struct Opening {
  Tactic tactic = Tactic::none;
  LedgeNumber ledge = 0;  ///< For the high moves and a leap.
  Vec3 point{0};          ///< Where the body is heading for it.
  float distance = 0;     ///< On the map, to its nearest point.

  explicit operator bool() const { return tactic != Tactic::none; }
};

/// Best first. When more are within reach, the worst are left out.
using Openings = FixedVector<Opening, 4>;

/// The highest ledge that these moves get a body onto, above the ground that it last stood on.
float highest_ledge(const Traversals& moves, const Body& body, const ParkourSettings& settings);

/// The hops, vaults, mantles and wall hops that the runner faces and asks for.
Openings find_high_moves(const Runner& runner, const LedgeIndex& index);
/// The nearest low area that the runner is heading into, as far off as a high move would be. Its tactic is
/// none while it is too far to act on.
std::optional<Opening> find_low_move(const Runner& runner, const LedgeIndex& index);
/// A ledge across the gap that the runner has just run into.
Opening find_leap(const Runner& runner, const LedgeIndex& index);

}  // namespace shackle
