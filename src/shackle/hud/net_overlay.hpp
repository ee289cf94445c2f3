#pragma once

#include <deque>
#include <optional>

#include "shackle/ui/canvas.hpp"

namespace shackle::hud {

/// A connection on one frame. All but the ping are running totals.
struct NetReading {
  double ping_seconds = 0;
  int snapshots = 0;
  int snapshots_lost = 0;
  int corrections = 0;
  std::uint64_t bytes_down = 0;
  std::uint64_t bytes_up = 0;
};

/// Graphs of ping, loss, bandwidth and corrections over the last seconds.
class NetOverlay {
 public:
  static constexpr double sample_seconds = 0.2;
  static constexpr std::size_t most_samples = 50;

  struct Rates {
    float ping_ms = 0;
    float loss_percent = 0;
    float down_kbps = 0;
    float up_kbps = 0;
    float corrections_per_second = 0;
  };

  /// Call on every frame of a match, so that the graphs are full when they are first shown. Totals that go
  /// back are of a new match, and start it afresh.
  void record(double seconds, const NetReading& reading);
  void draw(ui::Canvas& canvas) const;

  /// Over all that the graphs show, except that the ping is the latest.
  Rates overall() const;

 private:
  struct Sample {
    double time = 0;
    NetReading reading;
  };

  static Rates between(const Sample& first, const Sample& last);

  double time_ = 0;
  std::deque<Sample> samples_;  ///< Oldest first. A graph's bar is the change from one to the next.
};

}  // namespace shackle::hud
