#include "shackle/gameplay/sight_polygon.hpp"

#include <algorithm>
#include <cmath>

namespace shackle {
namespace {

/// Two hits are on one surface if each is this near to the other's plane.
constexpr float same_surface_metres = 0.02F;
/// Between the corners of an open stretch of the rim. A chord this long loses a ten-thousandth of its sector.
constexpr float rim_degrees = 1.5F;
/// As with `Sight`, smoke hides nothing nearer.
constexpr float clear_of_smoke_metres = 2;
constexpr float way_out_metres = 0.5F;
constexpr int most_steps_out = 8;

float cross_of(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

class FanCaster {
 public:
  FanCaster(const Space& space, Vec3 eye, const SightFan& fan, std::span<const Circle> clouds)
      : space_(space), eye_(eye), fan_(fan), clouds_(clouds) {}

  std::vector<Vec2> cast_all() {
    const End first = cast(0);
    End before = first;
    for (int ray = 1; ray <= fan_.rays; ++ray) {
      const float yaw = 360 * static_cast<float>(ray) / static_cast<float>(fan_.rays);
      const End next = ray < fan_.rays ? cast(yaw) : End{yaw, first.point, first.normal};
      add_from(before, next, fan_.bisections);
      before = next;
    }
    return std::move(corners_);
  }

 private:
  struct End {
    float yaw = 0;
    Vec2 point{0};
    Vec2 normal{0};  ///< Zero on the rim.
  };

  End cast(float yaw) const {
    const Vec3 way = forward_of(yaw);
    float start = 0;
    Hit hit = space_.ray(eye_, eye_ + way * fan_.radius, Blocks::sight);
    for (int step = 0; hit.inside && step < most_steps_out; ++step) {
      start = std::min(start + way_out_metres, fan_.radius);
      hit = space_.ray(eye_ + way * start, eye_ + way * fan_.radius, Blocks::sight);
    }
    float metres = glm::mix(start, fan_.radius, hit.fraction);
    Vec2 normal = hit ? normalized_or(map_point(hit.normal), -map_point(way)) : Vec2{0};
    for (const Circle& cloud : clouds_) {
      const Vec2 to_centre = cloud.centre - map_point(eye_);
      const float half_chord_squared = square(cloud.radius) - square(cross_of(map_point(way), to_centre));
      if (half_chord_squared <= 0) continue;
      const float middle = glm::dot(map_point(way), to_centre);
      const float half_chord = std::sqrt(half_chord_squared);
      const float entry = std::max(middle - half_chord, clear_of_smoke_metres);
      if (middle + half_chord <= 0 || entry >= metres) continue;
      metres = entry;
      normal = normalized_or(map_point(way) * entry - to_centre, -map_point(way));
    }
    return {yaw, map_point(eye_ + way * metres), normal};
  }

  static bool agree(const End& a, const End& b) {
    if (a.normal == Vec2{0} || b.normal == Vec2{0}) return a.normal == b.normal;
    const Vec2 gap = b.point - a.point;
    return std::max(std::abs(glm::dot(gap, a.normal)), std::abs(glm::dot(gap, b.normal))) <
           same_surface_metres;
  }

  /// Adds the corners from one ray up to the next, but not that one's own.
  void add_from(const End& from, const End& to, int bisections) {
    if (bisections > 0 && !agree(from, to)) {
      const End middle = cast((from.yaw + to.yaw) / 2);
      add_from(from, middle, bisections - 1);
      add_from(middle, to, bisections - 1);
      return;
    }
    corners_.push_back(from.point);
    if (from.normal != Vec2{0} || to.normal != Vec2{0}) return;
    const auto pieces = static_cast<int>(std::ceil((to.yaw - from.yaw) / rim_degrees));
    for (int piece = 1; piece < pieces; ++piece) {
      const float yaw = glm::mix(from.yaw, to.yaw, static_cast<float>(piece) / static_cast<float>(pieces));
      corners_.push_back(map_point(eye_ + forward_of(yaw) * fan_.radius));
    }
  }

  const Space& space_;
  Vec3 eye_;
  SightFan fan_;
  std::span<const Circle> clouds_;
  std::vector<Vec2> corners_;
};

}  // namespace

float SightPolygon::area() const {
  float doubled = 0;
  for (std::size_t index = 0; index < corners.size(); ++index)
    doubled += cross_of(corners[(index + 1) % corners.size()] - eye, corners[index] - eye);
  return doubled / 2;
}

bool SightPolygon::contains(Vec2 point) const {
  bool inside = false;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec2 from = corners[index];
    const Vec2 to = corners[(index + 1) % corners.size()];
    if ((from.y > point.y) == (to.y > point.y)) continue;
    if (point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) inside = !inside;
  }
  return inside;
}

SightPolygon sight_polygon(const Space& space, Vec3 eye, const SightFan& fan,
                           std::span<const Circle> clouds) {
  SHACKLE_ASSERT(fan.rays >= 3);
  return {map_point(eye), FanCaster{space, eye, fan, clouds}.cast_all()};
}

}  // namespace shackle
