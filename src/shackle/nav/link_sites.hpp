#pragma once

// The cheap half of finding links: where the ledges and low areas suggest one. `find_links` runs them.

#include <vector>

#include "shackle/level/level_space.hpp"
#include "shackle/nav/nav_query.hpp"
#include "shackle/parkour/bake_rules.hpp"

namespace shackle {

/// A link that nobody has tried. Its end is a guess, its physiques are those that stand a chance, and every
/// climb is called a vault.
struct LinkSite {
  NavLink link;
  LedgeNumber far_ledge = 0;  ///< Of a leap.
};

/// Looks for sites. Each function appends those of one ledge or area, the likelier of two at one place first.
class LinkScout {
 public:
  /// Borrows them all.
  LinkScout(const Space& space, const LedgeIndex& ledges, const NavQuery& nav, const BakeRules& rules)
      : space_(space), ledges_(ledges), nav_(nav), rules_(rules) {}

  void add_climbs(const Ledge& ledge, std::vector<LinkSite>& sites) const;
  void add_drops(const Ledge& ledge, std::vector<LinkSite>& sites) const;
  /// From this ledge to those that are marked as a leap's.
  void add_leaps(const Ledge& ledge, std::vector<LinkSite>& sites) const;
  void add_passages(const LowArea& area, std::vector<LinkSite>& sites) const;

 private:
  std::optional<Vec3> floor_below(Vec3 point, float depth) const;
  std::optional<NavPoint> mesh_below(Vec3 point, float depth) const;
  std::optional<NavPoint> mesh_behind(Vec3 edge, Vec3 inward) const;
  std::optional<NavPoint> beyond_climb(Vec3 edge, Vec3 inward) const;
  std::optional<NavPoint> beyond_passage(Vec3 mouth, Vec3 inward) const;
  std::optional<std::pair<LedgeNumber, Vec3>> ledge_ahead(Vec3 from, Vec3 heading, float reach, float below,
                                                          float above) const;
  PhysiqueSet those_who(auto&& can) const;

  const Space& space_;
  const LedgeIndex& ledges_;
  const NavQuery& nav_;
  const BakeRules& rules_;
};

}  // namespace shackle
