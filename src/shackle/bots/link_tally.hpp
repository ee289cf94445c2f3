#pragma once

#include "shackle/nav/nav_link.hpp"

namespace shackle {

/// What became of the links that bots came up to.
struct LinkCounts {
  int called_off = 0;  ///< It changed its plan, or fell in a fight, before it set off.
  int refused = 0;     ///< It never saw a run that would work, and went another way.
  int started = 0;
  int completed = 0;
  int failed = 0;
  int cut_short = 0;  ///< It was killed or downed on the way.

  LinkCounts& operator+=(const LinkCounts& more) {
    called_off += more.called_off;
    refused += more.refused;
    started += more.started;
    completed += more.completed;
    failed += more.failed;
    cut_short += more.cut_short;
    return *this;
  }
};

/// For each body and kind of link.
using LinkTally = EnumArray<Physique, EnumArray<LinkKind, LinkCounts>>;

}  // namespace shackle
