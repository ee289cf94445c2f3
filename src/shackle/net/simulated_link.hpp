#pragma once

#include <functional>

#include "shackle/net/link.hpp"
#include "shackle/net/link_conditions.hpp"

namespace shackle {

/// Seconds since some fixed moment.
using LinkClock = std::function<double()>;
double steady_seconds();

/// Makes any link worse, in both directions. Packets move on when it is flushed or asked for one.
std::unique_ptr<Link> simulate_link(std::unique_ptr<Link> link, const LinkConditions& conditions,
                                    std::uint64_t seed = 0, LinkClock clock = steady_seconds);

}  // namespace shackle
