#pragma once

#include <algorithm>

#include "shackle/core/math.hpp"

namespace shackle::ui {

/// Points of a rectangle, as fractions of its size.
namespace anchor {
inline constexpr Vec2 top_left{0, 0}, top{0.5F, 0}, top_right{1, 0};
inline constexpr Vec2 left{0, 0.5F}, centre{0.5F, 0.5F}, right{1, 0.5F};
inline constexpr Vec2 bottom_left{0, 1}, bottom{0.5F, 1}, bottom_right{1, 1};
}  // namespace anchor

/// X runs right and Y down. Layout is done by placing rectangles in others and cutting strips off them.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  /// The rectangle of a given size whose `pivot` lies on `point`.
  static Rect around(Vec2 point, Vec2 size, Vec2 pivot = anchor::centre) {
    return {point.x - size.x * pivot.x, point.y - size.y * pivot.y, size.x, size.y};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Vec2 size() const { return {width, height}; }
  Vec2 at(Vec2 fraction) const { return Vec2{x, y} + size() * fraction; }
  Vec2 centre() const { return at(anchor::centre); }
  bool empty() const { return width <= 0 || height <= 0; }
  bool contains(Vec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  Rect inset(float margin) const { return inset(margin, margin); }
  Rect moved(Vec2 offset) const { return {x + offset.x, y + offset.y, width, height}; }
  /// A rectangle inside this one, pushed towards an anchor.
  Rect place(Vec2 inner_size, Vec2 where = anchor::centre) const {
    return around(at(where), inner_size, where);
  }
  Rect left_part(float fraction) const { return {x, y, width * std::clamp(fraction, 0.0F, 1.0F), height}; }
  Rect overlap(const Rect& other) const {
    const float from_x = std::max(x, other.x);
    const float from_y = std::max(y, other.y);
    return {from_x, from_y, std::max(0.0F, std::min(right(), other.right()) - from_x),
            std::max(0.0F, std::min(bottom(), other.bottom()) - from_y)};
  }

  /// Each returns a strip from one side, and shrinks this rectangle by the strip and the gap.
  Rect cut_top(float depth, float gap = 0) {
    const Rect strip{x, y, width, depth};
    y += depth + gap;
    height -= depth + gap;
    return strip;
  }
  Rect cut_bottom(float depth, float gap = 0) {
    height -= depth + gap;
    return {x, bottom() + gap, width, depth};
  }
  Rect cut_left(float depth, float gap = 0) {
    const Rect strip{x, y, depth, height};
    x += depth + gap;
    width -= depth + gap;
    return strip;
  }
  Rect cut_right(float depth, float gap = 0) {
    width -= depth + gap;
    return {right() + gap, y, depth, height};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace shackle::ui
