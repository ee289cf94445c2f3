#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/audio/tape.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle::lab {

/// Records a stretch of an all-bot match as one seat hears it: through a server, a client, and the game's
/// own screen with nothing drawn. The mixer has a loopback device.
Result<audio::Samples> listen_to_match(audio::Mixer& mixer, const MatchFlags& flags, Tick from,
                                       float seconds);

}  // namespace shackle::lab
