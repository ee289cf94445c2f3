#include "shackle/nav/crowd.hpp"

namespace shackle {
namespace {

/// Of an overlap, undone on each tick. Higher, and a packed crowd shivers.
constexpr float crowd_stiffness = 0.3F;
constexpr float barging_mass_ratio = 3;
constexpr float longest_push_metres = 0.12F;

void stop_pressing(CrowdBody& body, const CrowdBody& other, Vec2 towards) {
  if (body.mass < other.mass * barging_mass_ratio)
    body.motion -= towards * std::max(glm::dot(body.motion, towards), 0.0F);
}

}  // namespace

// Sorted by where they start along X, each need only look at those that start before it ends.
void Crowd::part(std::span<CrowdBody> bodies) {
  order_.clear();
  for (std::size_t index = 0; index < bodies.size(); ++index)
    order_.emplace_back(bodies[index].position.x - bodies[index].radius, index);
  std::ranges::sort(order_);
  pushes_.assign(bodies.size(), Vec2{0});

  for (auto first = order_.begin(); first != order_.end(); ++first) {
    CrowdBody& a = bodies[first->second];
    for (auto second = first + 1; second != order_.end() && second->first < a.position.x + a.radius;
         ++second) {
      CrowdBody& b = bodies[second->second];
      const Vec3 offset = b.position - a.position;
      const float apart_squared = length_squared(map_point(offset));
      if (apart_squared >= square(a.radius + b.radius) || offset.y >= a.height || -offset.y >= b.height)
        continue;
      // Two in one place part in a direction of their own, so that a heap spreads out and not along a line.
      const Vec2 way =
          apart_squared > 0
              ? map_point(offset) / std::sqrt(apart_squared)
              : map_point(forward_of(137.5F * static_cast<float>(first->second + 3 * second->second)));
      const Vec2 push =
          way * ((a.radius + b.radius - std::sqrt(apart_squared)) * crowd_stiffness / (a.mass + b.mass));
      pushes_[first->second] -= push * b.mass;
      pushes_[second->second] += push * a.mass;
      stop_pressing(a, b, way);
      stop_pressing(b, a, -way);
    }
  }
  for (std::size_t index = 0; index < bodies.size(); ++index)
    bodies[index].motion += approach(Vec2{0}, pushes_[index], longest_push_metres);
}

}  // namespace shackle
