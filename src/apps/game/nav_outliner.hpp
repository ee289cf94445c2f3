#pragma once

#include "shackle/hud/nav_outline.hpp"
#include "shackle/nav/nav_mesh.hpp"

namespace shackle {

/// Copies a mesh out once, and then gives the debug overlay whichever part it asks for.
class NavOutliner {
 public:
  explicit NavOutliner(const NavMesh& mesh);

  hud::NavOutline within(const Box& area) const;

 private:
  hud::NavOutline whole_;
};

}  // namespace shackle
