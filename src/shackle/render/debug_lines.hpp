#pragma once

#include <span>
#include <vector>

#include "shackle/core/colour.hpp"
#include "shackle/core/shapes.hpp"

namespace shackle::render {

struct LineStyle {
  Colour colour{};  ///< Unlit. Alpha is opacity.
  float width = 2;  ///< In thousandths of the picture's height, at any distance; never under a pixel.
};

struct DebugLine {
  Vec3 from{0};
  Vec3 to{0};
  LineStyle style{};
};

/// One frame's lines in the world, for views that explain the game. They show faintly through what hides
/// them.
class DebugLines {
 public:
  /// Further lines are dropped, so add what matters most first.
  static constexpr std::size_t most_lines = 16'384;

  void add(Vec3 from, Vec3 to, LineStyle style);
  void add_path(std::span<const Vec3> points, LineStyle style);
  void add_loop(std::span<const Vec3> points, LineStyle style);
  /// A path with a head at its last point.
  void add_arrow(std::span<const Vec3> points, LineStyle style);
  /// The box is in the frame of `placed`.
  void add_box(const Box& box, LineStyle style, const Transform& placed = {});
  /// Around an axis that runs straight up, from its `min` to its `max`, in the frame of `placed`.
  void add_capsule(const Box& axis, float radius, LineStyle style, const Transform& placed = {});

  void clear() { lines_.clear(); }
  const std::vector<DebugLine>& all() const { return lines_; }

 private:
  std::vector<DebugLine> lines_;
};

}  // namespace shackle::render
