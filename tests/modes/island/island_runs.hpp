#pragma once

// Bodies that run about the baked island with the parkour button held.

#include "shackle/nav/baked_level.hpp"

namespace shackle::test {

void expect_routes_to_sort_the_bodies(const BakedLevel& island);
void expect_free_runners_to_come_back(const BakedLevel& island);
void expect_the_edge_of_the_world_to_hold(const BakedLevel& island);

}  // namespace shackle::test
