#pragma once

// Detour's own search is not used. Its off-mesh connections are baked into tiles, reach only the next tile
// and share the tile's few polygon ids, and it answers with part of a path when its node pool runs out.

#include <optional>

#include "shackle/nav/nav_graph.hpp"

namespace shackle {

/// Who a path is for.
struct Traveller {
  std::optional<Physique> physique{};  ///< None takes no links.
  LinkCosts costs = default_link_costs;
  /// Links that it takes only to save a long way round.
  std::span<const NavLink* const> shunned{};
};

/// A* over a graph's polygons and links. It visits a polygon at most once, so it needs no other bound, and
/// finds a way whenever there is one.
class PathSearch {
 public:
  struct Step {
    std::uint32_t polygon = 0;
    const NavLink* by = nullptr;  ///< Null if the polygon is walked into.
  };

  /// Borrows the graph.
  explicit PathSearch(const NavGraph& graph);

  /// From the start's polygon to the goal's, or none. Good until the next search.
  std::span<const Step> find(const NavPoint& from, const NavPoint& to, const Traveller& traveller);
  /// Whether it finds a walk between the two that is no longer than that.
  bool walks_within(const NavPoint& from, const NavPoint& to, float metres);

 private:
  struct Node {
    Vec3 entry{0};
    float metres = 0;
    std::uint32_t parent = 0;
    std::uint32_t search =
        0;  ///< The rest is left over from an earlier search unless this is the present one.
    const NavLink* by = nullptr;
    bool closed = false;
  };
  struct Aim {
    NavPoint goal;
    float greed = 1;
    float most_metres = std::numeric_limits<float>::max();
  };

  bool run(const NavPoint& from, const Aim& aim, const Traveller& traveller);
  void expand(std::uint32_t polygon, const Aim& aim, const Traveller& traveller);
  void offer(std::uint32_t polygon, const Node& node, const Aim& aim);

  const NavGraph* graph_;
  std::vector<Node> nodes_;                            ///< By polygon.
  std::vector<std::pair<float, std::uint32_t>> open_;  ///< A heap of estimates and their polygons.
  std::vector<Step> steps_;
  std::uint32_t search_ = 0;
};

}  // namespace shackle
