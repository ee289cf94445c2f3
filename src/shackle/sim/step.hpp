#pragma once

#include <span>

#include "shackle/core/laps.hpp"
#include "shackle/core/workers.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle {

/// Takes step number `world.tick`, with one quantised command for each seat. Ids in commands need no checking
/// first.
void step_world(World& world, Mode& mode, std::span<const Command> commands, const Workers& workers = {},
                const Laps& laps = {});

/// The same on every platform for the same seed and commands.
std::uint64_t state_hash(const World& world, const Mode& mode);

}  // namespace shackle
