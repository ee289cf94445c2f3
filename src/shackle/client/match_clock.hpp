#pragma once

#include <deque>
#include <optional>

#include "shackle/core/ticks.hpp"

namespace shackle {

/// A client's two times, both in the server's ticks: the one that it predicts, just far enough ahead for each
/// command to arrive before it is run, and the one at which it shows everyone else, just far enough behind to
/// have snapshots on both sides.
///
/// Each follows a measured offset from local time, rather than steering by how full the server's queue is.
/// There is no feedback, so a long ping or a low frame rate cannot make it oscillate.
class MatchClock {
 public:
  /// Local time, to stamp outgoing commands with.
  Tick stamp() const { return static_cast<Tick>(local_); }

  /// A packet of commands reached the server when the server's tick was this much above the packet's stamp.
  void heard_arrival(Tick above_stamp) {
    fresh_arrival_ = std::max(fresh_arrival_, std::optional{above_stamp});
  }
  void heard_snapshot(Tick tick) { fresh_snapshot_ = tick; }
  /// Call once a frame, after telling it what has arrived.
  void advance(double seconds, Tick interpolation_ticks);

  /// False until the server has answered a stamp.
  bool predicting() const { return predicted_.has_value(); }
  /// Neither time goes back once it has started.
  double predicted_tick() const { return predicted_.value_or(shown_tick()); }
  double shown_tick() const { return shown_.value_or(0); }
  /// As seen from the frame loop, so a slow frame rate adds to it.
  double ping_seconds() const { return ping_ticks_ / ticks_per_second; }

 private:
  /// The largest of the values from the last few seconds.
  class RecentPeak {
   public:
    void add(double now, double value);
    bool empty() const { return samples_.empty(); }
    double value() const { return samples_.front().value; }

   private:
    struct Sample {
      double time = 0;
      double value = 0;
    };
    std::deque<Sample> samples_;  ///< Falling in value.
  };

  void take_measurements();

  double local_ = 0;
  RecentPeak frame_lengths_;
  RecentPeak arrival_offsets_;
  RecentPeak snapshot_ages_;
  std::optional<Tick> fresh_arrival_;
  std::optional<Tick> fresh_snapshot_;
  std::optional<double> predicted_;
  std::optional<double> shown_;
  double ping_ticks_ = 0;
  bool expects_late_arrival_ = false;
};

}  // namespace shackle
