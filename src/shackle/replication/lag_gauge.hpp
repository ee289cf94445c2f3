#pragma once

#include <array>

#include "shackle/replication/delta_stream.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle {

/// The server's own measure of how far behind one client's screen is, and its check of what that client's
/// shots claim.
class LagGauge {
 public:
  explicit LagGauge(const Tables& tables)
      : settings_(tables.rewind), interpolation_ticks_(tables.match.interpolation_ticks()) {}

  void sent(Sequence snapshot, Tick tick);
  /// A packet that acknowledges this snapshot came when the world was at `now`.
  void acknowledged(Sequence snapshot, Tick now);

  /// Smoothed, so that a client cannot change it for one shot. 0 until a snapshot is acknowledged.
  float ping_seconds() const { return ping_ticks_.value_or(0) * tick_seconds; }
  /// False while the ping is over the limit.
  bool rewinds() const { return !over_limit_; }

  /// The delay to judge a command by, that names `tick` and came at `now`. A claim that the measure does not
  /// bear out is replaced by the measure.
  float vet(float claimed_delay_ticks, Tick tick, Tick now) const;

 private:
  struct Sent {
    Sequence snapshot = 0;
    Tick tick = 0;
  };

  RewindSettings settings_;
  Tick interpolation_ticks_;
  std::array<Sent, 128> sent_{};  ///< An acknowledgement of anything older is no measurement.
  Sequence newest_acknowledged_ = 0;
  std::optional<float> ping_ticks_;
  int samples_ = 0;
  bool over_limit_ = false;
};

}  // namespace shackle
