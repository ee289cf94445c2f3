#include "shackle/net/household.hpp"

#include "shackle/net/network.hpp"

namespace shackle {

std::string household_of(std::string_view peer) {
  const std::optional<Network> network = Network::of_peer(peer);
  return network ? network->text() : std::string{peer.substr(0, peer.rfind(':'))};
}

}  // namespace shackle
