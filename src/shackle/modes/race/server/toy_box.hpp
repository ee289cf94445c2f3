#pragma once

#include "shackle/modes/race/server/tables.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::race {

/// How to draw one level's track.
struct Circuit {
  TrackRecipe recipe;
  std::vector<SegmentId> segments;  ///< By link.
};

/// A rule set's segments, built, and its levels, checked. The same for every match.
struct ToyBox {
  /// Refuses any level that could come to a dead end, whether or not this rule set races on it.
  static Result<ToyBox> load(const RuleSet& rules);

  Level level;                    ///< Its annex is a `Plan`.
  std::vector<Circuit> circuits;  ///< One for each race.
  EnumArray<SkillLevel, DriverSkill> drivers;
};

}  // namespace shackle::race
