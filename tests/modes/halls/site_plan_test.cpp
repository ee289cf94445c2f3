#include "shackle/modes/factory/layout/site_plan.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "halls.hpp"
#include "shackle/core/hash.hpp"
#include "shackle/modes/factory/layout/levers.hpp"
#include "support/temp_folder.hpp"

namespace shackle::factory {
namespace {

using test::must;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Levers, GoToTheFourExtremes) {
  const std::vector<Vec2> centres{{0, 0}, {-9, 1}, {9, 1}, {1, 9}, {1, -9}};
  EXPECT_THAT(lever_rooms(centres), ElementsAre(RoomId{4}, RoomId{3}, RoomId{2}, RoomId{1}));
}

TEST(Levers, ARoomWithTwoExtremesPassesOneToTheRunnerUp) {
  // Room 1 is furthest north and east, and room 2 furthest south and west.
  const std::vector<Vec2> centres{{0, 0}, {9, -9}, {-9, 9}, {-5, 0}, {5, 0}, {4, -8}};
  EXPECT_THAT(lever_rooms(centres), ElementsAre(RoomId{1}, RoomId{2}, RoomId{4}, RoomId{3}));
}

TEST(Levers, TheFirstOfRoomsThatTieWins) {
  const std::vector<Vec2> centres(5, Vec2{3, 3});
  EXPECT_THAT(lever_rooms(centres), ElementsAre(RoomId{0}, RoomId{1}, RoomId{2}, RoomId{3}));
}

void expect_no_overlaps(const Layout& layout) {
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    const Box inside = layout.rooms[room].bounds.grown(Vec3{-0.1F});
    EXPECT_FALSE(inside.overlaps(layout.arena.bounds.grown(Vec3{30})));
    for (std::size_t other = 0; other < room; ++other)
      EXPECT_FALSE(inside.overlaps(layout.rooms[other].bounds));
  }
}

bool has_socket_at(const HallKind& kind, const Plot& plot, Vec3 point) {
  const Transform frame{at_height(Vec2{plot.centre}, 0), rotation_of(plot.yaw())};
  const glm::ivec2 local{glm::round(map_point(frame.to_local(point)))};
  const auto lists = [](const std::vector<int>& wall, int along) {
    return std::ranges::count(wall, along) == 1;
  };
  if (std::abs(local.y) == kind.half().y) return lists(local.y < 0 ? kind.north : kind.south, local.x);
  return std::abs(local.x) == kind.half().x && lists(local.x < 0 ? kind.west : kind.east, local.y);
}

void expect_matching_doors(const Layout& layout, const SitePlan& plan, const HallTable& table) {
  std::set<std::pair<RoomId, RoomId>> joined;
  for (std::size_t door = 0; door < layout.passages.size(); ++door) {
    const auto& [rooms, at] = layout.passages[door];
    const Vec3 through = forward_of(90.0F * static_cast<float>(plan.doorways[door].side));
    EXPECT_EQ(layout.room_at(at - through), rooms[0]);
    EXPECT_EQ(layout.room_at(at + through), rooms[1]);
    EXPECT_TRUE(joined.insert(std::minmax(rooms[0], rooms[1])).second);
    for (const RoomId id : rooms) {
      const SitePlan::Room& room = plan.rooms[id.index()];
      EXPECT_TRUE(has_socket_at(table.kinds[room.kind], room.plot, at)) << text_of(at);
    }
  }
}

void expect_connected_with_a_branch_and_a_loop(const Layout& layout) {
  std::vector<RoomId> reached{RoomId{0}};
  int most_doors = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    int doors = 0;
    for (const Passage& passage : layout.passages) {
      const RoomId beyond = passage.beyond(reached[next]);
      if (!beyond) continue;
      most_doors = std::max(most_doors, ++doors);
      if (std::ranges::count(reached, beyond) == 0) reached.push_back(beyond);
    }
  }
  EXPECT_EQ(reached.size(), layout.rooms.size());
  EXPECT_GE(most_doors, 3);
  EXPECT_GT(layout.passages.size(), layout.rooms.size() - 1) << "a tree has no loop";
}

