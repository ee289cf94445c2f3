#include "shackle/nav/path_search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace shackle {
namespace {

// Overrating the way that is left makes the search head for the goal. It visits far fewer polygons, for ways
// that are a little longer.
constexpr float path_greed = 1.3F;
constexpr float shunned_link_metres = 60;

// The point of the portal that makes the way from `from` to `goal` shortest. Its middle would make crossing a
// large polygon look longer than a link beside it.
Vec3 crossing_of(const Portal& portal, Vec3 from, Vec3 goal) {
  const Vec2 side = map_point(portal.b - portal.a);
  const Vec2 near = map_point(from - portal.a);
  const Vec2 far = map_point(goal - portal.a);
  const float near_gap = std::abs(side.x * near.y - side.y * near.x);
  const float far_gap = std::abs(side.x * far.y - side.y * far.x);
  const Vec2 meeting = glm::mix(near, far, fraction_between(0, near_gap + far_gap, near_gap));
  return glm::mix(portal.a, portal.b, fraction_between(0, length_squared(side), glm::dot(meeting, side)));
}

}  // namespace

PathSearch::PathSearch(const NavGraph& graph) : graph_(&graph), nodes_(graph.polygon_count()) {
  open_.reserve(nodes_.size());
  steps_.reserve(nodes_.size());
}

std::span<const PathSearch::Step> PathSearch::find(const NavPoint& from, const NavPoint& to,
                                                   const Traveller& traveller) {
  steps_.clear();
  if (!run(from, {to, path_greed}, traveller)) return steps_;
  for (std::uint32_t polygon = to.polygon; polygon != from.polygon; polygon = nodes_[polygon].parent)
    steps_.push_back({polygon, nodes_[polygon].by});
  steps_.push_back({from.polygon});
  std::ranges::reverse(steps_);
  return steps_;
}

bool PathSearch::walks_within(const NavPoint& from, const NavPoint& to, float metres) {
  return run(from, {to, 1, metres}, {});
}

bool PathSearch::run(const NavPoint& from, const Aim& aim, const Traveller& traveller) {
  const std::uint32_t goal = aim.goal.polygon;
  if (!(traveller.physique ? graph_->may_lead(from.polygon, goal, *traveller.physique)
                           : graph_->same_part(from.polygon, goal))) {
    return false;
  }
  if (++search_ == 0) {
    std::ranges::fill(nodes_, Node{});
    search_ = 1;
  }
  open_.clear();
  offer(from.polygon, {from.position}, aim);
  while (!open_.empty()) {
    std::ranges::pop_heap(open_, std::greater{});
    const std::uint32_t polygon = open_.back().second;
    open_.pop_back();
    if (polygon == goal) return true;
    if (!std::exchange(nodes_[polygon].closed, true)) expand(polygon, aim, traveller);
  }
  return false;
}

void PathSearch::expand(std::uint32_t polygon, const Aim& aim, const Traveller& traveller) {
  const Node here = nodes_[polygon];
  for (const Portal& portal : graph_->portals_of(polygon)) {
    const Vec3 entry = crossing_of(portal, here.entry, aim.goal.position);
    offer(portal.neighbour, {entry, here.metres + glm::distance(here.entry, entry), polygon}, aim);
  }
  if (!traveller.physique) return;
  for (const NavLink& link : graph_->links_from(polygon)) {
    if (!link.physiques.has(*traveller.physique) ||
        !graph_->may_lead(link.end.polygon, aim.goal.polygon, *traveller.physique)) {
      continue;
    }
    const auto shunnings = static_cast<float>(std::ranges::count(traveller.shunned, &link));
    const float metres = here.metres + glm::distance(here.entry, link.start.position) + link.metres() +
                         traveller.costs[link.kind] + shunnings * shunned_link_metres;
    offer(link.end.polygon, {.entry = link.end.position, .metres = metres, .parent = polygon, .by = &link},
          aim);
  }
}

void PathSearch::offer(std::uint32_t polygon, const Node& node, const Aim& aim) {
  Node& known = nodes_[polygon];
  const float left = glm::distance(node.entry, aim.goal.position);
  if (node.metres + left > aim.most_metres) return;
  // Two ways enter a polygon at different points, so the way so far does not say which is better.
  if (known.search == search_ &&
      (known.closed || known.metres + glm::distance(known.entry, aim.goal.position) <= node.metres + left)) {
    return;
  }
  known = node;
  known.search = search_;
  open_.emplace_back(node.metres + left * aim.greed, polygon);
  std::ranges::push_heap(open_, std::greater{});
}

}  // namespace shackle
