#pragma once

#include "shackle/modes/race/server/toy_box.hpp"
#include "shackle/modes/race/shared/rules.hpp"

namespace shackle::race {

/// Keeps one race's track laid: from just behind the last racer to beyond the sight of the first.
class TrackLayer {
 public:
  /// Borrows the circuit.
  TrackLayer(const Circuit& circuit, std::uint64_t seed, std::uint64_t race);

  /// Brings stragglers forward, takes up what all have passed, lays more, and keeps the numbers small.
  /// Returns how many pieces it added at the end.
  std::size_t tend(Rules& rules);

  const TrackLink& link_of(const Piece& piece) const;
  const TrackGenerator& generator() const { return generator_; }

 private:
  void take_up_passed(Rules& rules);

  const Circuit* circuit_;
  TrackGenerator generator_;
  Random dressing_;
};

}  // namespace shackle::race
