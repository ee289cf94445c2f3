// The moves and the choice between them, on hand-placed ledges. tests/parkour goes through the bake.

#include "shackle/movement/parkour.hpp"

#include <gmock/gmock.h>

#include "movement/course.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/movement/physique.hpp"

namespace shackle {
namespace {

using test::Course;
using test::Walker;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr MoveInput flowing{.move = {0, 1}, .sprint = true, .parkour = true};
constexpr MoveInput dashing{.move = {0, 1}, .sprint = true};

MoveInput with(MoveInput input, auto&& change) {
  change(input);
  return input;
}
MoveInput as(Physique physique, MoveInput input) {
  input.moves = default_physiques[physique].moves;
  return input;
}

// Its south face is at Z = -5.
Course obstacle(float height, float depth, float turn = 0) {
  Course course{turn};
  course.add_obstacle({-30, 0, -5 - depth}, {30, height, -5});
  return course;
}

float pace(const Walker& walker) { return glm::length(map_point(walker.mover.velocity)); }

void finish_climb(Walker& walker, const MoveInput& input) {
  walker.run_until(input,
                   [&] { return is_climbing(walker.mover.move) && walker.mover.manoeuvre.finished(); });
}

TEST(Vault, KeepsItsPaceOverARailAtAnyAngleOfApproach) {
  for (const float turn : {0.0F, 17.0F, 45.0F, 200.0F}) {
    for (const float yaw : {0.0F, 25.0F, -40.0F}) {
      const Course course = obstacle(1.1F, 0.06F, turn);
      Walker walker{course};
      walker.run(30, with(flowing, [&](MoveInput& input) { input.yaw = yaw; }));
      float slowest = 100;
      for (int tick = 0; tick < 80; ++tick) {
        walker.run(1, with(flowing, [&](MoveInput& input) { input.yaw = yaw; }));
        slowest = std::min(slowest, pace(walker));
      }
      EXPECT_THAT(walker.began, ElementsAre(Traversal::vault)) << turn << " " << yaw;
      EXPECT_LT(walker.at().z, -7);
      EXPECT_GT(slowest, 5.5F) << turn << " " << yaw;
      EXPECT_EQ(walker.mover.move, Move::walk);
    }
  }
}

TEST(Vault, IsQuickerTheFasterItIsEntered) {
  const Course course = obstacle(1, 0.8F);
  const auto ticks_at = [&](float speed_scale) {
    Walker walker{course};
    finish_climb(walker, with(flowing, [&](MoveInput& input) { input.speed_scale = speed_scale; }));
    return walker.mover.manoeuvre.total_ticks();
  };
  EXPECT_LT(ticks_at(1) + 8, ticks_at(0.55F));
}

TEST(Vault, SteersOnlySoFarOnExit) {
  const Course course = obstacle(1, 0.2F);
  Walker walker{course};
  finish_climb(walker, flowing);
  walker.run(1, with(flowing, [](MoveInput& input) { input.yaw = 90; }));
  EXPECT_NEAR(yaw_of(flattened(walker.mover.velocity)), walker.settings.parkour.vault_steer_degrees, 7);
}

TEST(Vault, LandsOnADeepTopAndRunsOn) {
  const Course course = obstacle(1.2F, 20);
  Walker walker{course};
  finish_climb(walker, flowing);
  walker.run(1, flowing);
  EXPECT_NEAR(walker.at().y, 1.2F, 0.01F);
  EXPECT_GT(pace(walker), 7);
}

// A roof 10 m up, with a parapet of that depth along its north edge.
Course parapet(float depth) {
  Course course;
  course.add({-30, 0, -5 - depth}, {30, 10, 5});
  course.add_obstacle({-30, 10, -5 - depth}, {30, 11, -5});
  return course;
}

TEST(Vault, StopsOnTheLedgeAboveAHighDrop) {
  const Course course = parapet(0.7F);
  Walker walker{course, {0, 10, 0}};
  finish_climb(walker, flowing);
  walker.run(60, {});
  EXPECT_NEAR(walker.at().y, 11, 0.01F);
  EXPECT_EQ(walker.mover.move, Move::walk);
}

TEST(Vault, CrossesARailAboveAHighDropOnlyByHand) {
  const Course course = parapet(0.08F);
  Walker walker{course, {0, 10, 0}};
  walker.run(120, flowing);
  EXPECT_THAT(walker.began, IsEmpty());
  walker.run(120, with(dashing, [](MoveInput& input) { input.jump = true; }));
  EXPECT_THAT(walker.began, ElementsAre(Traversal::vault));
  EXPECT_GT(walker.damage, 0);
}

TEST(Parkour, NeverThrowsABodyOffADropJustBeyondAnObstacle) {
  for (const float height : {0.7F, 1.0F}) {
    for (const float depth : {0.08F, 0.8F, 1.5F}) {
      for (const float shelf : {0.0F, 0.3F, 1.0F, 2.0F}) {
        Course course;
        course.add({-30, 0, -5 - depth - shelf}, {30, 20, 5});
        course.add_obstacle({-30, 20, -5 - depth}, {30, 20 + height, -5});
        Walker walker{course, {0, 20, 0}};
        for (int tick = 0; tick < 90 && walker.at().y < 20.1F; ++tick) walker.run(1, flowing);
        walker.run(150, {});
        EXPECT_GT(walker.at().y, 19.9F) << height << " " << depth << " " << shelf;
        EXPECT_TRUE(shelf == 0 || walker.at().z < -5) << height << " " << depth << " " << shelf;
      }
    }
  }
}

TEST(Parkour, VaultsALowSillThatAJumpDoesNotFitOver) {
  for (const float opening : {1.3F, 1.9F}) {
    Course course;
    course.add_obstacle({-9, 0, -5.3F}, {9, 0.6F, -5});
    course.add({-9, 0.6F + opening, -5.3F}, {9, 9, -5});
    Walker walker{course};
    walker.run(90, flowing);
    EXPECT_THAT(walker.began, ElementsAre(Traversal::vault));
    EXPECT_LT(walker.at().z, -9);
  }
}

TEST(Parkour, TakesALedgeOfExactlyItsLimitWhetherOrNotTheFeetHaveSettled) {
  for (const auto& [physique, height] :
       {std::pair{Physique::heavy, 1.44F}, {Physique::medium, 2.52F}, {Physique::light, 3.52F}}) {
    for (const float start : {0.0F, 0.05F}) {
      const Course course = obstacle(height, 30);
      Walker walker{course, {0, start, 0}};
      walker.run(180, as(physique, flowing));
      EXPECT_NEAR(walker.at().y, height, 0.01F);
    }
  }
}

TEST(Parkour, ALookDownIgnoresALowAreaThatIsBehindTheWallOrOffToTheSide) {
  for (const auto& [min, max] :
       {std::pair{Vec3{-1, 1.2F, -6.2F}, Vec3{1, 1.3F, -5.3F}}, {{0.8F, 1.2F, -5}, {3, 1.3F, -4}}}) {
    Course course = obstacle(2, 0.2F);
    course.add_beam(min, max);
    Walker walker{course};
    walker.run(60, with(flowing, [](MoveInput& input) { input.pitch = -5; }));
    EXPECT_THAT(walker.began, ElementsAre(Traversal::mantle));
  }
}

TEST(Vault, GoesThroughAWindowWithTheEyesUnderItsLintel) {
  Course course{30};
  course.add_obstacle({-0.9F, 0, -5.3F}, {0.9F, 1.1F, -5});
  course.add({-9, 2.5F, -5.3F}, {9, 4, -5});
  course.add({-9, 0, -5.3F}, {-0.9F, 4, -5});
  course.add({0.9F, 0, -5.3F}, {9, 4, -5});
  for (const float x : {0.0F, 0.8F, -1.1F}) {
    Walker walker{course, {x, 0, 0}};
    walker.run_until(flowing, [&] {
      const Box eyes = Box::around(eye_position(walker.mover, walker.body), Vec3{0.05F});
      EXPECT_FALSE(walker.space.overlaps(eyes));
      return walker.at().z < -8;
    });
  }
}

TEST(Vault, StartsEarlierByHand) {
  const Course course = obstacle(1, 0.2F);
  const auto starts_at = [&](const MoveInput& input) {
    Walker walker{course};
    walker.run_until(input, [&] { return walker.mover.move == Move::vault; });
    return walker.mover.manoeuvre.path[0].z + 5;
  };
  EXPECT_NEAR(starts_at(flowing), 1.44F, 0.061F);
  EXPECT_NEAR(starts_at(with(dashing, [](MoveInput& input) { input.jump_held = true; })), 1.74F, 0.061F);
}

TEST(Parkour, LeavesAloneABodyThatDoesNotAskOrFaceOrStand) {
  const Course course = obstacle(1.2F, 3);
  Walker runs_at_it{course};
  runs_at_it.run(120, dashing);
  Walker runs_along{course, {0, 0, -4.5F}};
  runs_along.run(120, with(flowing, [](MoveInput& input) { input.yaw = 70; }));
  Walker crawls{course, {0, 0, -4}};
  crawls.mover.move = Move::downed;
  crawls.run(120, flowing);
  for (const Walker* walker : {&runs_at_it, &runs_along, &crawls}) EXPECT_THAT(walker->began, IsEmpty());
}

TEST(Parkour, HopsWhatIsTooLowToVault) {
  const Course course = obstacle(0.6F, 0.4F);
  Walker walker{course};
  walker.run(90, flowing);
  EXPECT_THAT(walker.began, IsEmpty());
  EXPECT_LT(walker.at().z, -9.5F);
}

TEST(Parkour, PrefersAMantleToAVaultOnlyWhenItIsNear) {
  Course course;
  course.add_obstacle({-3, 0, -5.1F}, {3, 0.8F, -5});
  course.add_obstacle({-3, 2.1F, -8}, {3, 2.3F, -5});
  const auto choice_at = [&](float gap) {
    Walker walker{course, {0, 0, gap - 5}};
    walker.run(1, {});
    return choose_move({walker.mover, flowing, walker.body, walker.settings}, walker.space, walker.ledges)
        .tactic();
  };
  EXPECT_EQ(choice_at(0.85F), Tactic::mantle);
  EXPECT_EQ(choice_at(0.95F), Tactic::vault);
  EXPECT_EQ(choice_at(1.55F), Tactic::none);
}

TEST(Parkour, GoesOverWhenLookingUpAndUnderWhenLookingDown) {
  Course course;
  course.add_beam({-9, 1.2F, -5.3F}, {9, 1.4F, -5});
  for (const auto& [pitch, move] : {std::pair{10.0F, Traversal::vault}, {-10.0F, Traversal::slide}}) {
    Walker walker{course};
    MoveInput input = flowing;
    input.pitch = pitch;
    walker.run(90, input);
    EXPECT_THAT(walker.began, ElementsAre(move));
    EXPECT_LT(walker.at().z, -8);
  }
}

TEST(Parkour, ResumesFromACopyOfItsStateAtAnyTick) {
  for (const float height : {1.1F, 2.2F, 3.3F}) {
    const Course course = obstacle(height, 4, 20);
    Walker whole{course};
    Walker resumed{course};
    for (int tick = 0; tick < 150; ++tick) {
      whole.run(1, flowing);
      resumed.mover = *from_bytes<Mover>(to_bytes(resumed.mover), "a mover");
      resumed.run(1, flowing);
      ASSERT_EQ(resumed.mover, whole.mover);
    }
    EXPECT_FALSE(whole.began.empty());
  }
}

TEST(Parkour, DropsABodyThatIsDownedInTheMiddleOfAMove) {
  const Course course = obstacle(2.4F, 4);
  Walker walker{course};
  walker.run_until(flowing, [&] { return walker.at().y > 1.2F; });
  walker.mover.move = Move::downed;
  walker.run(60, flowing);
  EXPECT_NEAR(walker.at().y, 0, 0.01F);
  EXPECT_EQ(walker.mover.manoeuvre, Manoeuvre{});
}

TEST(Mantle, IsSlowerThanAVaultAndEndsAtRestOnTop) {
  const Course course = obstacle(2.2F, 5, 33);
  Walker walker{course};
  finish_climb(walker, flowing);
  EXPECT_THAT(walker.began, ElementsAre(Traversal::mantle));
  EXPECT_GT(walker.mover.manoeuvre.total_ticks(), to_ticks(0.7F));
  walker.run(1, {});
  EXPECT_EQ(walker.mover.velocity, Vec3{0});
  EXPECT_TRUE(walker.mover.grounded);
  EXPECT_NEAR(walker.at().y, 2.2F, 0.01F);
}

TEST(Mantle, CrossesAThinWall) {
  const Course course = obstacle(2.3F, 0.1F);
  Walker walker{course};
  walker.run(180, flowing);
  EXPECT_THAT(walker.began, ElementsAre(Traversal::mantle));
  EXPECT_LT(walker.at().z, -7);
}

TEST(Mantle, StaysCrouchedOnATopWithNoHeadroom) {
  Course course = obstacle(2, 9);
  course.add({-30, 3.3F, -14}, {30, 4, -5});
  Walker walker{course};
  walker.run(150, flowing);
  EXPECT_NEAR(walker.at().y, 2, 0.01F);
  EXPECT_EQ(walker.mover.move, Move::crouch);
}

TEST(WallHop, LeadsIntoAMantle) {
  const Course course = obstacle(3.5F, 30);
  Walker walker{course};
  walker.run(180, flowing);
  EXPECT_THAT(walker.began, ElementsAre(Traversal::wall_hop, Traversal::mantle));
  EXPECT_NEAR(walker.at().y, 3.5F, 0.01F);
}

TEST(WallHop, ByHandWorksOnceUntilTheNextLanding) {
  Course course;
  course.add({0.4F, 0, -50}, {1, 9, 50});
  const auto hops_of = [&](Physique physique) {
    Walker walker{course};
    const MoveInput jumping = as(physique, {.move = {0.3F, 1}, .jump = true});
    for (int press = 0; press < 4; ++press) walker.run(12, jumping);
    EXPECT_GT(walker.highest, physique == Physique::light ? 1.7F : 1.0F);
    EXPECT_LT(walker.highest, 2.1F);
    const auto first_flight = walker.began.size();
    walker.run(60, {});
    EXPECT_FALSE(walker.mover.wall_hopped);
    return first_flight;
  };
  EXPECT_EQ(hops_of(Physique::light), 1);
  EXPECT_EQ(hops_of(Physique::medium), 0);
}

// Two roofs 6 m up, the near one ending at Z = -5.
Course gap(float width, float rise, bool marked = true) {
  Course course;
  course.add({-30, 0, -5}, {30, 6, 5});
  course.add_obstacle({-30, 0, -50}, {30, 6 + rise, -5 - width}, marked);
  return course;
}

TEST(Leap, CatchesALedgeThatAJumpFallsShortOf) {
  for (const auto& [width, rise] : {std::pair{5.8F, 0.0F}, {4.0F, 1.5F}}) {
    const Course course = gap(width, rise);
    Walker medium{course, {0, 6, 0}};
    medium.run(200, as(Physique::medium, flowing));
    EXPECT_THAT(medium.began, ElementsAre(Traversal::mantle)) << width;
    EXPECT_NEAR(medium.at().y, 6 + rise, 0.01F);
    Walker heavy{course, {0, 6, 0}};
    heavy.run(200, as(Physique::heavy, flowing));
    EXPECT_NEAR(heavy.at().y, 0, 0.01F);
  }
}

TEST(Leap, AnyBodyJumpsACrackWithoutLosingPace) {
  const Course course = gap(1.2F, 0, false);
  for (const Physique physique : {Physique::medium, Physique::heavy}) {
    Walker walker{course, {0, 6, 0}};
    walker.run(100, as(physique, flowing));
    EXPECT_THAT(walker.began, IsEmpty());
    EXPECT_LT(walker.at().z, -11);
    EXPECT_NEAR(walker.at().y, 6, 0.01F);
  }
}

TEST(Leap, ABodyThatCannotMantleDoesNotVaultOutOfAGap) {
  const Course course = gap(6.8F, 0.5F);
  Walker walker{course, {0, 6, 0}};
  walker.run_until(dashing, [&] { return walker.at().z < -5.2F; });
  walker.run(150, with(as(Physique::heavy, flowing), [](MoveInput& input) { input.jump = true; }));
  EXPECT_THAT(walker.began, IsEmpty());
}

TEST(WallHop, ByHandLeadsIntoAMantleWheneverTheSecondPressComes) {
  const Course course = obstacle(3.2F, 30);
  for (const int wait : {8, 18, 28}) {
    Walker walker{course, {0, 0, -4.6F}};
    walker.run(wait, {.move = {0, 1}, .jump = true});
    walker.run(120, {.move = {0, 1}, .jump = true});
    EXPECT_THAT(walker.began, ElementsAre(Traversal::wall_hop, Traversal::mantle)) << wait;
  }
}

TEST(Leap, ByHandNeedsNoButtonToCatch) {
  const Course course = gap(5.5F, 0);
  Walker walker{course, {0, 6, 0}};
  walker.run_until(dashing, [&] { return walker.at().z < -5; });
  walker.run(150, with(dashing, [](MoveInput& input) { input.jump = true; }));
  EXPECT_THAT(walker.began, ElementsAre(Traversal::mantle));
  EXPECT_NEAR(walker.at().y, 6, 0.01F);
}

TEST(Leap, IsNotMadeByAPlayerWhoLooksDown) {
  const Course course = gap(5.5F, 0);
  Walker walker{course, {0, 6, 0}};
  walker.run(150, with(flowing, [](MoveInput& input) { input.pitch = -60; }));
  EXPECT_LT(walker.highest, 6.1F);
}

TEST(Slide, HoldsItsSpeedForASecondAndDoesNotRepeatWhileCrouchIsHeld) {
  const Course course;
  Walker walker{course};
  walker.run(30, dashing);
  const MoveInput sliding = with(dashing, [](MoveInput& input) { input.crouch = true; });
  int ticks = 0;
  walker.run_until(sliding, [&] {
    EXPECT_NEAR(pace(walker), walker.settings.sprint_speed, 0.01F);
    ++ticks;
    return walker.mover.move != Move::slide;
  });
  EXPECT_EQ(ticks, to_ticks(walker.settings.parkour.slide_seconds));
  walker.run(120, sliding);
  EXPECT_THAT(walker.began, ElementsAre(Traversal::slide));
  EXPECT_NEAR(pace(walker), walker.settings.crouch_speed, 0.01F);
}

TEST(Slide, EndsCrouchedInALongTunnel) {
  Course course{45};
  course.add_beam({-9, 1.2F, -20}, {9, 9, -5});
  Walker walker{course};
  walker.run(150, flowing);
  EXPECT_THAT(walker.began, ElementsAre(Traversal::slide));
  walker.run(30, {});
  EXPECT_EQ(walker.mover.move, Move::crouch);
  EXPECT_LT(walker.at().z, -11);
}

TEST(Slide, StopsAtAWall) {
  Course course;
  course.add({-9, 0, -6}, {9, 9, -5});
  Walker walker{course};
  walker.run(30, dashing);
  walker.run(25, with(dashing, [](MoveInput& input) { input.crouch = true; }));
  EXPECT_EQ(walker.mover.move, Move::crouch);
}

TEST(Parkour, CrouchesAWalkerUnderALowCeilingButNotBesideIt) {
  Course course;
  course.add_beam({-9, 1.3F, -6}, {9, 9, -5});
  Walker under{course};
  under.run(180, {.move = {0, 1}});
  EXPECT_THAT(under.began, IsEmpty());
  EXPECT_LT(under.at().z, -8);
  EXPECT_EQ(under.mover.move, Move::walk);
  Walker beside{course, {0, 0, -4.6F}};
  beside.run(40, with(flowing, [](MoveInput& input) { input.yaw = 90; }));
  EXPECT_EQ(beside.mover.crouch, 0);
}

}  // namespace
}  // namespace shackle
