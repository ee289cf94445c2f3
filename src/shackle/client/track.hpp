#pragma once

#include <optional>
#include <vector>

#include "shackle/core/ticks.hpp"

namespace shackle {

/// The received states of one moving thing, to be read between snapshots. It never extrapolates: a thing that
/// has not been heard of stays where it was last seen.
template <class T>
class Track {
 public:
  /// Past this, the oldest is dropped.
  static constexpr std::size_t max_samples = 64;

  /// It stayed as last heard of until this tick. A thing at rest is not sent, so without this its next move
  /// would seem to start at its last sample.
  void rest_until(Tick tick) {
    if (!samples_.empty() && samples_.back().tick < tick) add(tick, samples_.back().value);
  }

  /// No value means that the thing has gone.
  void add(Tick tick, std::optional<T> value) {
    if (samples_.size() == max_samples) samples_.erase(samples_.begin());
    samples_.push_back({static_cast<double>(tick), std::move(value)});
  }

  /// `tick` never goes back. `mix(from, to, t)` makes a state between two.
  std::optional<T> at(double tick, auto&& mix) {
    while (samples_.size() > 1 && samples_[1].tick <= tick) samples_.erase(samples_.begin());
    if (samples_.empty() || tick < samples_[0].tick) return std::nullopt;
    const Sample& from = samples_[0];
    if (samples_.size() == 1 || !from.value || !samples_[1].value) return from.value;
    const Sample& to = samples_[1];
    return mix(*from.value, *to.value, static_cast<float>((tick - from.tick) / (to.tick - from.tick)));
  }

 private:
  struct Sample {
    double tick = 0;
    std::optional<T> value;
  };

  std::vector<Sample> samples_;
};

}  // namespace shackle
