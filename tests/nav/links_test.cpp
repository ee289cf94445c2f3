#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/hash.hpp"
#include "shackle/core/random.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/nav/nav_query.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::Sketch;
using testing::IsEmpty;
using Kinds = std::vector<LinkKind>;

constexpr std::array every_body{Physique::light, Physique::medium, Physique::heavy};

struct Linked {
  explicit Linked(const Sketch& sketch, const std::filesystem::path& cache = {})
      : baked(test::must(bake_level(sketch.level, {}, cache))), query(baked->nav) {}

  NavPath path(Vec3 from, Vec3 to, const Traveller& traveller) {
    return query.path(query.nearest(from).value(), query.nearest(to).value(), traveller);
  }

  /// The links on the way, or none if there is no way.
  std::optional<Kinds> way(Vec3 from, Vec3 to, const Traveller& traveller) {
    const NavPath found = path(from, to, traveller);
    if (found.reach == NavPath::Reach::none) return std::nullopt;
    Kinds kinds;
    for (const NavPath::Corner& corner : found.corners) {
      if (corner.link != nullptr) kinds.push_back(corner.link->kind);
    }
    return kinds;
  }

  std::shared_ptr<const BakedLevel> baked;
  NavQuery query;
};

Sketch fenced(float height, float to_x = 8) {
  Sketch sketch{8};
  sketch.box({-8, 0, -0.05F}, {to_x, height, 0.05F});
  return sketch;
}

Sketch with_block(float height) {
  Sketch sketch{8};
  sketch.box({-2, 0, -2}, {2, height, 2});
  return sketch;
}

Sketch with_gap(float gap) {
  Sketch sketch{10};
  sketch.box({-2, 0, gap / 2}, {2, 6, gap / 2 + 5});
  sketch.box({-2, 0, -gap / 2 - 5}, {2, 6, -gap / 2});
  return sketch;
}

TEST(Links, LeadEachBodyUpWhatItCanClimb) {
  struct Case {
    float height;
    LinkKind kind;
    std::size_t bodies;  ///< Counting from the lightest.
  };
  for (const Case& block :
       {Case{0.6F, LinkKind::hop, 3}, Case{1.2F, LinkKind::vault, 3}, Case{2.2F, LinkKind::mantle, 2},
        Case{3.2F, LinkKind::wall_hop, 1}, Case{3.7F, LinkKind::wall_hop, 0}}) {
    Linked level{with_block(block.height)};
    const Vec3 top{0, block.height, 0};
    for (std::size_t body = 0; body < every_body.size(); ++body) {
      SCOPED_TRACE(testing::Message() << block.height << " m, " << name_of(every_body[body]));
      const auto expected = body < block.bodies ? std::optional{Kinds{block.kind}} : std::nullopt;
      EXPECT_EQ(level.way({0, 0, 6}, top, {every_body[body]}), expected);
      EXPECT_EQ(level.way(top, {0, 0, 6}, {every_body[body]}), Kinds{LinkKind::drop});
    }
    EXPECT_FALSE(level.way({0, 0, 6}, top, {}));
  }
}

TEST(Links, DropNoFurtherThanIsSafe) {
  EXPECT_TRUE(Linked{with_block(4.4F)}.way({0, 4.4F, 0}, {0, 0, 6}, {Physique::heavy}));
  EXPECT_THAT(Linked{with_block(4.7F)}.baked->nav.links(), IsEmpty());
}

TEST(Links, SayWhereTheyStartAndEndOnAPath) {
  Linked level{fenced(1.1F)};
  const NavPath path = level.path({0, 0, 6}, {0, 0, -6}, {Physique::heavy});
  ASSERT_EQ(path.reach, NavPath::Reach::whole);
  ASSERT_EQ(path.corners.size(), 3U);
  const NavLink* link = path.corners[0].link;
  ASSERT_NE(link, nullptr);
  EXPECT_EQ(link->kind, LinkKind::vault);
  EXPECT_EQ(path.corners[0].position, link->start.position);
  EXPECT_EQ(path.corners[1].position, link->end.position);
  EXPECT_GT(link->start.position.z, 0);
  EXPECT_LT(link->end.position.z, 0);
}

