// The track that is laid, and how balls roll on it.

#include "paddock.hpp"

namespace shackle::race {
namespace {

/// Both sides of the join have the same floor, at the same height.
void expect_sound_join(const Track& track, const Piece& piece) {
  const RoadFrame before = track.frame_at(piece.start - 0.01F);
  const RoadFrame after = track.frame_at(piece.start + 0.01F);
  ASSERT_LT(glm::distance(before.at, after.at), 0.03F);
  ASSERT_NEAR(before.yaw, after.yaw, 0.1F);
  ASSERT_EQ(track.segment_of(*(&piece - 1)).line.back().strips, *after.strips);
  for (const Strip strip : *after.strips) {
    // Smaller than any gap that a ball would feel.
    const auto contact =
        track.road_contact(track.frame_at(piece.start).point(strip.x + 1), 0.004F, piece.start);
    ASSERT_TRUE(contact);
    ASSERT_NEAR(contact->overlap.depth, 0.004F, 0.002F);
  }
}

TEST(Laying, Over10000SegmentsJoinsHoldNothingCrossesAndNothingGrows) {
  Paddock paddock{1, {"race.tracks=['aurora']", "tracks.aurora.metres=1000000"}};
  const ToyBox box = test::must(ToyBox::load(
      test::must(RuleSet::load(test::must(DataFolders::locate()), "race",
                               Overrides{"race.tracks=['aurora']", "tracks.aurora.metres=1000000"}))));
  State& state = paddock.state;
  TrackLayer layer{box.circuits[0], 1, 0};
  state.track = {};
  layer.tend(paddock.rules);
  std::size_t early_pool = 0;
  while (state.track.passed < 10'000) {
    const Track track = paddock.rules.track();
    paddock.place(0, paddock.metres(0) + 50);
    const std::size_t added = layer.tend(paddock.rules);
    for (const Piece& piece : track.pieces().last(added)) {
      ASSERT_NO_FATAL_FAILURE(expect_sound_join(track, piece));
      for (const Piece& earlier :
           track.pieces().first(static_cast<std::size_t>(&piece - track.pieces().data()) - 1))
        ASSERT_GT(glm::distance(map_point(earlier.at), map_point(track.frame_at(piece.start + 10).at)), 20);
    }
    ASSERT_GE(track.end(), paddock[0].headway.along + paddock.rules.manual().race.sight_metres - 1);
    ASSERT_LT(glm::length(paddock[0].ball.position) + std::abs(track.end()), 2000);
    if (state.track.passed < 1000) early_pool = layer.generator().pool().size();
  }
  EXPECT_GT(state.origin_metres, 400'000);
  EXPECT_LE(layer.generator().pool().size(), early_pool + 4);
}

TEST(Laying, APieceGoesOnlyWhenAllHavePassedItAndAStragglerIsBroughtForward) {
  Paddock paddock{2, lap_of()};
  paddock.push(0, {0, 1});
  const float leash = paddock.rules.manual().race.leash_metres;
  ASSERT_TRUE(paddock.within(20, [&] { return paddock.metres(0) > paddock.metres(1) + leash; }));
  EXPECT_EQ(paddock.state.track.passed, 0);
  for (int tick = 0; tick < 3600; ++tick) {
    paddock.play_ticks(1);
    ASSERT_THAT(paddock.metres(0) - paddock.metres(1),
                testing::AllOf(testing::Gt(leash - 1), testing::Lt(leash + 51)));
    ASSERT_GE(paddock[1].headway.along, paddock.state.track.start);
    ASSERT_LT(paddock.state.track.pieces.size(), 26U);
  }
  EXPECT_GT(paddock.state.track.passed, 30);
}

TEST(Laying, OneWhoReversesIsNeverTowedPastOneWhoDoesNot) {
  Paddock paddock{3, lap_of()};
  paddock.place(1, 30);
  paddock.push(0, {0, -1});
  paddock.push(1, {0, 0.2F});
  paddock.push(2, {0, 1});
  for (int tick = 0; tick < 3600; ++tick) {
    paddock.play_ticks(1);
    ASSERT_GT(paddock.state.position_of(0), paddock.state.position_of(1)) << tick;
  }
  EXPECT_GT(paddock.metres(0), 500);
}

TEST(Rolling, AtTopSpeedABallCrosses1000JoinsWithoutAHopOrALoss) {
  const char* stages =
      "tracks.meadow.stages=[{from_metres=0,difficulty=[1,1]},{from_metres=51,difficulty=[0,0]}]";
  // The start turns nothing, so a first bend sets the rest of the track at an angle to the axes.
  for (const char* first : {"segments.first.road=[{}]", "segments.first.road=[{turn=37}]"}) {
    Paddock paddock{1, lap_of({}, {first, "segments.first.length=40", "segments.first.difficulty=1",
                                   "tracks.meadow.segments=['plain', 'other', 'first']", stages})};
    const BallSettings& ball = paddock.rules.manual().ball;
    paddock.place(0, 100, 0, ball.top_speed);
    paddock.push(0, {0, 1});
    const float height = paddock[0].ball.position.y;
    while (paddock.state.track.passed < 1000) {
      paddock.play_ticks(1);
      const Ball& now = paddock[0].ball;
      ASSERT_TRUE(now.grounded && std::abs(now.position.y - height) < 0.003F &&
                  std::abs(now.velocity.y) < 0.01F &&
                  std::abs(glm::length(now.velocity) - ball.top_speed) < 0.01F)
          << "at " << paddock.metres(0) << ": " << now.position.y << ", " << glm::length(now.velocity);
    }
  }
}

TEST(Rolling, NoSpeedTakesABallThroughAFloorOrAThinWall) {
  struct Plate final : BallSpace {
    std::optional<BallContact> deepest(Vec3 centre, float radius) const override {
      const std::optional<Overlap> overlap = solid.overlap(centre, radius);
      return overlap ? std::optional{BallContact{*overlap}} : std::nullopt;
    }
    Polytope solid = Polytope::make(planes_of(Box{{-99, -0.01F, -99}, {99, 0.01F, 99}})).value();
  } plate;
  Random random{4, "throws"};
  for (int attempt = 0; attempt < 2000; ++attempt) {
    const float side = attempt % 2 == 0 ? 1 : -1;
    Ball ball{up * (side * random.uniform(1, 2))};
    ball.radius = random.uniform(0.3F, 1);
    ball.velocity = at_height(random.in_disc(30), -side * 500);
    for (int tick = 0; tick < 10; ++tick) step_ball(ball, {}, {.speed_limit = 80}, plate);
    ASSERT_GT(ball.position.y * side, ball.radius - 0.01F);
  }
}

TEST(Rolling, ASphereMeetsTheTrueEdgesAndCornersOfASolid) {
  const Box box{{-1, -2, -3}, {1, 2, 3}};
  const Polytope solid = Polytope::make(planes_of(box)).value();
  Random random{5, "spheres"};
  for (int attempt = 0; attempt < 5000; ++attempt) {
    const Vec2 point = random.in_disc(4);
    const Vec3 centre = at_height(point, random.uniform(-3, 3));
    const float metres = glm::distance(centre, box.nearest_to(centre));
    if (metres < 0.01F) continue;
    const Overlap overlap = solid.overlap(centre, 1).value_or(Overlap{});
    ASSERT_NEAR(overlap.depth, std::max(1 - metres, 0.0F), 1e-4F);
    if (metres < 0.99F) {
      ASSERT_LT(glm::distance(centre - overlap.normal * metres, box.nearest_to(centre)), 1e-3F);
    }
  }
}

TEST(Rolling, ABallCoastsAndABumpPassesItsMomentumOn) {
  Paddock paddock{2, lap_of()};
  paddock.place(0, 20, 0, 15);
  paddock.place(1, 26);
  ASSERT_TRUE(paddock.within(1, [&] { return paddock[1].since[Moment::bumped] == 0; }));
  EXPECT_GT(-paddock[1].ball.velocity.z, 9);
  EXPECT_LT(-paddock[0].ball.velocity.z, 3);
}

TEST(Rolling, AMovingObstacleShovesABallAndABoosterSpeedsIt) {
  Paddock shoved{1, lap_of({"props=[{prefab='block', at=[0, 10], motion={slide=[3, 0, 0], seconds=4}}]"})};
  shoved.place(0, shoved.other_start() + 10, 3);
  EXPECT_TRUE(shoved.within(2, [&] { return shoved[0].ball.velocity.x > 2; }));

  Paddock sped{2, lap_of({"boosters=[{at=[3, 10]}]"})};
  sped.place(0, sped.other_start() + 6, 3, 10);
  sped.place(1, sped.other_start() + 6, -1, 10);
  sped.play(0.5F);
  EXPECT_GT(glm::length(sped[0].ball.velocity), 20);
  EXPECT_LT(glm::length(sped[1].ball.velocity), 10);
}

TEST(Progress, AFallIsOverQuicklyAndNeverGains) {
  Paddock paddock{1, lap_of({"road=[{rails=false}]"})};
  const float entry = paddock.other_start();
  paddock.place(0, entry + 2, 4, 25);
  paddock.push(0, {1, 1});
  ASSERT_TRUE(paddock.within(1, [&] { return !paddock[0].ball.grounded; }));
  const float left_at = paddock.metres(0);
  ASSERT_TRUE(paddock.within(1.5F, [&] { return paddock[0].since[Moment::put_back] == 0; }));
  EXPECT_EQ(paddock.metres(0), entry);
  EXPECT_LE(paddock[0].headway.furthest, left_at);
  paddock.push(0, {0, 1});
  paddock.play(0.3F);
  EXPECT_TRUE(paddock[0].ball.grounded);
}

TEST(Progress, NoInputGainsMoreThanTheGroundThatItCovers) {
  Paddock paddock{1, {"race.tracks=['aurora']"}};
  Random random{6, "flailing"};
  int falls = 0;
  for (int tick = 0; tick < 20'000 && !paddock[0].finish; ++tick) {
    if (tick % 40 == 0) paddock.push(0, random.in_disc(1) + Vec2{0, tick % 1200 < 900 ? 0.7F : -0.7F});
    const float before = paddock.metres(0);
    const Vec3 from = paddock.rules.live_position(ActorId{0});
    const bool falling = paddock[0].away > 0;
    paddock.play_ticks(1);
    const Vec3 moved = paddock.rules.live_position(ActorId{0}) - from;
    const float forward =
        glm::dot(moved, forward_of(paddock.rules.track().frame_at(paddock[0].headway.along).yaw));
    falls += paddock[0].since[Moment::fell] == 0 ? 1 : 0;
    if (falling || (forward < -0.01F && paddock[0].ball.grounded && paddock[0].since[Moment::landed] > 0)) {
      ASSERT_LE(paddock.metres(0), before + 0.01F) << tick;
    }
  }
  EXPECT_GT(falls, 3);
}

TEST(Segments, MistakesInThemAndInLevelsAreNamed) {
  for (const auto& [setting, complaint] :
       {std::pair{"tracks.meadow.segments=['straight', 'hill', 'climb', 'slalom', 'split_two']",
                  "dead end: after 'split_two' it needs another segment with 2 entry lanes"},
        {"tracks.meadow.segments=['hil']", "did you mean 'hill'?"},
        {"tracks.meadow.finish=straight", "expected a finish_line"},
        {"race.tracks=['moon']", "unknown track 'moon'"},
        {"segments.straight.exit_lanes=2", "with to = 'two'"},
        {"segments.hill.length=20", "come to the length of 20"},
        {"segments.straight.road=[{turn=90}]", "at least 22 m in radius"},
        {"segments.twin_run.road=[{to='three'}]", "as many strips"},
        {"segments.straight.props=[{prefab='bollard', at=[0, 2]}]", "to be clear"},
        {"segments.straight.props=[{prefab='bolard', at=[0, 9]}]", "did you mean 'bollard'?"},
        {"segments.straight.energy=[{at=[0, 99]}]", "within the segment's length"},
        {"roads.wide=[[3, -3]]", "from left to right"},
        {"cards.boost.ability=bost", "did you mean 'boost'?"},
        {"characters.pip.deck=['nap']", "unknown card 'nap'"},
        {"match.players=5", "at most 4"}})
    EXPECT_THAT(test::error_of(race_with({setting})), testing::HasSubstr(complaint));
}

}  // namespace
}  // namespace shackle::race
