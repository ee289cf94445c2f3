#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace shackle {

/// A number of places, of which one household may hold only some. It must outlive them.
class Quota {
 public:
  /// Held for as long as any copy is.
  using Place = std::shared_ptr<const void>;

  Quota(std::size_t in_all, std::size_t for_each_household)
      : in_all_(in_all), for_each_household_(for_each_household) {}
  Quota(const Quota&) = delete;
  Quota& operator=(const Quota&) = delete;

  std::size_t taken() const { return taken_; }
  bool full() const { return taken_ >= in_all_; }

  /// Null if there is none to be had. With no `household`, only the total counts.
  Place take(const std::optional<std::string>& household) {
    if (full()) return nullptr;
    if (household) {
      std::size_t& held = by_household_[*household];
      if (held >= for_each_household_) return nullptr;
      ++held;
    }
    ++taken_;
    return {this, [this, household](const void* /*place*/) {
              --taken_;
              if (household && --by_household_[*household] == 0) by_household_.erase(*household);
            }};
  }

 private:
  std::size_t in_all_;
  std::size_t for_each_household_;
  std::size_t taken_ = 0;
  std::map<std::string, std::size_t> by_household_;
};

}  // namespace shackle
