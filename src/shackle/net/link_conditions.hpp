#pragma once

#include <string_view>

#include "shackle/core/result.hpp"

namespace shackle {

/// What a simulated link does to packets, in each direction.
struct LinkConditions {
  double delay_seconds = 0;   ///< One way: half the ping.
  double jitter_seconds = 0;  ///< Up to this much more delay, so unreliable packets overtake each other.
  float loss = 0;             ///< The chance that a packet is lost. A reliable one comes a round trip later.
  float duplication = 0;      ///< The chance that an unreliable packet arrives twice.
  float reordering = 0;       ///< The chance that an unreliable packet is held back behind the next few.
};

inline constexpr const char* link_flag_help =
    "Simulates a bad connection, such as ping=150,jitter=30,loss=5,duplicate=1,reorder=1 (ms and %)";

/// Reads a list such as "ping=150,loss=5". What it leaves out is 0.
Result<LinkConditions> parse_link_conditions(std::string_view text);

}  // namespace shackle