TEST(Links, AreFewAlongAFenceAndAbsentWhereWalkingRoundIsAsQuick) {
  const Linked fence{fenced(1.1F)};
  EXPECT_THAT(fence.baked->nav.links().size(), testing::AllOf(testing::Ge(6U), testing::Le(10U)));
  Sketch crate{8};
  crate.box({0, 0, 0}, {1, 1, 1});
  EXPECT_THAT(Linked{crate}.baked->nav.links(), IsEmpty());
}

TEST(Links, FindANarrowCatwalkBehindALongParapet) {
  Sketch sketch{10};
  sketch.box({-8, 0, 0}, {8, 7, 6});
  sketch.box({-8, 7, 0}, {8, 8, 0.2F});
  sketch.box({-1.3F, 6.8F, -6}, {1.3F, 7, 0});
  for (const float rail : {-1.3F, 1.24F}) sketch.box({rail, 7, -6}, {rail + 0.06F, 8, -0.15F});
  EXPECT_EQ(Linked{sketch}.way({0, 7, 4}, {0, 7, -4}, {Physique::heavy}), Kinds{LinkKind::vault});
}

TEST(Links, AreTakenOnlyWhenTheyCostLessThanTheWayRound) {
  Linked level{fenced(1.1F, 5)};
  Traveller traveller{Physique::medium};
  EXPECT_EQ(level.way({-4, 0, 4}, {-4, 0, -4}, traveller), Kinds{LinkKind::vault});
  traveller.costs[LinkKind::vault] = 30;
  EXPECT_EQ(level.way({-4, 0, 4}, {-4, 0, -4}, traveller), Kinds{});
}

TEST(Links, ThatAreShunnedGiveWayToOthers) {
  Linked level{fenced(1.1F)};
  const std::array first{level.path({0, 0, 6}, {0, 0, -6}, {Physique::light}).corners[0].link};
  const NavPath second = level.path({0, 0, 6}, {0, 0, -6}, {.physique = Physique::light, .shunned = first});
  EXPECT_THAT(second.corners[0].link, testing::AllOf(testing::NotNull(), testing::Ne(first[0])));
}

TEST(Links, LeapAGapForBodiesThatCanCatchALedgeAndMarkIt) {
  Linked level{with_gap(5)};
  EXPECT_EQ(level.way({0, 6, 6}, {0, 6, -6}, {Physique::light}), Kinds{LinkKind::leap});
  EXPECT_EQ(level.way({0, 6, -6}, {0, 6, 6}, {Physique::medium}), Kinds{LinkKind::leap});
  EXPECT_FALSE(level.way({0, 6, 6}, {0, 6, -6}, {Physique::heavy}));
  EXPECT_EQ(std::ranges::count_if(level.baked->level.ledges, &Ledge::leap), 2);
  EXPECT_EQ(std::ranges::count_if(Linked{with_gap(8)}.baked->level.ledges, &Ledge::leap), 0);
}

TEST(Links, PassUnderALowCeilingSlidingOrWithNoRunUpCrouched) {
  Sketch sketch{8};
  sketch.box({-8, 1.3F, -1}, {8, 5, 1});
  EXPECT_EQ(Linked{sketch}.way({0, 0, 6}, {0, 0, -7}, {Physique::heavy}), Kinds{LinkKind::slide});
  sketch.box({-8, 0, 2.6F}, {8, 5, 8});
  EXPECT_EQ(Linked{sketch}.way({0, 0, 1.8F}, {0, 0, -7}, {Physique::heavy}), Kinds{LinkKind::crouch});
}

TEST(Links, KeepClearOfDoors) {
  Sketch sketch = fenced(1.1F);
  sketch.door({-8, 0, -0.6F}, {8, 3, -0.5F}, {0, 3, 0});
  EXPECT_THAT(Linked{sketch}.baked->nav.links(), IsEmpty());
}

