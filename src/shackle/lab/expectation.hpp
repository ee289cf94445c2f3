#pragma once

#include <span>

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/tables/node.hpp"

namespace shackle::lab {

/// From the first tick, up to but not including the second.
using TickRange = std::array<Tick, 2>;

/// Complains under the key "ticks".
void check_tick_range(const TickRange& ticks, Complaints& complaints);

/// How many lines of a scenario's trace should fit a pattern. With no number given, at least one.
struct Expectation {
  std::string type;
  TickRange ticks{0, std::numeric_limits<Tick>::max()};
  Node match;  ///< Fields that must be equal. Numbers may be a thousandth off, and "" stands for null.
  Node min;    ///< Fields that must be at least this: each part, for a point.
  Node max;
  std::optional<int> count;
  std::optional<int> at_least;
  std::optional<int> at_most;

  /// None if it holds for that many fitting lines; otherwise what it wanted, such as "exactly 2".
  std::optional<std::string> unmet_by(int fitting) const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("type", &Expectation::type, required());
    field("ticks", &Expectation::ticks, {0, 1e9});
    field("match", &Expectation::match);
    field("min", &Expectation::min);
    field("max", &Expectation::max);
    field("count", &Expectation::count, {0, 1e9});
    field("at_least", &Expectation::at_least, {0, 1e9});
    field("at_most", &Expectation::at_most, {0, 1e9});
  }
};

/// Adds one to the count of each expectation that a line of the trace fits.
void count_fits(std::string_view line, std::span<const Expectation> expectations, std::span<int> counts);

}  // namespace shackle::lab
