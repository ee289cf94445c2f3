#pragma once

#include "apps/games/match_flags.hpp"

namespace shackle {

/// Changes whenever a file that a match is made from is saved, added or removed.
struct DataStamp {
  std::uint64_t tables = 0;  ///< And rule sets.
  std::uint64_t level = 0;   ///< Prefabs and maps.

  static DataStamp of(const MatchFlags& flags);
  bool operator==(const DataStamp&) const = default;
};

}  // namespace shackle
