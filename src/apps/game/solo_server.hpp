#pragma once

#include "apps/game/game_cache.hpp"
#include "shackle/net/link_conditions.hpp"
#include "shackle/shell/backend.hpp"

namespace shackle {

/// Where a solo match's data is, and how to load it again without holding a frame up.
struct DataSource {
  MatchFlags flags;
  std::function<std::unique_ptr<shell::Job<Edition>>()> reload;
};

/// The same server that hosts run, reached through memory: solo play opens no port. It follows edits to its
/// data.
shell::Connection start_solo_server(const Edition& edition, DataSource source, std::uint64_t seed,
                                    const shell::ReplayFolder& replays, const LinkConditions& conditions);

}  // namespace shackle
