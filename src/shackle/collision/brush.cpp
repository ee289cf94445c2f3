#include "shackle/collision/brush.hpp"

#include <algorithm>
#include <cmath>

namespace shackle {
namespace {

// A box that is no deeper than this in a solid is touching it, and may slide along it or leave.
constexpr float touching_metres = 0.001F;
// Rounding alone makes motion along a slope look like motion into it.
constexpr float grazing_metres = 1e-5F;

constexpr std::array<Vec3, 3> axes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};

SHACKLE_WIDE LaneSet lanes_through(std::span<const Plane> faces, bool from_inside_too, const PointLanes& from,
                                   const PointLanes& to, Vec3 offset) {
  Lanes enter = Lanes{} - 1;
  Lanes leave = Lanes{} + 1;
  LaneFlags passes{};
  for (const Plane& face : faces) {
    const Vec3 normal = face.normal;
    const float moved = face.offset + glm::dot(normal, offset);
    const Lanes start = from.x * normal.x + from.y * normal.y + (from.z * normal.z - moved);
    const Lanes end = to.x * normal.x + to.y * normal.y + (to.z * normal.z - moved);
    const Lanes fraction = start / (start - end);
    passes |= (start > 0) & (end >= 0);
    enter = ((start > 0) & (fraction > enter)) ? fraction : enter;
    leave = ((end > 0) & (fraction < leave)) ? fraction : leave;
  }
  return set_of(~passes & (enter <= leave) & (enter >= (from_inside_too ? -1.0F : 0.0F)));
}

}  // namespace

std::optional<Brush> Brush::make(std::span<const Plane> planes, Blocks blocks, std::uint16_t surface) {
  const std::vector<Face> faces = faces_of(planes);
  if (faces.empty()) return std::nullopt;
  Brush brush;
  brush.blocks_ = blocks;
  brush.surface_ = surface;
  brush.face_count_ = static_cast<std::uint16_t>(faces.size());
  for (const Face& face : faces) {
    brush.planes_.push_back(face.plane);
    for (const Vec3 corner : face.corners) brush.bounds_.include(corner);
  }
  if (any_shared(blocks, Blocks::movement)) brush.add_bevels(faces);
  return brush;
}

Brush Brush::make(const Box& box, Blocks blocks, std::uint16_t surface) {
  auto brush = make(planes_of(box), blocks, surface);
  SHACKLE_ASSERT(brush.has_value());
  return *std::move(brush);
}

// The separating axes of a box and a convex solid are the faces of each, and each edge crossed with each box
// axis.
void Brush::add_bevels(std::span<const Face> faces) {
  const auto add = [&](Vec3 normal, std::optional<Vec3> must_touch) {
    const auto known = [&](const Plane& plane) { return length_squared(plane.normal - normal) < 1e-6F; };
    if (std::ranges::any_of(planes_, known)) return;
    float offset = std::numeric_limits<float>::lowest();
    for (const Face& face : faces) {
      for (const Vec3 corner : face.corners) offset = std::max(offset, glm::dot(normal, corner));
    }
    if (!must_touch || offset - glm::dot(normal, *must_touch) < touching_metres)
      planes_.push_back({normal, offset});
  };
  for (const Vec3 axis : axes) {
    add(axis, std::nullopt);
    add(-axis, std::nullopt);
  }
  for (const Face& face : faces) {
    for (std::size_t index = 0; index < face.corners.size(); ++index) {
      const Vec3 corner = face.corners[index];
      const Vec3 edge = normalized_or(face.corners[(index + 1) % face.corners.size()] - corner);
      for (const Vec3 axis : axes) {
        const Vec3 across = glm::cross(edge, axis);
        if (length_squared(across) < 1e-4F) continue;
        add(glm::normalize(across), corner);
        add(-glm::normalize(across), corner);
      }
    }
  }
}

void Brush::clip_ray(Vec3 from, Vec3 motion, Hit& hit) const {
  float enter = 0;
  float leave = hit.fraction;
  const Plane* entered = nullptr;
  for (const Plane& plane : faces()) {
    const float start = plane.distance_to(from);
    const float closing = -glm::dot(plane.normal, motion);
    // A ray in the very plane of a face counts as behind it, or it would slip through the seam of two
    // brushes.
    if (start > 0 || (start == 0 && closing != 0)) {
      if (closing <= start) return;
      if (const float fraction = start / closing; fraction >= enter) {
        enter = fraction;
        entered = &plane;
      }
    } else if (closing < start) {
      leave = std::min(leave, start / closing);
    }
    if (enter > leave) return;
  }
  if (entered == nullptr) {
    hit = {0, Vec3{0}, surface_, true};
  } else if (enter < hit.fraction) {
    hit = {enter, entered->normal, surface_, false};
  }
}

bool Brush::hides(Vec3 eye, Vec3 to) const {
  if (!any_shared(blocks_, Blocks::sight)) return false;
  Hit hit;
  clip_ray(eye, to - eye, hit);
  return hit && (!hit.inside || any_shared(blocks_, Blocks::movement));
}

LaneSet Brush::hides(const PointLanes& eyes, const PointLanes& to, Vec3 offset) const {
  if (!any_shared(blocks_, Blocks::sight)) return 0;
  return lanes_through(faces(), any_shared(blocks_, Blocks::movement), eyes, to, offset);
}

// Whether the box hits is decided on the true shapes, and only the stopping point backs off by the skin. So a
// box that slides along a floor or wall passes the next brush of that floor or wall without meeting its
// hidden side.
void Brush::clip_sweep(Vec3 centre, Vec3 half_size, Vec3 motion, Hit& hit) const {
  float enter = -1;
  float leave = 1;
  float stop = 1;
  const Plane* entered = nullptr;
  for (const Plane& plane : planes_) {
    const float start = plane.distance_to(centre) - glm::dot(glm::abs(plane.normal), half_size);
    const float closing = -glm::dot(plane.normal, motion);
    if (start > -touching_metres) {
      if (closing <= grazing_metres || start - closing >= skin / 2) return;
      if (const float fraction = std::max(start, 0.0F) / closing; fraction > enter) {
        enter = fraction;
        stop = std::max(start - skin, 0.0F) / closing;
        entered = &plane;
      }
    } else if (closing < start) {
      leave = std::min(leave, start / closing);
    }
  }
  if (entered == nullptr) {
    hit = {0, Vec3{0}, surface_, true};
  } else if (std::min(enter, 1.0F) <= leave && stop < hit.fraction) {
    hit = {stop, entered->normal, surface_, false};
  }
}

}  // namespace shackle
