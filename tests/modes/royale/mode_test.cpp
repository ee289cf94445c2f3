#include "shackle/modes/royale/server/mode.hpp"

#include <gmock/gmock.h>

#include "support/arena.hpp"

namespace shackle::royale {
namespace {

// A royale on a bare field, where the zone is gone after a minute.
struct Field {
  Settings settings{{}, {{{20, 5, 5, 100, 1}, {0, 20, 10, 0, 20}}}, {}};
  RoyaleMode mode{settings};
  test::Arena arena;

  explicit Field(std::size_t players, int team_size = 1)
      : arena{level(), std::vector<Vec3>(players), team_size} {
    arena.use_mode(mode);
  }

  static Level level() {
    test::Sketch sketch{100};
    sketch.box({-400, -2, -400}, {400, -0.5F, 400});
    return sketch.level;
  }

  void land(std::size_t seat, Vec2 from_centre) {
    arena[seat].mover = {};
    arena[seat].mover.position = at_height(mode.state().zone.safe.centre + from_centre, 0);
  }
  int place(std::size_t seat) { return mode.state().placing_of(arena[seat].team)->place; }
};

TEST(Royale, PlayersJumpWhenTheyLikeAndAreAllOutBeforeThePlaneLeaves) {
  Field field{2};
  const Flight& flight = field.mode.state().flight;
  field.arena.command(0).buttons.set(Button::jump);
  field.arena.run(flight.first_jump);
  EXPECT_EQ(field.arena[0].mover.move, Move::ride);
  field.arena.run(5);
  EXPECT_EQ(field.arena[0].mover.move, Move::freefall);
  EXPECT_EQ(field.arena[1].mover.move, Move::ride);
  field.arena.run(flight.last_jump - field.arena.world().tick + 1);
  EXPECT_EQ(field.arena[1].mover.move, Move::freefall);
  EXPECT_TRUE(Box::around({}, {100, 500, 100}).contains(field.arena[1].mover.position));
}

TEST(Royale, ClientsLearnEachCircleOnlyWhenItIsAnnounced) {
  Field field{2};
  field.arena.run(20 * 60);
  EXPECT_EQ(field.mode.state().zone, ZoneStage{});
  field.arena.run();
  ASSERT_EQ(field.arena.all<ZoneEvent>().size(), 1U);
  EXPECT_EQ(field.arena.all<ZoneEvent>()[0].radius, 50);
  EXPECT_EQ(field.mode.state().zone.phase, 1);
}

TEST(Royale, TheZoneKillsThoseOutsideAndTheLastTeamWinsWhole) {
  Field field{4, 2};
  field.arena.run(30 * 60 + 1);
  field.land(0, {0, 0});
  field.land(1, {120, 0});
  field.land(2, {0, 120});
  field.land(3, {0, -120});
  field.arena.harm(1, 100, Cause::fall);
  field.arena.run(8 * 60);
  ASSERT_EQ(field.arena.all<MatchEndEvent>().size(), 1U);
  EXPECT_THAT(field.mode.outcome()->winners, testing::ElementsAre(ActorId{0}, ActorId{1}));
  EXPECT_EQ(field.place(2), 2);
  for (const DeathEvent& death : field.arena.all<DeathEvent>()) EXPECT_EQ(death.cause, Cause::zone);
}

struct Finalist {
  Score score;
  float distance = 10;
};

// The places of finalists who all die on one tick, in the order given, whichever seats they sit in.
std::vector<int> places_of(const std::vector<Finalist>& finalists, const std::vector<std::size_t>& seats) {
  Field field{finalists.size()};
  for (std::size_t index = 0; index < seats.size(); ++index) {
    field.land(seats[index], Vec2{index == 1 ? -1 : 1, 0} * finalists[index].distance);
    field.arena[seats[index]].score = finalists[index].score;
    field.arena.harm(seats[index], 500, Cause::zone);
  }
  field.arena.run(30);
  EXPECT_EQ(field.arena.all<MatchEndEvent>().size(), 1U);
  std::vector<int> places;
  for (const std::size_t seat : seats) {
    places.push_back(field.place(seat));
    EXPECT_EQ(std::ranges::count(field.mode.outcome()->winners, ActorId{seat}), places.back() == 1 ? 1 : 0);
  }
  return places;
}

TEST(Royale, WhenTheLastTeamsDieTogetherItEndsOnceByARuleThatIgnoresSeats) {
  std::vector<std::size_t> seats{0, 1, 2};
  do {
    EXPECT_THAT(places_of({{{1, 900}}, {{3, 10}}, {{2, 10}}}, seats), testing::ElementsAre(3, 1, 2))
        << "kills";
    EXPECT_THAT(places_of({{{1, 90}}, {{1, 10}}, {{1, 200}, 40}}, seats), testing::ElementsAre(2, 3, 1))
        << "damage";
    EXPECT_THAT(places_of({{{}, 5}, {{}, 30}, {{}, 20}}, seats), testing::ElementsAre(1, 3, 2)) << "nearness";
    EXPECT_THAT(places_of({{{}, 5}, {{}, 5}, {{}, 20}}, seats), testing::ElementsAre(1, 1, 3))
        << "a full tie";
  } while (std::ranges::next_permutation(seats).found);
}

}  // namespace
}  // namespace shackle::royale
