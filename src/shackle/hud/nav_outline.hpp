#pragma once

#include <vector>

#include "shackle/movement/openings.hpp"

namespace shackle::hud {

/// Part of a server's navigation mesh, as plain data: no client has the mesh, or the code to read one.
struct NavOutline {
  struct Edge {
    Vec3 a{0};
    Vec3 b{0};
    bool border = false;
  };
  struct Link {
    Vec3 from{0};
    Vec3 to{0};
    Tactic tactic = Tactic::none;  ///< None for a drop.
  };

  std::vector<Edge> edges;
  std::vector<Link> links;
};

}  // namespace shackle::hud
