#include "shackle/nav/link_sites.hpp"

#include <cmath>

#include "shackle/movement/openings.hpp"

namespace shackle {
namespace {

// Wider, and a catwalk behind a long parapet can fall between two sites.
constexpr float site_spacing_metres = 1;
// In body widths, from the obstacle to the start. The second is for where there is no room for the first.
constexpr std::array climb_run_ups{2.8F, 1.3F};
constexpr std::array leap_run_ups{3.5F, 1.8F};
constexpr float drop_run_up = 1.5F;
constexpr float slide_run_up = 3.3F;
constexpr float crouch_run_up = 1.5F;
// In body widths, behind an edge: where the mesh of its top is looked for, and then the ground beyond it.
constexpr float top_depth = 1.3F;
constexpr std::array far_side_depths{1.8F, 3.3F, 4.8F};
// In body widths, out from an edge: where a body that walks off it comes down.
constexpr std::array drop_lengths{2.5F, 1.2F};
// In body widths past an edge: a body has gone over it, or has left it.
constexpr float over_edge = 0.3F;
constexpr float off_edge = 0.75F;
constexpr float longest_passage_metres = 16;
constexpr Vec3 site_reach{0.4F, 0.5F, 0.4F};

void each_site_along(Vec3 a, Vec3 b, auto&& visit) {
  const int count = std::max(static_cast<int>(std::lround(glm::distance(a, b) / site_spacing_metres)), 1);
  for (int index = 0; index < count; ++index)
    visit(glm::mix(a, b, (static_cast<float>(index) + 0.5F) / static_cast<float>(count)));
}

LinkSite site_of(LinkKind kind, PhysiqueSet physiques, const NavPoint& start, const NavPoint& end,
                 Vec3 heading, Vec3 past) {
  return {{kind, physiques, start, end, yaw_of(heading), glm::dot(past - start.position, heading)}};
}

}  // namespace

PhysiqueSet LinkScout::those_who(auto&& can) const {
  PhysiqueSet set;
  for (std::size_t index = 0; index < count_of<Physique>; ++index) {
    const auto physique = static_cast<Physique>(index);
    if (can(rules_.physiques[physique].moves)) set = set | PhysiqueSet::of(physique);
  }
  return set;
}

// The point may be up to a step under the floor.
std::optional<Vec3> LinkScout::floor_below(Vec3 point, float depth) const {
  const Vec3 from = point + up * rules_.body.step_height;
  const Vec3 to = point - up * depth;
  const Hit hit = space_.ray(from, to, Blocks::movement);
  return hit && !hit.inside ? std::optional{glm::mix(from, to, hit.fraction)} : std::nullopt;
}

std::optional<NavPoint> LinkScout::mesh_below(Vec3 point, float depth) const {
  const auto floor = floor_below(point, depth);
  return floor ? nav_.nearest(*floor, site_reach) : std::nullopt;
}

std::optional<NavPoint> LinkScout::mesh_behind(Vec3 edge, Vec3 inward) const {
  return nav_.nearest(edge + inward * (top_depth * rules_.body.width),
                      site_reach + up * rules_.body.step_height);
}

// The nearest ledge that a body on that heading would meet from the front, and where.
std::optional<std::pair<LedgeNumber, Vec3>> LinkScout::ledge_ahead(Vec3 from, Vec3 heading, float reach,
                                                                   float below, float above) const {
  const float least_squareness = cos_degrees(rules_.movement.parkour.facing_degrees);
  Box area{from - up * below, from + up * above};
  area.include(from + heading * reach);
  std::optional<std::pair<LedgeNumber, Vec3>> nearest;
  ledges_.each_ledge_in(area, [&](LedgeNumber number, const Ledge& ledge) {
    const float squareness = -glm::dot(map_point(heading), ledge.outward);
    if (squareness < least_squareness) return;
    const float distance = glm::dot(map_point(from - ledge.a), ledge.outward) / squareness;
    const float fraction = ledge.fraction_at(map_point(from + heading * distance));
    if (distance < rules_.body.width / 2 || distance >= reach || fraction < 0 || fraction > 1) return;
    reach = distance;
    nearest = {number, ledge.point_at(fraction)};
  });
  return nearest;
}

// The top; the top of something that this is a step towards, since a crate has no mesh; or the far side.
std::optional<NavPoint> LinkScout::beyond_climb(Vec3 edge, Vec3 inward) const {
  const Body& body = rules_.body;
  if (const auto top = mesh_behind(edge, inward)) return top;
  const auto next = ledge_ahead(edge, inward, far_side_depths.back() * body.width, -body.step_height,
                                highest_ledge(every_traversal, body, rules_.movement.parkour));
  if (const auto top = next ? mesh_behind(next->second, inward) : std::nullopt) return top;
  for (const float depth : far_side_depths) {
    if (const auto ground =
            mesh_below(edge + inward * (depth * body.width), rules_.movement.safe_fall_metres))
      return ground;
  }
  return std::nullopt;
}

void LinkScout::add_climbs(const Ledge& ledge, std::vector<LinkSite>& sites) const {
  const Body& body = rules_.body;
  const auto limit = [&](const Traversals& moves) {
    // The ground may rise between the start and the wall.
    return highest_ledge(moves, body, rules_.movement.parkour) + body.step_height;
  };
  const Vec3 inward = -at_height(ledge.outward, 0);
  each_site_along(ledge.a, ledge.b, [&](Vec3 edge) {
    std::optional<NavPoint> end;
    for (const float run_up : climb_run_ups) {
      const auto start = mesh_below(edge - inward * (run_up * body.width), limit(every_traversal));
      if (!start) continue;
      if (!end) end = beyond_climb(edge, inward);
      if (!end) return;
      const auto climbers =
          those_who([&](const Traversals& moves) { return edge.y - start->position.y <= limit(moves); });
      sites.push_back(
          site_of(LinkKind::vault, climbers, *start, *end, inward, edge + inward * (over_edge * body.width)));
    }
  });
}

void LinkScout::add_drops(const Ledge& ledge, std::vector<LinkSite>& sites) const {
  const float width = rules_.body.width;
  const Vec3 outward = at_height(ledge.outward, 0);
  each_site_along(ledge.a, ledge.b, [&](Vec3 edge) {
    const auto start =
        nav_.nearest(edge - outward * (drop_run_up * width), site_reach + up * rules_.body.step_height);
    if (!start) return;
    for (const float length : drop_lengths) {
      const auto end = mesh_below(edge + outward * (length * width), rules_.movement.safe_fall_metres);
      if (!end) continue;
      sites.push_back(site_of(LinkKind::drop, PhysiqueSet::all(), *start, *end, outward,
                              edge + outward * (off_edge * width)));
      return;
    }
  });
}

void LinkScout::add_leaps(const Ledge& ledge, std::vector<LinkSite>& sites) const {
  const Body& body = rules_.body;
  const ParkourSettings& parkour = rules_.movement.parkour;
  const float rise = parkour.mantle_to_heights * body.height;
  const Vec3 outward = at_height(ledge.outward, 0);
  const PhysiqueSet leapers = those_who([](const Traversals& moves) { return moves[Traversal::mantle]; });
  each_site_along(ledge.a, ledge.b, [&](Vec3 edge) {
    const auto far =
        ledge_ahead(edge, outward, (parkour.leap_reach_widths + off_edge) * body.width, rise, rise);
    if (!far || !ledges_.ledges()[far->first].leap) return;
    // A dip that a body can jump out of is no gap.
    const Vec3 middle = at_height(map_point(edge + far->second) / 2.0F, std::min(edge.y, far->second.y));
    if (floor_below(middle, body.jump_height)) return;
    const auto end = beyond_climb(far->second, outward);
    if (!end) return;
    for (const float run_up : leap_run_ups) {
      const auto start = mesh_below(edge - outward * (run_up * body.width), body.jump_height);
      if (!start) continue;
      sites.push_back(site_of(LinkKind::leap, leapers, *start, *end, outward, far->second));
      sites.back().far_ledge = far->first;
    }
  });
}

// The first of the mesh that a crouched body comes to on a straight line.
std::optional<NavPoint> LinkScout::beyond_passage(Vec3 mouth, Vec3 inward) const {
  const Body& body = rules_.body;
  const Vec3 stride = inward * body.width;
  const Vec3 knee = up * body.step_height;
  Vec3 here = mouth;
  for (int left = static_cast<int>(longest_passage_metres / body.width); left > 0; --left) {
    if (space_.ray(here + knee, here + knee + stride, Blocks::movement)) return std::nullopt;
    const auto floor = floor_below(here + stride, rules_.movement.safe_fall_metres);
    if (!floor) return std::nullopt;
    here = *floor;
    if (const auto end = nav_.nearest(here, site_reach)) return end;
  }
  return std::nullopt;
}

void LinkScout::add_passages(const LowArea& area, std::vector<LinkSite>& sites) const {
  const Body& body = rules_.body;
  const PhysiqueSet sliders = those_who([](const Traversals& moves) { return moves[Traversal::slide]; });
  Vec2 middle{0};
  for (const Vec2 corner : area.footprint) middle += corner / static_cast<float>(area.footprint.size());
  for (std::size_t side = 0; side < area.footprint.size(); ++side) {
    const Vec2 a = area.footprint[side];
    const Vec2 b = area.footprint[(side + 1) % area.footprint.size()];
    if (glm::distance(a, b) < body.width) continue;
    const Vec2 across = glm::normalize(Vec2{a.y - b.y, b.x - a.x});
    const Vec3 inward = at_height(glm::dot(middle - a, across) > 0 ? across : -across, 0);
    each_site_along(at_height(a, area.floor), at_height(b, area.floor), [&](Vec3 mouth) {
      const auto end = beyond_passage(mouth, inward);
      if (!end) return;
      const Vec3 past = end->position - inward * (over_edge * body.width);
      if (const auto start = mesh_below(mouth - inward * (slide_run_up * body.width), body.jump_height))
        sites.push_back(site_of(LinkKind::slide, sliders, *start, *end, inward, past));
      if (const auto start = mesh_below(mouth - inward * (crouch_run_up * body.width), body.jump_height))
        sites.push_back(site_of(LinkKind::crouch, PhysiqueSet::all(), *start, *end, inward, past));
    });
  }
}

}  // namespace shackle
