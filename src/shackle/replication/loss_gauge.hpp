#pragma once

#include <utility>

#include "shackle/replication/delta_stream.hpp"

namespace shackle {

/// Counts, from one client's acknowledgements, the snapshots that reached it and those that did not.
class LossGauge {
 public:
  struct Counts {
    std::uint64_t arrived = 0;
    std::uint64_t lost = 0;
  };

  void hear(const Acks& acks, Sequence last_sent) {
    if (acks.latest <= judged_ || acks.latest > last_sent) return;
    // Of those that are older than an acknowledgement reaches, nothing is known.
    constexpr Sequence reach = 32;
    for (Sequence age = std::min<Sequence>(acks.latest - judged_, reach); age > 0; --age)
      ++(acks.has(acks.latest - age + 1) ? counts_.arrived : counts_.lost);
    judged_ = acks.latest;
  }
  /// Since the last call.
  Counts take() { return std::exchange(counts_, {}); }

 private:
  Sequence judged_ = 0;
  Counts counts_;
};

}  // namespace shackle
