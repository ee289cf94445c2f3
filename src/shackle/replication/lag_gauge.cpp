#include "shackle/replication/lag_gauge.hpp"

#include "shackle/replication/protocol.hpp"

namespace shackle {
namespace {

// The measure is a mean of about this many snapshots.
constexpr int smoothing_samples = 30;
// Rewind comes back on only under this share of the limit, so that a ping right at it does not flicker.
constexpr float recovery_share = 0.95F;

}  // namespace

void LagGauge::sent(Sequence snapshot, Tick tick) { sent_[snapshot % sent_.size()] = {snapshot, tick}; }

void LagGauge::acknowledged(Sequence snapshot, Tick now) {
  const Sent& sent = sent_[snapshot % sent_.size()];
  if (sent.snapshot != snapshot || snapshot <= newest_acknowledged_) return;
  newest_acknowledged_ = snapshot;
  samples_ = std::min(samples_ + 1, smoothing_samples);
  ping_ticks_ = glm::mix(ping_ticks_.value_or(0), static_cast<float>(now - sent.tick),
                         1 / static_cast<float>(samples_));
  const float limit_seconds = settings_.ping_limit_ms / 1000;
  over_limit_ = ping_seconds() > limit_seconds * (over_limit_ ? recovery_share : 1);
}

float LagGauge::vet(float claimed_delay_ticks, Tick tick, Tick now) const {
  if (!settings_.enabled || over_limit_ || !ping_ticks_) return 0;
  // A delay counts back from the end of the command's tick.
  const float measured = static_cast<float>(tick + 1 - now + interpolation_ticks_) + *ping_ticks_;
  const bool borne_out =
      std::abs(claimed_delay_ticks - measured) <= settings_.tolerance_ms / 1000 * ticks_per_second;
  return glm::clamp(borne_out ? claimed_delay_ticks : measured, 0.0F,
                    settings_.longest_ms / 1000 * ticks_per_second);
}

}  // namespace shackle