/// The rule as rankings. Returns whether a lever passed to a runner-up.
bool expect_levers_at_the_extremes(const Layout& layout) {
  std::set<std::size_t> expected;
  bool passed_on = false;
  for (const auto& [axis, sign] : {std::pair{1, 1.0F}, {1, -1.0F}, {0, -1.0F}, {0, 1.0F}}) {
    std::vector<std::pair<float, std::size_t>> ranking;
    ranking.reserve(layout.rooms.size());
    for (const Hall& hall : layout.rooms) ranking.emplace_back(hall.centre()[axis] * sign, ranking.size());
    std::ranges::sort(ranking);
    EXPECT_LT(ranking.front().first, layout.rooms.front().centre()[axis] * sign) << "room 0 is an extreme";
    for (std::size_t rank = 0; !expected.insert(ranking[rank].second).second; ++rank) passed_on = true;
  }
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    EXPECT_EQ(layout.rooms[room].lever.has_value(), expected.contains(room)) << room;
  }
  EXPECT_FALSE(expected.contains(0));
  return passed_on;
}

struct Census {
  std::set<std::size_t> room_counts;
  std::set<HallKindId> kinds;
  std::size_t containers = 0;
  int runners_up = 0;
};

Census check_seeds(const HallTable& table, std::uint64_t seeds, std::size_t least_kinds) {
  Census census;
  for (std::uint64_t seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random = Random::secret(seed, "layout");
    const std::optional<SitePlan> plan = plan_site(table, random);
    EXPECT_TRUE(plan);
    if (!plan) break;
    const Layout layout = layout_of(*plan, table, random);
    expect_no_overlaps(layout);
    expect_matching_doors(layout, *plan, table);
    expect_connected_with_a_branch_and_a_loop(layout);
    census.runners_up += expect_levers_at_the_extremes(layout) ? 1 : 0;
    EXPECT_EQ(layout.room_at(layout.start.at), RoomId{0});
    EXPECT_EQ(layout.room_at(layout.teleporter.at), RoomId{0});

    std::set<std::string> prefabs;
    std::set<std::string> names;
    for (const SitePlan::Room& room : plan->rooms) {
      prefabs.insert(table.kinds[room.kind].prefab);
      census.kinds.insert(room.kind);
    }
    for (const Hall& hall : layout.rooms) {
      EXPECT_TRUE(names.insert(hall.name).second) << hall.name;
      EXPECT_TRUE(!hall.containers.empty() && hall.containers.size() <= 3);
      census.containers += hall.containers.size();
    }
    EXPECT_GE(prefabs.size(), least_kinds);
    census.room_counts.insert(layout.rooms.size());
  }
  return census;
}

TEST(SitePlan, KeepsTheRulesForAThousandSeeds) {
  const auto table = must(factory_with().table<HallTable>("halls"));
  const Census census = check_seeds(table, 1000, 12);
  EXPECT_THAT(census.room_counts, ElementsAre(20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30));
  EXPECT_EQ(census.kinds.size(), table.kinds.size());
  EXPECT_NEAR(static_cast<double>(census.containers) / 1000, 45, 3);
  EXPECT_GT(census.runners_up, 100);
}

TEST(SitePlan, KeepsThemInTheSmallestAndLargestFactories) {
  const auto sized = [](const char* setting) {
    return must(factory_with({setting}).table<HallTable>("halls"));
  };
  EXPECT_THAT(check_seeds(sized("halls.rooms=[5, 6]"), 100, 5).room_counts, ElementsAre(5, 6));
  EXPECT_THAT(check_seeds(sized("halls.rooms=[64, 64]"), 5, 12).room_counts, ElementsAre(64));
}

