#include "shackle/parkour/top_edges.hpp"

#include <algorithm>

// Changing what this file makes of a level means raising `bake_version` in nav/baked_level.cpp.

namespace shackle {
namespace {

// Faces this near each other are flush. It dwarfs rounding, so no answer depends on where a level stands.
constexpr float flush_metres = 0.003F;
// How far to either side of an edge the bake looks for what hides it.
constexpr float lip_metres = 0.02F;
// A shelf in front of an edge is a stair if it sticks out further than this, and otherwise a moulding.
constexpr float tread_widths = 0.26F;
constexpr float least_upward_rise = 0.01F;

/// Metres along an edge on the map, from its start.
struct Stretch {
  float from = 0;
  float to = 0;
};

using Stretches = std::vector<Stretch>;

void cut_out(Stretches& stretches, Stretch gap) {
  Stretches left;
  for (const Stretch stretch : stretches) {
    if (gap.from > stretch.from) left.push_back({stretch.from, std::min(stretch.to, gap.from)});
    if (gap.to < stretch.to) left.push_back({std::max(stretch.from, gap.to), stretch.to});
  }
  stretches = std::move(left);
}

/// The cross-section of a tube that runs along an edge. Depth is in from the edge, and height is above it.
struct Tube {
  float least_depth = 0;
  float most_depth = 0;
  float least_height = 0;
  float most_height = 0;
  float least_rise = -2;  ///< Only faces whose normals have this much Y count as being in it.
};

/// Finds exactly where the solids around an edge enter tubes along it.
class EdgeSurvey {
 public:
  EdgeSurvey(const Ledge& edge, std::vector<const Polyhedron*> around)
      : edge_(edge),
        along_(flattened(edge.b - edge.a) / edge.map_length()),
        inward_(-at_height(edge.outward, 0)),
        upward_(up - along_ * ((edge.b.y - edge.a.y) / edge.map_length())),
        around_(std::move(around)) {}

