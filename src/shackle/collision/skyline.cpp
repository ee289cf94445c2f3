#include "shackle/collision/skyline.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace shackle {
namespace {

constexpr float least_line_metres = 5;
constexpr float cells_a_line_gap = 2.5F;
/// A larger level gets its lines further apart.
constexpr float most_lines = 400;
constexpr int most_lines_tried = 24;
constexpr float steps_a_metre = 32;
/// A crack this narrow between two brushes is only rounding.
constexpr float crack_metres = 0.001F;

/// The stretch of a line that one brush fills, from the bedrock up to at least a straight slope.
struct Cutting {
  float from = 0;
  float to = 0;
  float from_top = 0;
  float to_top = 0;

  float top_at(float place) const { return glm::mix(from_top, to_top, fraction_between(from, to, place)); }
};

/// Of the line through `start` along an axis, on which `start` is 0.
std::optional<Cutting> cut_through(const Brush& brush, Vec3 start, int along) {
  Cutting cut{brush.bounds().min[along], brush.bounds().max[along]};
  for (const Plane& face : brush.faces()) {
    const float outside = face.distance_to(start);
    const float rate = face.normal[along];
    if (rate == 0 && outside > 0) return std::nullopt;
    if (rate > 0) cut.to = std::min(cut.to, -outside / rate);
    if (rate < 0) cut.from = std::max(cut.from, -outside / rate);
  }
  if (cut.from >= cut.to) return std::nullopt;
  const auto top_at = [&](float place) {
    float top = brush.bounds().max.y - start.y;
    for (const Plane& face : brush.faces()) {
      // Rounding leaves a side a hair off the upright, and it must not count as a roof.
      if (face.normal.y > 1e-4F)
        top = std::min(top, -(face.distance_to(start) + face.normal[along] * place) / face.normal.y);
    }
    return top;
  };
  cut.from_top = top_at(cut.from);
  cut.to_top = top_at(cut.to);
  return cut;
}

/// The height up to which the cuttings together fill all of a stretch.
float filled_height(std::span<const Cutting> cuts, float from, float to) {
  float least = std::numeric_limits<float>::max();
  while (from < to) {
    float end = to;
    for (const Cutting& cut : cuts) {
      if (cut.to > from + crack_metres)
        end = std::min(end, cut.from > from + crack_metres ? cut.from : cut.to);
    }
    float height = 0;
    for (const Cutting& cut : cuts) {
      if (cut.from <= from + crack_metres && cut.to >= end)
        height = std::max(height, std::min(cut.top_at(from), cut.top_at(end)));
    }
    least = std::min(least, height);
    from = end < to - crack_metres ? end : to;
  }
  return least;
}

/// Just above the height at which the most ground has its underside.
float bedrock_under(std::span<const Brush* const> brushes) {
  constexpr float grain_metres = 0.125F;
  std::map<float, float> areas;
  for (const Brush* brush : brushes) {
    const Vec3 size = brush->bounds().size();
    areas[std::round(brush->bounds().min.y / grain_metres)] += size.x * size.z;
  }
  return (std::ranges::max_element(areas, {}, [](const auto& area) { return area.second; })->first + 1) *
         grain_metres;
}

}  // namespace

Skyline::Skyline(std::span<const Brush> brushes) {
  std::vector<const Brush*> ground;
  for (const Brush& brush : brushes) {
    if (brush.blocks() == Blocks::everything) ground.push_back(&brush);
  }
  if (ground.empty()) return;
  bedrock_ = bedrock_under(ground);
  std::erase_if(ground, [&](const Brush* brush) {
    return brush->bounds().min.y > bedrock_ || brush->bounds().max.y <= bedrock_;
  });
  if (ground.empty()) return;
  Box bounds;
  for (const Brush* brush : ground) bounds.include(brush->bounds());
  line_metres_ = std::max(least_line_metres, std::max(bounds.size().x, bounds.size().z) / most_lines);
  cell_metres_ = line_metres_ / cells_a_line_gap;
  lines_ = {survey(ground, bounds, 0), survey(ground, bounds, 2)};
}

