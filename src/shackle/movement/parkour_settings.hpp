#pragma once

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"

namespace shackle {

/// Lengths named `_widths` and `_heights` are in body widths and body heights, so that a body of any size
/// moves alike. Distances run from the middle of the body. Speeds are in metres a second.
struct ParkourSettings {
  float query_widths = 6;       ///< Across the box in which ledges are looked for. It caps every reach.
  float query_heights = 2.5F;   ///< Of that box. It caps every band.
  float reach_widths = 2.5F;    ///< Longer, and moves start from what looks like thin air.
  float jump_reach_widths = 3;  ///< The reach when a move is started by hand.
  float near_widths = 1.5F;     ///< A mantle this near wins over a vault, and a leap's ledge is caught.
  float facing_degrees = 50;    ///< Off square to a ledge. Over 60, running along a wall climbs it.

  float vault_from_heights = 0.4F;  ///< Lower obstacles are hopped, so keep it under the jump height.
  float mantle_from_heights = 0.8F;
  float mantle_to_heights = 1.4F;  ///< A wall hop adds the jump height to this.

  float vault_depth_widths = 2;     ///< A vault goes over anything thinner, and onto anything deeper.
  float vault_drop_heights = 2.5F;  ///< A longer drop beyond is too high. Keep it within the safe fall.
  float standing_widths = 0.75F;    ///< The depth of the shallowest top that a move may end on.
  float vault_least_speed = 3.5F;
  float vault_longest_seconds = 0.8F;  ///< To get across. A long, slow vault is hurried, or it would float.
  float vault_rise_speed = 6.5F;       ///< Low, and a vault from close up loses its pace.
  float vault_steer_degrees = 30;

  float mantle_hang_heights = 0.95F;  ///< From the ledge down to the feet of a body that hangs from it.
  float mantle_reach_speed = 6;
  float mantle_climb_speed = 3.2F;
  float mantle_top_seconds = 0.2F;

  float leap_reach_widths = 10;  ///< A body that runs off an edge jumps for a leap's ledge this near.
  float leap_pitch = -35;        ///< A player who looks down further than this means to drop, not leap.

  float wall_gap_widths = 0.5F;  ///< From the side of a body to a wall that it can hop off.
  float wall_push_speed = 2.5F;  ///< Away from a wall that the body is not facing.

  float low_floor_heights = 0.4F;  ///< A low area counts if its floor is this near the height of the feet.
  float slide_reach_widths = 1.5F;
  float crouch_reach_widths = 1;  ///< Under 0.75, a body that comes corner first bumps before it ducks.
  float slide_seconds = 1;
  float duck_seconds = 0.05F;  ///< To get down in a move. Longer, and a slide hits what it should go under.

  void prepare(Complaints& complaints) const {
    if (mantle_from_heights < vault_from_heights)
      complaints.add("mantle_from_heights", "expected no less than vault_from_heights");
    if (mantle_to_heights < mantle_from_heights)
      complaints.add("mantle_to_heights", "expected no less than mantle_from_heights");
  }
  static void fields(auto& field) {
    using S = ParkourSettings;
    field("query_widths", &S::query_widths, {1, 20});
    field("query_heights", &S::query_heights, {0.5, 10});
    field("reach_widths", &S::reach_widths, {0.75, 10});
    field("jump_reach_widths", &S::jump_reach_widths, {0.75, 10});
    field("near_widths", &S::near_widths, {0.75, 10});
    field("facing_degrees", &S::facing_degrees, {5, 75});
    field("vault_from_heights", &S::vault_from_heights, {0, 4});
    field("mantle_from_heights", &S::mantle_from_heights, {0, 4});
    field("mantle_to_heights", &S::mantle_to_heights, {0, 4});
    field("vault_depth_widths", &S::vault_depth_widths, {0.25, 8});
    field("vault_drop_heights", &S::vault_drop_heights, {0.5, 100});
    field("standing_widths", &S::standing_widths, {0.25, 4});
    field("vault_least_speed", &S::vault_least_speed, {1, 30});
    field("vault_longest_seconds", &S::vault_longest_seconds, {0.1, 4});
    field("vault_rise_speed", &S::vault_rise_speed, {1, 30});
    field("vault_steer_degrees", &S::vault_steer_degrees, {0, 180});
    field("mantle_hang_heights", &S::mantle_hang_heights, {0.25, 1.25});
    field("mantle_reach_speed", &S::mantle_reach_speed, {1, 30});
    field("mantle_climb_speed", &S::mantle_climb_speed, {0.5, 30});
    field("mantle_top_seconds", &S::mantle_top_seconds, {0.02, 2});
    field("leap_reach_widths", &S::leap_reach_widths, {0, 30});
    field("leap_pitch", &S::leap_pitch, {-90, 90});
    field("wall_gap_widths", &S::wall_gap_widths, {0.05, 3});
    field("wall_push_speed", &S::wall_push_speed, {0, 30});
    field("low_floor_heights", &S::low_floor_heights, {0, 2});
    field("slide_reach_widths", &S::slide_reach_widths, {0.5, 10});
    field("crouch_reach_widths", &S::crouch_reach_widths, {0.5, 10});
    field("slide_seconds", &S::slide_seconds, {0.1, 4});
    field("duck_seconds", &S::duck_seconds, {0.01, 1});
  }
};

}  // namespace shackle
