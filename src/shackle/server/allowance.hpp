#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>

#include "shackle/net/household.hpp"

namespace shackle {

struct Rate {
  int burst = 1;            ///< How many may come at once.
  double seconds_each = 1;  ///< How long it takes to earn one back.
};

/// Limits how often something is done. `now` is in seconds, on any clock that does not go back.
class Allowance {
 public:
  explicit Allowance(Rate rate) : rate_(rate) {}

  bool has_any(double now) const { return full_at_ - now <= (rate_.burst - 0.999) * rate_.seconds_each; }
  bool full(double now) const { return full_at_ <= now; }
  /// Spends one, if there is any.
  bool take(double now) {
    if (!has_any(now)) return false;
    full_at_ = std::max(full_at_, now) + rate_.seconds_each;
    return true;
  }

 private:
  Rate rate_;
  double full_at_ = 0;
};

/// An allowance for each address, which connecting again does not refill.
class AddressAllowances {
 public:
  /// Further addresses share one allowance.
  static constexpr std::size_t max_addresses = 4096;

  explicit AddressAllowances(Rate rate) : rate_(rate), shared_(rate) {}

  /// `peer` is a link's name. The result is good until the next call.
  Allowance& of(const std::string& peer, double now) {
    const std::string address = household_of(peer);
    if (const auto known = by_address_.find(address); known != by_address_.end()) return known->second;
    std::erase_if(by_address_, [&](const auto& entry) { return entry.second.full(now); });
    return by_address_.size() < max_addresses ? by_address_.emplace(address, rate_).first->second : shared_;
  }

 private:
  Rate rate_;
  std::map<std::string, Allowance> by_address_;
  Allowance shared_;
};

}  // namespace shackle