TEST(Links, LetARoofHoldLootButNoFoothold) {
  Sketch sketch = with_block(3.2F);
  sketch.level.loot_spots = {{{0, 3.2F, 0}}};
  const Linked level{sketch};
  EXPECT_EQ(level.baked->level.loot_spots.size(), 1U);
  for (const Vec3 foothold : level.baked->level.footholds) EXPECT_LT(foothold.y, 1);
  EXPECT_TRUE(level.query.nearest_in_range({0, 3.2F, 0}, PhysiqueSet::of(Physique::light)));
  EXPECT_FALSE(level.query.nearest_in_range({0, 3.2F, 0}, PhysiqueSet::of(Physique::medium)));
  EXPECT_TRUE(level.query.nearest_with_way_back({0, 3.2F, 0}, Physique::medium));
}

TEST(Links, ComeBackTheSameFromTheCacheAndFromAnotherBake) {
  const test::TempFolder cache;
  const auto print = [&](const std::filesystem::path& folder) {
    const Linked level{with_gap(4), folder};
    const auto links = level.baked->nav.links();
    EXPECT_FALSE(links.empty());
    return std::pair{hash_of(std::vector(links.begin(), links.end())), hash_of(level.baked->level)};
  };
  const auto first = print(cache.path());
  EXPECT_EQ(print(cache.path()), first);
  EXPECT_EQ(print({}), first);
}

TEST(Links, MadeForAnotherMeshAreRefused) {
  NavMesh mesh = test::must(NavMesh::bake(Sketch{4}.level, {}));
  NavLink link;
  link.end.polygon = 1000;
  EXPECT_THAT(test::error_of(mesh.set_links({link})), testing::HasSubstr("off the mesh"));
}

// Every polygon that the body can get to, by a plain flood that shares nothing with the search.
std::vector<bool> flood_from(const NavGraph& graph, std::uint32_t start, std::optional<Physique> physique) {
  std::vector<bool> reached(graph.polygon_count());
  for (std::vector open{start}; !open.empty();) {
    const std::uint32_t polygon = open.back();
    open.pop_back();
    if (reached[polygon]) continue;
    reached[polygon] = true;
    for (const Portal& portal : graph.portals_of(polygon)) open.push_back(portal.neighbour);
    for (const NavLink& link : graph.links_from(polygon)) {
      if (physique && link.physiques.has(*physique)) open.push_back(link.end.polygon);
    }
  }
  return reached;
}

TEST(Links, NeverMakeAReachablePlaceUnreachable) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Random random{seed};
    Sketch sketch{18};
    for (int block = 0; block < 24; ++block) {
      const Vec3 corner = at_height(random.in_disc(15), 0);
      Vec3 size{0};
      for (int axis = 0; axis < 3; ++axis) size[axis] = random.uniform(0.2F, axis == 1 ? 5.5F : 8.0F);
      sketch.box(corner, corner + size);
    }
    Linked level{sketch};
    const NavGraph& graph = level.baked->nav.graph();
    const auto outlines = level.baked->nav.outlines();
    const auto any_point = [&] {
      const auto polygon = static_cast<std::uint32_t>(random.below(outlines.size()));
      return NavPoint{(outlines[polygon][0] + outlines[polygon][1] + outlines[polygon][2]) / 3.0F, polygon};
    };
    int gained = 0;
    for (int pair = 0; pair < 100; ++pair) {
      const NavPoint from = any_point();
      const NavPoint to = any_point();
      const bool walkable = flood_from(graph, from.polygon, std::nullopt)[to.polygon];
      for (const Physique physique : every_body) {
        const bool found = level.query.path(from, to, {physique}).reach != NavPath::Reach::none;
        ASSERT_TRUE(found || !walkable) << seed;
        ASSERT_EQ(found, flood_from(graph, from.polygon, physique)[to.polygon]) << seed;
        if (found && !walkable) ++gained;
      }
    }
    EXPECT_GT(gained, 10) << seed;
  }
}

}  // namespace
}  // namespace shackle