  void cut(Stretches& stretches, const Tube& tube) const {
    const float depth = glm::dot(inward_, edge_.a);
    const float height = glm::dot(upward_, edge_.a);
    const std::array<Plane, 4> sides{{{upward_, height + tube.most_height},
                                      {-upward_, -height - tube.least_height},
                                      {inward_, depth + tube.most_depth},
                                      {-inward_, -depth - tube.least_depth}}};
    for (const Polyhedron* solid : around_) {
      if (stretches.empty()) return;
      Stretch filled{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
      for (const Face& face : solid->faces) {
        if (face.plane.normal.y < tube.least_rise) continue;
        for (const Vec3 corner : clipped(face.corners, sides)) {
          const float distance = glm::dot(along_, corner - edge_.a);
          filled = {std::min(filled.from, distance), std::max(filled.to, distance)};
        }
      }
      if (filled.from < filled.to) cut_out(stretches, filled);
    }
  }

 private:
  Ledge edge_;
  Vec3 along_;
  Vec3 inward_;
  Vec3 upward_;  ///< Measures height above the edge's line, which may slope.
  std::vector<const Polyhedron*> around_;
};

Box area_around(const Ledge& edge, float sideways, float below, float above) {
  const Box line = bounds_around(std::array{edge.a, edge.b});
  return {line.min - Vec3{sideways, below, sideways}, line.max + Vec3{sideways, above, sideways}};
}

/// `top_rise` is how much higher the solid's own top is, a body's width in from the edge.
void add_open_stretches(const Ledge& edge, const Polyhedron& solid, float top_rise, const Polyhedra& solids,
                        const Body& body, std::vector<Ledge>& ledges) {
  const float width = body.width - flush_metres;
  const float step = body.step_height + flush_metres;
  const float headroom = body.crouched_height + skin;
  auto around = solids.near(area_around(edge, 2 * width, step + width, headroom + top_rise + width));
  std::erase(around, &solid);
  const EdgeSurvey survey{edge, std::move(around)};

  const float length = edge.map_length();
  const float floor_rise = cos_degrees(body.steepest_slope_degrees);
  Stretches exposed{{0, length}};
  // A stair or a floor in front; a seam, or no room in front; and another solid on top.
  survey.cut(exposed, {-width, -tread_widths * body.width, -step, step, floor_rise});
  survey.cut(exposed, {-width, -lip_metres, -flush_metres, step});
  survey.cut(exposed, {lip_metres / 2, lip_metres, flush_metres + std::min(top_rise, 2 * lip_metres), step});
  if (exposed.empty()) return;

  // A body may overhang the ends of a short edge, and rises over whatever is lower than a step.
  Stretches roomy{{-body.width, length + body.width}};
  survey.cut(roomy, {-width, 0, step, headroom});
  survey.cut(roomy, {0, width, step + top_rise, headroom + top_rise});
  for (const Stretch room : roomy) {
    if (room.to - room.from < width) continue;
    for (const Stretch stretch : exposed) {
      const float from = std::max(stretch.from, room.from);
      const float to = std::min(stretch.to, room.to);
      const auto point = [&](float distance) { return edge.a + (edge.b - edge.a) * (distance / length); };
      if (to - from > flush_metres) ledges.push_back({point(from), point(to), edge.outward});
    }
  }
}

/// The other face that an edge of `face` belongs to.
const Face& face_beyond(const Polyhedron& solid, const Face& face, Vec3 a, Vec3 b) {
  const auto distance = [&](const Face& other) {
    if (&other == &face) return std::numeric_limits<float>::max();
    return std::abs(other.plane.distance_to(a)) + std::abs(other.plane.distance_to(b));
  };
  return *std::ranges::min_element(solid.faces, {}, distance);
}

}  // namespace

std::vector<Ledge> open_top_edges(const Polyhedron& solid, const Polyhedra& solids, const Body& body) {
  const float floor_rise = cos_degrees(body.steepest_slope_degrees);
  std::vector<Ledge> ledges;
  for (const Face& top : solid.faces) {
    const Vec3 normal = top.plane.normal;
    if (normal.y < least_upward_rise) continue;
    for (std::size_t index = 0; index < top.corners.size(); ++index) {
      const Vec3 a = top.corners[index];
      const Vec3 b = top.corners[(index + 1) % top.corners.size()];
      const Ledge edge{a, b, outward_from(a, b)};
      if (edge.map_length() < std::max(glm::distance(a, b) * floor_rise, flush_metres)) continue;
      // A top that is too steep to stand on still has a ledge where it falls away: the ridge of a pointed
      // fence.
      const float inward_slope = glm::dot(map_point(normal), edge.outward) / normal.y;
      if (normal.y < floor_rise && inward_slope > 0) continue;
      const Vec3 front = face_beyond(solid, top, a, b).plane.normal;
      const bool falls_away = front.y <= 0 || glm::dot(map_point(front), edge.outward) > 0;
      if (front.y >= floor_rise || !falls_away) continue;
      const float top_rise =
          std::max(std::min(inward_slope * body.width, solid.bounds.max.y - std::min(a.y, b.y)), 0.0F);
      add_open_stretches(edge, solid, top_rise, solids, body, ledges);
    }
  }
  return ledges;
}

bool overhangs_a_floor(const Ledge& ledge, float height, const Polyhedra& solids, const Body& body) {
  if (height <= body.height) return false;
  const EdgeSurvey survey{ledge, solids.near(area_around(ledge, body.width, height, 0))};
  Stretches over_nothing{{0, ledge.map_length()}};
  survey.cut(over_nothing, {-body.width, 0, -height, -body.height, cos_degrees(body.steepest_slope_degrees)});
  return over_nothing.size() != 1 || over_nothing[0].to - over_nothing[0].from < ledge.map_length();
}

}  // namespace shackle
