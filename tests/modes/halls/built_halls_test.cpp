#include <gtest/gtest.h>

#include "halls.hpp"
#include "shackle/modes/factory/layout/hall_builder.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/nav/nav_grid.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle::factory {
namespace {

using test::must;

// The walker is wider than any enemy, to leave room for a crowd.
constexpr GridBody wide_walker{.radius = 1.2F, .height = 2.4F, .altitude = std::nullopt};
constexpr GridBody high_flyer{.radius = 0.7F, .height = 0.7F, .altitude = 2.3F};
constexpr GridBody boss_sized{.radius = 1.9F, .height = 4, .altitude = std::nullopt};

Vec3 before(const Spot& spot, float metres) { return spot.at + forward_of(spot.yaw) * metres; }

Box standing_room(Vec3 feet, float half_width, float height) {
  return {feet + Vec3{-half_width, 0.05F, -half_width}, feet + Vec3{half_width, height, half_width}};
}

bool gets_near(const NavGrid& grid, Vec3 point, float metres) {
  bool near = false;
  grid.each_in(Box::around(point, Vec3{metres}), [&](NavGrid::Cell /*cell*/) { near = true; });
  return near;
}

bool is_plain_floor(const BrushSpace& space, Vec3 point) {
  const Hit floor = space.ray(point + up, point - up, Blocks::movement);
  return floor && std::abs(floor.fraction - 0.5F) < 0.02F;
}

/// Each kind of room by itself, with every spot filled, and the arena.
class Showroom {
 public:
  Showroom() {
    Random random;
    for (const HallKindId id : kit_.table.kinds.ids()) {
      const glm::ivec2 centre{30 * static_cast<int>(id.index() % 5), -24 * static_cast<int>(id.index() / 5)};
      plan.rooms.push_back({id, {centre, kit_.table.kinds[id].half(), 0}});
    }
    plan.levers.fill(RoomId{0});
    plan.arena = {{30, 40}, kit_.table.arena.half(), 0};
    kit_.table.container_chance = 1;
    layout = layout_of(plan, kit_.table, random);
    for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
      layout.rooms[room].lever = plan.rooms[room].plot.to_world(kind(room).lever);
    }
    Complaints complaints;
    level = build_halls(kit_, plan, layout, random, complaints);
  }

  const HallKind& kind(std::size_t room) const { return kit_.table.kinds[plan.rooms[room].kind]; }

  /// Each faces into the room.
  std::vector<Spot> sockets(std::size_t room) const {
    const Plot& plot = plan.rooms[room].plot;
    std::vector<Spot> all;
    for (const int x : kind(room).north) all.push_back(plot.to_world(Spot{{x, 0, -plot.half.y}, 180}));
    for (const int x : kind(room).south) all.push_back(plot.to_world(Spot{{x, 0, plot.half.y}, 0}));
    for (const int z : kind(room).west) all.push_back(plot.to_world(Spot{{-plot.half.x, 0, z}, -90}));
    for (const int z : kind(room).east) all.push_back(plot.to_world(Spot{{plot.half.x, 0, z}, 90}));
    return all;
  }

  SitePlan plan;
  Layout layout;
  Level level;

 private:
  static HallKit load_kit(const RuleSet& rules) {
    const auto materials = must(rules.table<Catalogue<Material>>("hall_materials"));
    return {must(rules.table<HallTable>("halls")), materials,
            must(PrefabLibrary::read(must(rules.data().load_all("prefabs/factory")), materials))};
  }

  HallKit kit_ = load_kit(factory_with());
};

std::vector<Spot> fittings_of(const Hall& hall) {
  std::vector<Spot> spots = hall.containers;
  if (hall.lever) spots.push_back(*hall.lever);
  return spots;
}

