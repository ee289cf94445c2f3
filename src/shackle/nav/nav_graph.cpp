#include "shackle/nav/nav_graph.hpp"

#include <algorithm>
#include <numeric>

namespace shackle {

NavGraph::NavGraph(std::vector<Portal> portals, std::vector<std::uint32_t> portal_starts,
                   std::span<const float> areas)
    : portals_(std::move(portals)),
      portal_starts_(std::move(portal_starts)),
      areas_(areas.begin(), areas.end()),
      parts_(areas.size(), 0) {
  SHACKLE_ASSERT(portal_starts_.size() == areas.size() + 1);
  float largest = 0;
  for (std::uint32_t polygon = 0; polygon < parts_.size(); ++polygon) {
    if (parts_[polygon] != 0) continue;
    if (const float area = flood(polygon, ++part_count_); area > largest) {
      largest = area;
      main_part_ = part_count_;
    }
  }
  set_links({});
}

// Labels every polygon that is joined to `start`, and returns their area.
float NavGraph::flood(std::uint32_t start, std::uint32_t part) {
  float area = 0;
  std::vector<std::uint32_t> open{start};
  parts_[start] = part;
  while (!open.empty()) {
    const std::uint32_t polygon = open.back();
    open.pop_back();
    area += areas_[polygon];
    for (const Portal& portal : portals_of(polygon)) {
      if (parts_[portal.neighbour] != 0) continue;
      parts_[portal.neighbour] = part;
      open.push_back(portal.neighbour);
    }
  }
  return area;
}

void NavGraph::set_links(std::vector<NavLink> links) {
  links_ = std::move(links);
  std::ranges::stable_sort(links_, {}, [](const NavLink& link) { return link.start.polygon; });
  link_starts_.assign(polygon_count() + 1, 0);
  for (const NavLink& link : links_) {
    SHACKLE_ASSERT(link.start.polygon < polygon_count() && link.end.polygon < polygon_count());
    ++link_starts_[link.start.polygon + 1];
  }
  std::partial_sum(link_starts_.begin(), link_starts_.end(), link_starts_.begin());
  arrivals_ = spread(&NavLink::start, &NavLink::end);
  returns_ = spread(&NavLink::end, &NavLink::start);
}

void NavGraph::set_main_ground(std::uint32_t polygon) {
  main_part_ = parts_[polygon];
  for (NavLink& link : links_) {
    for (NavPoint* point : {&link.start, &link.end}) point->connected = on_main_ground(point->polygon);
  }
  arrivals_ = spread(&NavLink::start, &NavLink::end);
  returns_ = spread(&NavLink::end, &NavLink::start);
}

// Who gets to each part from the main ground, taking links in that direction. Sets only grow, so it ends.
std::vector<PhysiqueSet> NavGraph::spread(NavPoint NavLink::* from, NavPoint NavLink::* to) const {
  std::vector<PhysiqueSet> sets(part_count_ + 1);
  sets[main_part_] = PhysiqueSet::all();
  for (bool grew = true; grew;) {
    grew = false;
    for (const NavLink& link : links_) {
      PhysiqueSet& there = sets[parts_[(link.*to).polygon]];
      const PhysiqueSet more = there | (sets[parts_[(link.*from).polygon]] & link.physiques);
      grew = grew || more != there;
      there = more;
    }
  }
  return sets;
}

// A way between the two would carry on any way from the main ground to `from`, and any from `to` back to it.
bool NavGraph::may_lead(std::uint32_t from, std::uint32_t to, Physique physique) const {
  return (!arrivals(from).has(physique) || arrivals(to).has(physique)) &&
         (!returns(to).has(physique) || returns(from).has(physique));
}

}  // namespace shackle