TEST(Architect, FollowsItsSeedWithinItsBudgetOfSolids) {
  const Architect architect = must(Architect::load(factory_with()));
  const Draft draft = must(architect.draw(1));
  const Draft again = must(must(Architect::load(factory_with())).draw(1));
  EXPECT_EQ(hash_of(again.level), hash_of(draft.level));
  EXPECT_EQ(hash_of(again.layout), hash_of(draft.layout));
  EXPECT_NE(hash_of(must(architect.draw(2)).layout), hash_of(draft.layout));
  EXPECT_LT(draft.level.solids.size(), 10'000);
  EXPECT_LT(std::ranges::count(draft.level.solids, false, &Solid::trim), 1000);
  EXPECT_EQ(draft.level.places.size(), draft.layout.rooms.size() + 1);
}

std::string mistake_in(const RuleSet& rules) {
  const auto architect = Architect::load(rules);
  return architect ? test::error_of(architect->draw(1)) : architect.error().message;
}

TEST(Architect, MistakesInTheTableNameTheirKey) {
  for (const auto& [setting, expected] : std::vector<std::pair<std::string, std::string>>{
           {"halls.rooms=[4, 30]", "halls.rooms[0]: expected"},
           {"halls.rooms=[30, 20]", "halls.rooms: expected the fewest, then the most"},
           {"halls.least_kinds=25", "halls.kinds: expected at least 24 with a weight"},
           {"halls.first=dok", "did you mean 'dock'?"},
           {"halls.start.at=[0, 0, 40]", "halls.start.at: expected a point inside the room"},
           {"halls.door=crate", "halls.door: expected a prefab that has the keys 'slide' and 'hole'"},
           {"halls.roof=thatch", "halls.roof: unknown material 'thatch'"},
           {"halls.walls.brick.bay=brick_bey", "did you mean 'brick_bay'?"},
           {"halls.kinds.foundry.size=[20, 18]", "foundry.size: expected multiples of 6"},
           {"halls.kinds.foundry.north=[0]", "foundry.north[0]: expected the middle of a bay: from -9 to 9"},
           {"halls.kinds.foundry.north=[3, 3]", "foundry.north[1]: expected more than the one before"},
           {"halls.kinds.foundry.walls=paper", "foundry.walls: unknown kind of wall 'paper'"},
           {"halls.kinds.foundry.prefab=foundy", "did you mean 'foundry'?"},
           {"halls.kinds.foundry.containers=[]", "foundry.containers: expected at least one"},
           {"halls.arena.building_points=[[30, 0, 0]]", "building_points[0]: expected a point inside"},
           {"halls.ceiling=hall_door", "halls.door: expected no other prefab"}}) {
    EXPECT_THAT(mistake_in(factory_with({setting})), HasSubstr(expected));
  }
}

TEST(Architect, GivesUpOnRoomsThatCannotBranch) {
  std::vector<std::string> settings;
  const auto table = must(factory_with().table<HallTable>("halls"));
  for (const HallKindId kind : table.kinds.ids()) {
    for (const char* side : {"north", "south", "west"}) {
      settings.push_back(fmt::format("halls.kinds.{}.{}=[]", table.kinds.name(kind), side));
    }
  }
  EXPECT_THAT(mistake_in(factory_with(settings)),
              testing::ContainsRegex("halls.toml:[0-9]+: halls.kinds: .* made no factory with a branch"));
}

TEST(Architect, RefusesAPrefabThatWouldUseUpTheMemory) {
  const test::TempFolder mod;
  mod.write("prefabs/factory/walls.toml",
            "[roof_bay]\nparts = [{ use = 'crate', count = [100, 1, 10], step = [1, 0, 1], chance = 0 }]");
  EXPECT_THAT(mistake_in(must(RuleSet::load(must(DataFolders::locate(mod.path())), "factory"))),
              HasSubstr("halls: expected at most 100000 pieces"));
}

}  // namespace
}  // namespace shackle::factory
