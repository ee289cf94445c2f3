#include "shackle/client/match_clock.hpp"

#include <algorithm>
#include <utility>

#include "shackle/replication/protocol.hpp"

namespace shackle {
namespace {

constexpr double peak_memory_ticks = 2 * ticks_per_second;
constexpr std::size_t max_peak_samples = 256;
/// Covers rounding to whole ticks, and one lost packet of commands.
constexpr double command_margin_ticks = 2.5;
/// The shares by which a clock runs fast or slow to meet its target: unnoticed, and when it is far off.
constexpr double gentle_slew = 0.05;
constexpr double hard_slew = 0.5;
constexpr double far_off_ticks = 20;
constexpr double ping_smoothing = 0.1;

/// Moves a clock on by `elapsed`, and towards its target. It jumps if it is more than `most_behind` behind.
double follow(std::optional<double> clock, double target, double elapsed, double most_behind) {
  if (!clock) return target;
  const double behind = target - (*clock + elapsed);
  if (behind > most_behind) return target;
  const double slew = behind < -far_off_ticks ? hard_slew : gentle_slew;
  return *clock + elapsed + std::clamp(behind, -slew * elapsed, slew * elapsed);
}

}  // namespace

void MatchClock::RecentPeak::add(double now, double value) {
  while (!samples_.empty() && samples_.back().value <= value) samples_.pop_back();
  samples_.push_back({now, value});
  while (samples_.front().time < now - peak_memory_ticks || samples_.size() > max_peak_samples) {
    samples_.pop_front();
  }
}

void MatchClock::advance(double seconds, Tick interpolation_ticks) {
  const double elapsed = seconds * ticks_per_second;
  local_ += elapsed;
  frame_lengths_.add(local_, elapsed);
  take_measurements();
  if (!snapshot_ages_.empty()) {
    shown_ = follow(shown_, local_ - snapshot_ages_.value() - interpolation_ticks, elapsed, far_off_ticks);
  }
  if (!arrival_offsets_.empty()) {
    // What is sent now has to last the server until the next frame's packet arrives.
    const double target = local_ + arrival_offsets_.value() + frame_lengths_.value() + command_margin_ticks;
    predicted_ = follow(predicted_, target, elapsed, command_margin_ticks - 1);
  }
}

void MatchClock::take_measurements() {
  const std::optional<Tick> snapshot = std::exchange(fresh_snapshot_, std::nullopt);
  if (!snapshot) return;
  const double age = local_ - *snapshot;
  // After the server skips ahead, older measurements are of another time line. A pause only gains a round
  // trip, of snapshots that were on their way.
  if (!snapshot_ages_.empty() && age < snapshot_ages_.value() - 2 * far_off_ticks - ping_ticks_) {
    snapshot_ages_ = {};
    expects_late_arrival_ = true;
  }
  snapshot_ages_.add(local_, age);

  const std::optional<Tick> arrival = std::exchange(fresh_arrival_, std::nullopt);
  if (!arrival) return;
  // A stream that stalls delivers all that it held at once, and is then as quick as before. To allow for that
  // would throw the prediction far ahead for seconds, so such lateness counts only when it is seen again.
  const bool far_late = !arrival_offsets_.empty() && *arrival > arrival_offsets_.value() + far_off_ticks;
  if (!std::exchange(expects_late_arrival_, far_late) && far_late) return;
  arrival_offsets_.add(local_, *arrival);
  const double ping = std::clamp(*arrival + age, 0.0, peak_memory_ticks);
  ping_ticks_ += (ping - ping_ticks_) * (predicted_ ? ping_smoothing : 1);
}

}  // namespace shackle
