#pragma once

#include <atomic>
#include <memory>

#include "shackle/core/fields.hpp"

namespace shackle {

/// Why something that came from outside was turned down.
enum class Refused : std::uint8_t {
  malformed,    ///< A packet or a request that could not be read.
  forged,       ///< A packet whose seal was wrong, or had been seen before.
  too_fast,     ///< Past a limit on how often.
  too_many,     ///< Past a limit on how many at once.
  banned,       ///< A connection from a banned address.
  wrong_secret  ///< A room's code or password, or the admin token.
};
constexpr auto names_of(Refused /*tag*/) {
  return names("malformed", "forged", "too_fast", "too_many", "banned", "wrong_secret");
}

/// A server's running totals. Any thread may add to them.
struct Tally {
  using Count = std::atomic<std::uint64_t>;
  /// With headers, down to IP.
  struct Flow {
    Count bytes_sent = 0;
    Count bytes_received = 0;
  };

  Flow udp;
  Flow tcp;
  EnumArray<Refused, Count> refused;
  Count snapshots_arrived = 0;  ///< By their clients' word, as is the next.
  Count snapshots_lost = 0;
  Count matches_started = 0;
  Count matches_finished = 0;
  Count rooms_failed = 0;
};

/// Never null: a part that is given none counts into one of its own.
class SharedTally {
 public:
  Tally* operator->() const { return tally_.get(); }
  Tally& operator*() const { return *tally_; }

 private:
  std::shared_ptr<Tally> tally_ = std::make_shared<Tally>();
};

}  // namespace shackle
