#include "modes/island/island_runs.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/movement/mover.hpp"
#include "shackle/movement/physique.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle::test {
namespace {

using enum Physique;

std::string spot_text(Vec3 point) {
  return fmt::format("[{:.1f}, {:.1f}, {:.1f}]", point.x, point.y, point.z);
}

/// One body on the island, with every door open.
struct FreeRunner {
  const BakedLevel& island;
  Physique physique;
  Mover mover;
  MoveInput input{.move = {0, 1},
                  .sprint = true,
                  .speed_scale = default_physiques[physique].speed_share,
                  .parkour = true,
                  .moves = default_physiques[physique].moves};

  const Space& space() const { return island.collision.fixed(); }
  MoveResult step() { return step_mover(mover, input, {}, {}, space(), island.collision.ledges()); }
  bool in_a_solid() const { return space().overlaps(Body{}.box_at(mover.position, mover.crouched)); }

  /// Straight there, and unhurt.
  bool run_to(Vec3 goal) {
    for (int tick = 0; tick < 20 * ticks_per_second; ++tick) {
      if (mover.grounded && glm::distance(mover.position, goal) < 0.6F) return true;
      input.yaw = yaw_of(flattened(goal - mover.position));
      if (step().fall_damage > 0) return false;
    }
    return false;
  }

  MoveResult roam(Random& random) {
    if (random.chance(0.025F)) {
      input.yaw = random.uniform(-180, 180);
      input.pitch = random.uniform(-50, 30);
    }
    input.jump = random.chance(0.02F);
    return step();
  }

  bool on_main_ground(const NavQuery& nav) const {
    const auto point = mover.grounded ? nav.nearest_connected(mover.position, Vec3{0.6F}) : std::nullopt;
    return point && !space().ray(mover.position + up, point->position + up, Blocks::movement);
  }
};

struct IslandRoute {
  std::string_view name;
  Physique heaviest;  ///< That gets through.
  std::vector<Vec3> points;
};

std::vector<IslandRoute> island_routes() {
  return {
      {"under a pipe rack", heavy, {{163, 4, 58}, {173, 4, 58}}},
      {"under a shutter", heavy, {{21, 4, 90.5F}, {21, 4.15F, 96}}},
      {"through a torn fence", heavy, {{-106, 5, 55}, {-106, 5, 60}}},
      {"in at a window", heavy, {{-212.5F, 14, -19}, {-212.5F, 14.15F, -25}}},
      {"over a railing", heavy, {{129, 6, -55}, {124, 6, -55}}},
      {"over a yard fence", medium, {{182, 4, 63}, {179, 4, 68}}},
      {"over a prison fence", light, {{151, 2, 150.1F}, {151, 2, 155}}},
      {"onto a lone container", light, {{-68, 2, 229}, {-68, 4.7F, 234.5F}}},
      {"in upstairs at an office",
       medium,
       {{-225, 14, -21.6F}, {-222, 15.3F, -21.6F}, {-218.6F, 17.45F, -21.6F}, {-219, 17.75F, -25.5F}}},
      {"up the laboratory",
       medium,
       {{-6.5F, 10, -30},
        {-6.5F, 11.3F, -27},
        {-7, 13.45F, -24.8F},
        {-10.8F, 14.75F, -25},
        {-10.8F, 16.05F, -23},
        {-10.8F, 17.35F, -20}}},
      {"across North Block", medium, {{-37, 14.35F, -120}, {-3, 14.35F, -120}}},
      {"across West Block", medium, {{-138, 13.35F, -65}, {-138, 13.35F, -49.6F}}},
      {"up the warehouses and across the lane",
       medium,
       {{3, 4, 118}, {3, 5.3F, 115}, {6.5F, 6.7F, 115}, {16, 8.45F, 115}, {16, 8.45F, 125}}},
      {"along the canopies", medium, {{29, 8.45F, 115.5F}, {50, 8.45F, 115.5F}}},
      {"up to a warehouse's roof", medium, {{22, 8.45F, 114.8F}, {26, 9.75F, 114.8F}, {26, 12.15F, 111}}},
      {"along the containers", medium, {{110, 4.7F, 205.2F}, {190, 4.7F, 205.2F}}},
      {"along the huts", medium, {{116, 6, -69}, {116, 7.3F, -65.7F}, {116, 11.15F, -19.8F}}},
  };
}

}  // namespace

void expect_routes_to_sort_the_bodies(const BakedLevel& island) {
  for (const IslandRoute& route : island_routes()) {
    for (const Physique physique : {light, medium, heavy}) {
      const Vec3 start = route.points.front() + up * 0.05F;
      FreeRunner runner{island, physique, {.position = start, .footing = start.y}};
      const bool arrives = std::ranges::all_of(std::span{route.points}.subspan(1),
                                               [&](Vec3 point) { return runner.run_to(point); });
      EXPECT_EQ(arrives, physique <= route.heaviest)
          << name_of(physique) << " " << route.name << " ends at " << spot_text(runner.mover.position);
    }
  }
}

// Starting on top of ledges reaches the roofs and corners that a parachute or a climb can.
void expect_free_runners_to_come_back(const BakedLevel& island) {
  constexpr int roaming_ticks = 4 * ticks_per_second;
  constexpr int most_ticks = 300 * ticks_per_second;
  const NavQuery nav{island.nav};
  Random random{1, "free runners"};
  EnumArray<Traversal, int> moves{};
  for (int run = 0; run < 600; ++run) {
    const Ledge& ledge = island.level.ledges[random.below(island.level.ledges.size())];
    const Vec3 start = ledge.point_at(random.unit()) + up * 0.3F;
    FreeRunner runner{island, static_cast<Physique>(run % 3), {.position = start, .footing = start.y}};
    if (runner.in_a_solid()) continue;
    int tick = 0;
    for (; tick < most_ticks && (tick < roaming_ticks || !runner.on_main_ground(nav)); ++tick) {
      if (const auto began = runner.roam(random).began) ++moves[*began];
      ASSERT_FALSE(runner.in_a_solid()) << spot_text(runner.mover.position);
    }
    EXPECT_LT(tick, most_ticks) << name_of(runner.physique) << " is trapped at "
                                << spot_text(runner.mover.position);
  }
  for (const int count : moves.values) EXPECT_GT(count, 5);
}

void expect_the_edge_of_the_world_to_hold(const BakedLevel& island) {
  Random random{1, "edge runners"};
  for (int degrees = 0; degrees < 360; degrees += 5) {
    const Vec3 outwards = forward_of(static_cast<float>(degrees));
    const Vec3 high = up * 100.0F;
    const Hit wall = island.collision.fixed().sweep(Body{}.box_at(high, false), outwards * 500.0F);
    const Vec3 limit = outwards * (500 * wall.fraction);
    const float reach = std::max(std::abs(limit.x), std::abs(limit.z)) + skin;
    FreeRunner runner{island, light, {.position = limit - outwards * 3.0F + up * 3.0F}};
    for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
      runner.input.yaw = static_cast<float>(degrees) + random.uniform(-40, 40);
      runner.input.jump = runner.input.jump_held = random.chance(0.1F);
      runner.step();
      const Vec3 at = runner.mover.position;
      ASSERT_TRUE(std::max(std::abs(at.x), std::abs(at.z)) <= reach && at.y > -1) << spot_text(at);
    }
  }
}

}  // namespace shackle::test