Skyline::Lines Skyline::survey(std::span<const Brush* const> ground, const Box& bounds, int across) const {
  Lines lines{.across = across, .along = 2 - across, .heights = {}};
  // On round numbers, where the crests of a height field are.
  lines.first_line = std::floor(bounds.min[across] / line_metres_) * line_metres_;
  lines.first_cell = bounds.min[lines.along];
  lines.count = static_cast<int>((bounds.max[across] - lines.first_line) / line_metres_) + 1;
  lines.cells = static_cast<int>(bounds.size()[lines.along] / cell_metres_) + 1;
  const auto cell_at = [&](float place) {
    return static_cast<std::size_t>(std::max(place - lines.first_cell, 0.0F) / cell_metres_);
  };
  std::vector<std::vector<Cutting>> by_cell(static_cast<std::size_t>(lines.cells));
  for (int line = 0; line < lines.count; ++line) {
    Vec3 start = up * bedrock_;
    start[across] = lines.first_line + static_cast<float>(line) * line_metres_;
    for (const Brush* brush : ground) {
      if (start[across] < brush->bounds().min[across] || start[across] > brush->bounds().max[across])
        continue;
      const std::optional<Cutting> cut = cut_through(*brush, start, lines.along);
      if (!cut) continue;
      for (std::size_t cell = cell_at(cut->from); cell <= cell_at(cut->to) && cell < by_cell.size(); ++cell)
        by_cell[cell].push_back(*cut);
    }
    for (std::size_t cell = 0; cell < by_cell.size(); ++cell) {
      const float from = lines.first_cell + static_cast<float>(cell) * cell_metres_;
      const float steps = filled_height(by_cell[cell], from, from + cell_metres_) * steps_a_metre;
      lines.heights.push_back(static_cast<std::int16_t>(std::min<float>(steps, INT16_MAX)));
      by_cell[cell].clear();
    }
  }
  return lines;
}

bool Skyline::hides(const Box& eyes, const Box& target, Ridge& ridge) const {
  const Vec3 way = target.min + target.max - eyes.min - eyes.max;
  const Lines& lines = lines_[std::abs(way.x) > std::abs(way.z) ? 0 : 1];
  if (lines.count == 0 || std::min(eyes.min.y, target.min.y) <= bedrock_) return false;
  const Box& low = way[lines.across] > 0 ? eyes : target;
  const Box& high = way[lines.across] > 0 ? target : eyes;
  const auto number_at = [&](float place) {
    return std::clamp((place - lines.first_line) / line_metres_, -1.0F, static_cast<float>(lines.count)) + 1;
  };
  const auto first = static_cast<int>(number_at(low.max[lines.across] + skin));
  const int last = std::min(static_cast<int>(number_at(high.min[lines.across] - skin)), lines.count) - 1;
  if (ridge >= first && ridge <= last && parts(lines, ridge, low, high)) return true;
  const int found = likeliest(lines, first, last, low, high);
  if (found < 0 || found == ridge || !parts(lines, found, low, high)) return false;
  ridge = static_cast<Ridge>(found);
  return true;
}

bool Skyline::parts(const Lines& lines, int line, const Box& low, const Box& high) const {
  const float place = lines.first_line + static_cast<float>(line) * line_metres_;
  const int across = lines.across;
  const int along = lines.along;
  // Any segment from one box to the other meets the line between these shares of its way.
  const float soonest = (place - low.max[across]) / (high.max[across] - low.max[across]);
  const float latest = (place - low.min[across]) / (high.min[across] - low.min[across]);
  const auto most = [&](float from, float to) { return from + (to - from) * (to > from ? latest : soonest); };
  const float top = (most(low.max.y, high.max.y) - bedrock_) * steps_a_metre;
  const float from = (-most(-low.min[along], -high.min[along]) - lines.first_cell) / cell_metres_;
  const float to = (most(low.max[along], high.max[along]) - lines.first_cell) / cell_metres_;
  if (from < 0 || to >= static_cast<float>(lines.cells)) return false;
  const std::int16_t* const heights = lines.line(line);
  return std::all_of(heights + static_cast<int>(from), heights + static_cast<int>(to) + 1,
                     [top](float height) { return height > top; });
}

int Skyline::likeliest(const Lines& lines, int first, int last, const Box& low, const Box& high) const {
  const auto top_of = [&](const Box& box) {
    const Vec3 centre = box.centre();
    return Vec3{(centre[lines.across] - lines.first_line) / line_metres_,
                (box.max.y - bedrock_) * steps_a_metre,
                (centre[lines.along] - lines.first_cell) / cell_metres_};
  };
  if (first > last) return -1;
  const Vec3 from = top_of(low);
  const Vec3 step = (top_of(high) - from) / (top_of(high).x - from.x);
  const auto last_cell = static_cast<float>(lines.cells - 1);
  int best = -1;
  float deepest = 0;
  for (int line = first, stride = (last - first) / most_lines_tried + 1; line <= last; line += stride) {
    const Vec3 point = from + step * (static_cast<float>(line) - from.x);
    const float height = lines.line(line)[static_cast<int>(std::clamp(point.z, 0.0F, last_cell))];
    best = height - point.y > deepest ? line : best;
    deepest = std::max(deepest, height - point.y);
  }
  return best;
}

}  // namespace shackle
