#pragma once

#include <map>

#include "shackle/core/random.hpp"
#include "shackle/net/link.hpp"
#include "shackle/net/link_conditions.hpp"

namespace shackle {

/// The packets that are on their way in one direction of a simulated link. Times are in seconds.
class DelayLine {
 public:
  /// With `max_waiting_packets` on their way it takes no more. False if it so refused a reliable one.
  bool add(Packet packet, double now, const LinkConditions& conditions, Random& random);
  /// The next that has arrived by `now`.
  std::optional<Packet> take(double now);

  bool empty() const { return by_arrival_.empty(); }
  double last_reliable_arrival() const { return last_reliable_arrival_; }

 private:
  std::multimap<double, Packet> by_arrival_;
  double last_reliable_arrival_ = 0;
};

}  // namespace shackle
