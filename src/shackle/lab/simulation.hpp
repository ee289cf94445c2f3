#pragma once

#include <functional>

#include "shackle/lab/pacing.hpp"
#include "shackle/server/match.hpp"

namespace shackle::lab {

/// A match that has not ended by now is given up, so that rules under which it cannot end do not hang a
/// script.
inline constexpr Tick longest_match_ticks = 2 * 3600 * ticks_per_second;

struct Death {
  Vec2 at{0};
  Cause cause = Cause::weapon;
};

struct SimSummary {
  std::uint64_t seed = 0;
  Tick ticks = 0;
  bool finished = false;
  std::uint64_t hash = 0;
  std::int64_t player_ticks = 0;  ///< Summed over players who are alive and have landed.
  std::vector<std::string> winners;
  EnumArray<Cause, int> deaths;
  Pacing pacing;
  std::vector<Vec2> landings;  ///< Where each player first stood.
  std::vector<Death> death_places;
};

/// Plays a match with bots in every seat, as fast as it goes, to its end or for `most_ticks`.
SimSummary simulate(Match& match, Tick most_ticks, const std::function<void(const Event&)>& on_event);

Pacing pacing_of(std::span<const SimSummary> summaries);
/// As "7:05".
std::string clock_time(Tick tick);

/// A line of the kill feed for an event that has just happened, or none if it has no place there.
std::optional<std::string> feed_line(const Event& event, const Match& match);

std::string as_text(const SimSummary& summary);
std::string as_json(const SimSummary& summary);
/// Of several matches: each in brief, and the pacing of all.
std::string as_text(std::span<const SimSummary> summaries);
std::string as_json(std::span<const SimSummary> summaries);

}  // namespace shackle::lab