TEST(Halls, EveryKindHasLanesBetweenAllItsDoorsAndToAllItsSpots) {
  const Showroom show;
  const LevelCollision collision{show.level};
  const BrushSpace& space = collision.fixed();
  for (std::size_t room = 0; room < show.layout.rooms.size(); ++room) {
    const Hall& hall = show.layout.rooms[room];
    SCOPED_TRACE(hall.name);
    const std::vector<Spot> sockets = show.sockets(room);
    const std::array entry{before(sockets.front(), 1.8F)};
    const NavGrid floor{space, hall.bounds, entry, wide_walker};
    const NavGrid air{space, hall.bounds, entry, high_flyer};
    for (const Spot& socket : sockets) {
      SCOPED_TRACE(text_of(socket.at - hall.bounds.centre()));
      EXPECT_FALSE(space.overlaps(standing_room(before(socket, 1.8F), 1.48F, 3.8F)));
      EXPECT_TRUE(gets_near(floor, before(socket, 1.8F), 0.2F));
      EXPECT_TRUE(gets_near(air, before(socket, 1.8F), 0.2F));
    }
    for (const Spot& spot : fittings_of(hall)) {
      SCOPED_TRACE(text_of(spot.at - hall.bounds.centre()));
      EXPECT_TRUE(space.ray(before(spot, 1) + up * 0.5F, spot.at + up * 0.5F, Blocks::shots));
      EXPECT_FALSE(space.overlaps(standing_room(spot.at + up * 1.3F, 0.5F, 0.5F))) << "it is in a machine";
      EXPECT_FALSE(space.overlaps(standing_room(before(spot, 1.12F), 0.74F, 2)));
      EXPECT_TRUE(is_plain_floor(space, before(spot, 1.5F)));
      EXPECT_TRUE(gets_near(floor, before(spot, 1.8F), 0.75F));
    }
  }
}

TEST(Halls, NothingPokesThroughAWallIntoTheNextRoom) {
  const Showroom show;
  for (const Solid& solid : show.level.solids) {
    const std::optional<Brush> brush = Brush::make(solid.planes);
    const Box bounds = brush ? brush->bounds() : Box{};
    ASSERT_FALSE(bounds.empty());
    if (const RoomId room = show.layout.room_at(bounds.centre())) {
      const Box walls = show.layout[room].bounds.grown({0.25F, 20, 0.25F});
      EXPECT_TRUE(walls.contains(bounds.min) && walls.contains(bounds.max))
          << show.layout[room].name << text_of(bounds.centre() - walls.centre());
    }
  }
}

TEST(Halls, TheBossCanWalkToTheArrivalAndEveryBuildingPoint) {
  const Showroom show;
  const Arena& arena = show.layout.arena;
  const LevelCollision collision{show.level};
  const NavGrid floor{collision.fixed(), arena.bounds, std::array{arena.boss.at}, boss_sized};
  EXPECT_NEAR(glm::distance(arena.arrival.at, arena.boss.at), 25, 2);
  EXPECT_TRUE(gets_near(floor, arena.arrival.at, 0.2F));
  EXPECT_EQ(arena.building_points.size(), 6);
  for (const Vec3 point : arena.building_points) EXPECT_TRUE(gets_near(floor, point, 0.2F)) << text_of(point);
}

// With the ledges of the real bake, whose mesh leaves harmful floors out.
TEST(Halls, TheRobotClimbsOutOfEveryPit) {
  const Showroom show;
  const BakeRules rules{.body = must(factory_with().table<Body>("body"))};
  const auto baked = must(bake_level(show.level, rules, {}));
  const BrushSpace& space = baked->collision.fixed();
  const auto climbs_out = [&](Vec3 from, float yaw) {
    Mover mover{.position = from};
    for (Tick tick = 0; tick < 6 * ticks_per_second; ++tick) {
      if (mover.grounded && mover.position.y > -0.1F) return true;
      step_mover(mover, {.move = {0, 1}, .yaw = yaw, .parkour = true}, rules.body, rules.movement, space,
                 baked->collision.ledges());
    }
    return false;
  };
  int sunken = 0;
  const glm::ivec2 least{show.level.boundary[0]};
  const glm::ivec2 greatest{show.level.boundary[2]};
  for (int z = least.y; z < greatest.y; z += 2) {
    for (int x = least.x; x < greatest.x; x += 2) {
      const Vec3 feet{x, -1, z};
      if (space.overlaps(rules.body.box_at(feet, false)) || !space.ray(feet, feet - up, Blocks::movement))
        continue;
      ++sunken;
      int ways = 0;
      for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F}) ways += climbs_out(feet, yaw) ? 1 : 0;
      EXPECT_GE(ways, 2) << text_of(feet);
    }
  }
  EXPECT_GT(sunken, 20);
}

class HallSeeds : public testing::TestWithParam<std::uint64_t> {
 protected:
  RuleSet rules = factory_with();
  Draft draft = must(must(Architect::load(rules)).draw(GetParam()));
  const Layout& layout = draft.layout;
};

