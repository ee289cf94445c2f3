#pragma once

#include <span>
#include <vector>

#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/level/level.hpp"

namespace shackle {

/// One circle of the zone: when it is announced, how the wall closes to it, and what lies outside.
struct ZonePhase {
  float delay_seconds =
      0;  ///< From the end of the phase before, or the start of the match, to the announcement.
  float wait_seconds = 60;  ///< From the announcement until the wall moves.
  float shrink_seconds = 60;
  float diameter = 100;  ///< Of the safe circle.
  float damage_per_second = 1;

  static void fields(auto& field) {
    field("delay_seconds", &ZonePhase::delay_seconds, {0, 3600});
    field("wait_seconds", &ZonePhase::wait_seconds, required({0, 3600}));
    field("shrink_seconds", &ZonePhase::shrink_seconds, required({0, 3600}));
    field("diameter", &ZonePhase::diameter, required({0, 4000}));
    field("damage_per_second", &ZonePhase::damage_per_second, required({0, 10000}));
  }
};

/// The circles of a match, widest first.
struct ZoneSettings {
  std::vector<ZonePhase> phases;
  /// Circles narrower than this that come last are still centred within half of it from walkable ground.
  float ground_diameter = 4;
  /// The share of its room that each circle may stray from the middle of the one before. At 0 they all close
  /// on the middle of the level.
  float drift = 1;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("phases", &ZoneSettings::phases, required(at_most(32)));
    field("ground_diameter", &ZoneSettings::ground_diameter, {1, 100});
    field("drift", &ZoneSettings::drift, {0, 1});
  }
};

/// One phase as players know it: the wall waits at `from`, then closes to `safe`.
struct ZoneStage {
  int phase = 0;  ///< Counts from 1. In phase 0 no circle is announced, and nowhere hurts.
  Circle from;
  Circle safe;
  Tick announced = 0;
  Tick shrink_start = 0;
  Tick shrink_end = 0;
  float damage_per_second = 0;

  Circle wall_at(float tick) const;
  bool hurts(Vec2 point, Tick tick) const;

  bool operator==(const ZoneStage&) const = default;
  static void fields(auto& field) {
    field("phase", &ZoneStage::phase, {0, 32});
    field("from", &ZoneStage::from);
    field("safe", &ZoneStage::safe);
    field("announced", &ZoneStage::announced);
    field("shrink_start", &ZoneStage::shrink_start);
    field("shrink_end", &ZoneStage::shrink_end);
    field("damage_per_second", &ZoneStage::damage_per_second, {0, 10000});
  }
};

/// The diameter of the widest circle that fits in a boundary, to within a few centimetres.
float widest_diameter(const Boundary& boundary);

/// Draws every circle of a match. The first is uniform inside the boundary inset by its radius, and each
/// later centre is uniform in the disc that keeps it nested. A draw whose last circle holds none of the
/// `ground` points is made again; with no points, any draw stands. The first circle must fit in the boundary.
std::vector<ZoneStage> plan_zone(const ZoneSettings& settings, const Boundary& boundary,
                                 std::span<const Vec3> ground, Random& random);

}  // namespace shackle
