#include "shackle/core/schema.hpp"

#include <algorithm>
#include <cmath>

namespace shackle {

std::size_t Schema::add(Shape shape) {
  const auto index = static_cast<std::size_t>(std::ranges::find(shapes, shape) - shapes.begin());
  if (index == shapes.size()) shapes.push_back(std::move(shape));
  return index;
}

bool Schema::sound() const {
  // Reading recurses once for each level.
  constexpr int deepest = 32;
  std::vector<int> depths;
  for (const Shape& shape : shapes) {
    if (shape.kind > Shape::Kind::variant || !std::isfinite(shape.step) || shape.step < 0) return false;
    const bool wraps = shape.kind == Shape::Kind::optional || shape.kind == Shape::Kind::list;
    if (wraps && shape.parts.size() != 1) return false;
    int depth = 1;
    for (const Shape::Part& part : shape.parts) {
      if (shape.kind < Shape::Kind::record) break;
      if (part.shape >= depths.size()) return false;
      depth = std::max(depth, depths[part.shape] + 1);
    }
    if (depth > deepest) return false;
    depths.push_back(depth);
  }
  return !shapes.empty();
}

}  // namespace shackle
