#include "apps/game/nav_outliner.hpp"

#include "shackle/parkour/border_edge.hpp"

namespace shackle {

NavOutliner::NavOutliner(const NavMesh& mesh) {
  for (const BorderEdge& edge : mesh.border_edges()) whole_.edges.push_back({edge.a, edge.b, true});
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    for (const Portal& portal : mesh.graph().portals_of(polygon)) {
      if (portal.neighbour > polygon) whole_.edges.push_back({portal.a, portal.b, false});
    }
  }
  for (const NavLink& link : mesh.links()) {
    // Every kind but a drop is named for its tactic.
    const Tactic tactic = enum_named<Tactic>(name_of(link.kind)).value_or(Tactic::none);
    whole_.links.push_back({link.start.position, link.end.position, tactic});
  }
}

hud::NavOutline NavOutliner::within(const Box& area) const {
  const auto touches = [&](Vec3 a, Vec3 b) { return area.overlaps({glm::min(a, b), glm::max(a, b)}); };
  hud::NavOutline part;
  for (const auto& edge : whole_.edges) {
    if (touches(edge.a, edge.b)) part.edges.push_back(edge);
  }
  for (const auto& link : whole_.links) {
    if (touches(link.from, link.to)) part.links.push_back(link);
  }
  return part;
}

}  // namespace shackle
