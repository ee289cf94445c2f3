#pragma once

#include <filesystem>

#include "shackle/core/result.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/server/match_watcher.hpp"
#include "shackle/server/room_settings.hpp"

namespace shackle {

/// How often the event log says where each person is.
inline constexpr Tick logged_actor_ticks = ticks_per_second / 5;

/// For `Hosting::watch`: writes every room's events to a new file as JSON Lines, and an `actor` line for each
/// seat that a person plays. Each line starts with its `room`'s code and the `match`'s number there, and is
/// in the file before the next tick. If a write fails, `log` is told and the writing stops.
Result<WatchMatch> log_room_events(const std::filesystem::path& path, Log log);

}  // namespace shackle
