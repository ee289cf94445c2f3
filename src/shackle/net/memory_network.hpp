#pragma once

#include "shackle/net/link.hpp"

namespace shackle {

/// What a simulated link does to packets, in each direction.
struct LinkConditions {
  double delay_seconds = 0;   ///< One way: half the ping.
  double jitter_seconds = 0;  ///< Up to this much more delay, so unreliable packets overtake each other.
  float loss = 0;             ///< The chance that a packet is lost. A reliable one comes a round trip later.
};

/// Links within one process, on a clock that the caller advances. The same seed loses the same packets.
class MemoryNetwork {
 public:
  explicit MemoryNetwork(std::uint64_t seed = 0);

  /// The listener that `connect` reaches.
  std::unique_ptr<Listener> listen();
  std::unique_ptr<Link> connect();

  /// Holds for every packet sent from now on.
  void set_conditions(const LinkConditions& conditions);
  void advance(double seconds);

  struct Medium;

 private:
  std::shared_ptr<Medium> medium_;
};

}  // namespace shackle
