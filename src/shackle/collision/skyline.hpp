#pragma once

#include <span>
#include <vector>

#include "shackle/collision/brush.hpp"

namespace shackle {

/// The height of the ground along evenly spaced lines, across the map both ways. Hills hide most far things,
/// but are made of many small brushes. One look at a line can show that they hide all of a box from all of
/// another. It never says so wrongly, and knows nothing of what does not reach down to the bedrock.
class Skyline {
 public:
  /// The number of a line. Whoever keeps the one that last hid a thing saves a search.
  using Ridge = std::uint16_t;

  Skyline() = default;
  explicit Skyline(std::span<const Brush> brushes);

  bool hides(const Box& eyes, const Box& target, Ridge& ridge) const;

 private:
  /// The lines that cross one axis.
  struct Lines {
    int across = 0;  ///< That axis.
    int along = 0;
    float first_line = 0;
    float first_cell = 0;
    int count = 0;
    int cells = 0;
    std::vector<std::int16_t> heights;  ///< The least in each cell, in steps above the bedrock.

    const std::int16_t* line(int number) const { return heights.data() + std::ptrdiff_t{number} * cells; }
  };

  Lines survey(std::span<const Brush* const> ground, const Box& bounds, int across) const;
  /// `low` comes before `high` on the axis.
  bool parts(const Lines& lines, int line, const Box& low, const Box& high) const;
  /// Of those from `first` to `last`, the one under which a line from top to top lies the deepest, or -1.
  int likeliest(const Lines& lines, int first, int last, const Box& low, const Box& high) const;

  float bedrock_ = 0;
  float line_metres_ = 0;
  float cell_metres_ = 0;
  std::array<Lines, 2> lines_;
};

}  // namespace shackle
