#pragma once

#include <map>
#include <string>

#include "shackle/net/household.hpp"

namespace shackle {

/// A time for each address until which something holds. Those that have run out are forgotten.
class AddressTimers {
 public:
  /// `peer` is a link's name.
  void set(std::string_view peer, double until, double now) {
    std::erase_if(until_, [&](const auto& entry) { return entry.second <= now; });
    until_[household_of(peer)] = until;
  }
  /// 0 if none was set.
  double until(std::string_view peer) const {
    const auto found = until_.find(household_of(peer));
    return found != until_.end() ? found->second : 0;
  }

 private:
  std::map<std::string, double> until_;
};

}  // namespace shackle
