#pragma once

#include "shackle/modes/race/server/tables.hpp"

namespace shackle::race {

/// A segment's road, made from its stretches.
struct Road {
  KitShape shape;
  std::vector<Station> line;
  int turn = 0;
  std::array<int, 2> swing{};  ///< As `TrackLink` has it.
};

/// It starts and ends level, with the profiles of its lanes: so any two whose lanes match join with no gap.
/// Usable only if it adds no complaint. Their keys start with `path`.
Road build_road(const SegmentRow& row, const Sources& sources, const std::string& path,
                Complaints& complaints);

}  // namespace shackle::race