TEST_P(HallSeeds, ShutDoorsFillTheirDoorwaysAndOpenOnesClearThem) {
  const LevelCollision collision{draft.level};
  ASSERT_EQ(draft.level.doors.size(), layout.passages.size());
  const std::vector<DoorState> all_shut(layout.passages.size());
  const LevelSpace shut{collision, all_shut, 1};
  for (std::size_t door = 0; door < layout.passages.size(); ++door) {
    std::vector<DoorState> one_open = all_shut;
    one_open[door].open = true;
    const LevelSpace open{collision, one_open, 1};
    const Vec3 at = layout.passages[door].at;
    const Vec3 size = collision.doorway(DoorId{door}).size();
    const Vec3 through = size.x < size.z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    const Vec3 across = glm::cross(through, up);
    for (const Vec3 offset : {up, across * 1.49F + up * 0.01F, across * -1.49F + up * 3.79F}) {
      for (const Blocks what : {Blocks::movement, Blocks::shots, Blocks::sight}) {
        EXPECT_TRUE(shut.ray(at + offset - through, at + offset + through, what)) << text_of(at);
        EXPECT_FALSE(open.ray(at + offset - through, at + offset + through, what)) << text_of(at);
      }
    }
    EXPECT_FALSE(open.sweep(standing_room(at - through * 1.75F, 1.45F, 3.75F), through * 3.5F))
        << text_of(at);
  }
}

TEST_P(HallSeeds, FourRobotsFitWhereTheyStartAndArrive) {
  const LevelCollision collision{draft.level};
  for (const Vec3 gathering : {layout.start.at, layout.arena.arrival.at}) {
    EXPECT_FALSE(collision.fixed().overlaps(standing_room(gathering, 2.4F, 2)));
    EXPECT_TRUE(is_plain_floor(collision.fixed(), gathering));
  }
  EXPECT_TRUE(is_plain_floor(collision.fixed(), layout.teleporter.at));
}

TEST_P(HallSeeds, EveryRoomIsSealedWhileItsDoorsAreShut) {
  const LevelCollision collision{draft.level};
  const std::vector<DoorState> doors(layout.passages.size());
  const LevelSpace space{collision, doors, 1};
  Random random{GetParam()};
  for (const Hall& hall : layout.rooms) {
    const Vec3 eye = before(hall.containers.front(), 1.2F) + up;
    for (int ray = 0; ray < 50; ++ray) {
      const float yaw = random.uniform(-180, 180);
      const Vec3 way = direction_of(yaw, random.uniform(-20, 40)) * 50.0F;
      const Vec3 end = eye + way * space.ray(eye, eye + way, Blocks::sight).fraction;
      EXPECT_TRUE(hall.holds(end) && end.y < hall.bounds.max.y + 0.1F && end.y > -1.2F) << hall.name;
    }
  }
}

TEST_P(HallSeeds, TheRobotCanWalkToEveryDoorContainerAndLeverAndAcrossTheArena) {
  const NavMesh mesh = must(NavMesh::bake(draft.level, must(rules.table<Body>("body"))));
  NavQuery nav{mesh};
  constexpr Vec3 reach{0.3F};
  std::vector<Vec3> goals{layout.start.at, layout.teleporter.at};
  for (const Passage& passage : layout.passages) goals.push_back(passage.at);
  for (const Hall& hall : layout.rooms) {
    for (const Spot& spot : fittings_of(hall)) goals.push_back(before(spot, 1.2F));
  }
  for (const Vec3 goal : goals) EXPECT_TRUE(nav.nearest_connected(goal, reach)) << text_of(goal);
  EXPECT_FALSE(nav.nearest(at_height(layout.rooms.front().centre(), layout.rooms.front().bounds.max.y)))
      << "the roof is walkable";

  const auto arrival = nav.nearest(layout.arena.arrival.at, reach);
  const auto boss = nav.nearest(layout.arena.boss.at, reach);
  EXPECT_TRUE(arrival && boss && nav.path(*arrival, *boss).reach == NavPath::Reach::whole);
}

INSTANTIATE_TEST_SUITE_P(Halls, HallSeeds, testing::Values(1, 2, 3));

}  // namespace
}  // namespace shackle::factory
