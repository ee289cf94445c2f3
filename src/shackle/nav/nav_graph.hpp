#pragma once

#include <span>
#include <vector>

#include "shackle/nav/nav_link.hpp"

namespace shackle {

/// The edge that a polygon shares with a neighbour.
struct Portal {
  std::uint32_t neighbour = 0;
  Vec3 a{0};
  Vec3 b{0};
};

/// How a mesh's polygons are joined, on foot and by links. A *part* is all that walking joins. One is the
/// *main ground*: at first, that with the most area.
class NavGraph {
 public:
  NavGraph() = default;
  /// Polygon `n` has the area `areas[n]`, and the portals from `portal_starts[n]` up to `portal_starts[n +
  /// 1]`.
  NavGraph(std::vector<Portal> portals, std::vector<std::uint32_t> portal_starts,
           std::span<const float> areas);

  /// Replaces the links. Their ends must be polygons of this graph.
  void set_links(std::vector<NavLink> links);
  /// Makes it the part that this polygon is in.
  void set_main_ground(std::uint32_t polygon);

  std::size_t polygon_count() const { return parts_.size(); }
  std::span<const NavLink> links() const { return links_; }
  std::span<const Portal> portals_of(std::uint32_t polygon) const {
    return std::span{portals_}.subspan(portal_starts_[polygon],
                                       portal_starts_[polygon + 1] - portal_starts_[polygon]);
  }
  std::span<const NavLink> links_from(std::uint32_t polygon) const {
    return links().subspan(link_starts_[polygon], link_starts_[polygon + 1] - link_starts_[polygon]);
  }

  /// Parts count from 1.
  std::uint32_t part_of(std::uint32_t polygon) const { return parts_[polygon]; }
  float area_of(std::uint32_t polygon) const { return areas_[polygon]; }
  bool same_part(std::uint32_t a, std::uint32_t b) const { return parts_[a] == parts_[b]; }
  bool on_main_ground(std::uint32_t polygon) const { return parts_[polygon] == main_part_; }
  /// Who can get to the polygon from the main ground.
  PhysiqueSet arrivals(std::uint32_t polygon) const { return arrivals_[parts_[polygon]]; }
  /// Who can get from the polygon to the main ground.
  PhysiqueSet returns(std::uint32_t polygon) const { return returns_[parts_[polygon]]; }
  /// False proves that there is no way. True proves that there is one if either is on the main ground.
  bool may_lead(std::uint32_t from, std::uint32_t to, Physique physique) const;

 private:
  float flood(std::uint32_t start, std::uint32_t part);
  std::vector<PhysiqueSet> spread(NavPoint NavLink::* from, NavPoint NavLink::* to) const;

  std::vector<Portal> portals_;
  std::vector<std::uint32_t> portal_starts_;
  std::vector<NavLink> links_;  ///< In the order of the polygons that they start on.
  std::vector<std::uint32_t> link_starts_;
  std::vector<float> areas_;          ///< By polygon.
  std::vector<std::uint32_t> parts_;  ///< By polygon.
  std::uint32_t part_count_ = 0;
  std::uint32_t main_part_ = 0;
  std::vector<PhysiqueSet> arrivals_;  ///< By part.
  std::vector<PhysiqueSet> returns_;
};

}  // namespace shackle
