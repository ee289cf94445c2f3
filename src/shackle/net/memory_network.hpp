#pragma once

#include "shackle/net/link.hpp"
#include "shackle/net/link_conditions.hpp"

namespace shackle {

/// Links within one process, on a clock that the caller advances. The same seed loses the same packets.
class MemoryNetwork {
 public:
  explicit MemoryNetwork(std::uint64_t seed = 0);

  /// The listener that `connect` reaches.
  std::unique_ptr<Listener> listen();
  /// `from` is what the listener's end calls its peer.
  std::unique_ptr<Link> connect(std::string from = "this process");

  /// Holds for every packet sent from now on.
  void set_conditions(const LinkConditions& conditions);
  void advance(double seconds);

  struct Medium;

 private:
  std::shared_ptr<Medium> medium_;
};

}  // namespace shackle
