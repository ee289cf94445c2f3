// What each card does, and the energy that pays for them.

#include "paddock.hpp"

namespace shackle::race {
namespace {

float speed_of(const Racer& racer) { return glm::length(map_point(racer.ball.velocity)); }

/// Seat 1 leads seat 0 by that much, on a bare road, and both hold forward at top speed.
struct Chase : Paddock {
  explicit Chase(float lead, const Overrides& other = {}) : Paddock(2, lap_of(other)) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
      place(seat, 20 + lead * static_cast<float>(seat), 0, top_speed);
      push(seat, {0, 1});
    }
  }
  bool is_struck(std::size_t seat, float seconds) {
    return within(seconds, [&] { return state.racers[seat].since[Moment::struck] < long_ago; });
  }

  float top_speed = rules.manual().ball.top_speed;
};

TEST(Cards, BoostAndMagnetGainGroundButAMagnetNeedsSomeoneToFollow) {
  for (const auto& [card, seat, gains] :
       {std::tuple{"boost", 0U, true}, {"magnet", 0U, true}, {"magnet", 1U, false}}) {
    Chase chase{60};
    chase.cast(seat, card);
    chase.play(5);
    EXPECT_EQ(std::abs(chase.metres(1) - chase.metres(0) - 60) > 10, gains) << card;
  }
}

TEST(Cards, LeapGoesOverAnObstacleAndGhostThroughIt) {
  for (const std::string card : {"oil", "leap", "ghost"}) {
    Chase chase{-10, {"props=[{prefab='bollard', at=[0, 10]}]"}};
    chase.place(0, chase.other_start() + 1, 0, chase.top_speed);
    chase.cast(0, card);
    EXPECT_EQ(chase.within(0.9F, [&] { return chase[0].since[Moment::bumped] == 0; }), card == "oil") << card;
  }
}

TEST(Cards, AShockwaveThrowsOnlyThoseNear) {
  for (const auto& [lead, thrown] : {std::pair{5.0F, true}, {-5.0F, true}, {15.0F, false}}) {
    Chase chase{lead};
    chase.cast(0, "shockwave");
    EXPECT_EQ(chase[1].ball.velocity.y > 2 && speed_of(chase[1]) < chase.top_speed - 3, thrown) << lead;
    EXPECT_NEAR(speed_of(chase[0]), chase.top_speed, 0.01F);
  }
}

TEST(Cards, OilStaysAndTakesGripAwayButAMineGoesOffOnce) {
  for (const std::string card : {"oil", "mine"}) {
    Chase chase{20};
    chase.cast(1, card);
    ASSERT_TRUE(chase.is_struck(0, 2));
    EXPECT_EQ(chase[0].ball.velocity.y > 5, card == "mine");
    chase.push(0, {1, 1});
    chase.play(0.6F);
    EXPECT_LT(chase[0].ball.velocity.x, 2.5F) << card;
    EXPECT_EQ(chase.state.hazards.size(), card == "oil" ? 1U : 0U);
    EXPECT_EQ(chase[1].since[Moment::struck], long_ago);
  }
}

TEST(Cards, AHomingShotFindsTheRivalAheadWhereverTheyAreAndNeverOneBehind) {
  Chase chase{50};
  chase.place(1, 70, 4, chase.top_speed);
  chase.cast(0, "homing");
  ASSERT_TRUE(chase.is_struck(1, 3));
  EXPECT_LT(speed_of(chase[1]), 5);
  EXPECT_NEAR(chase.state.hazards[0].across, 4, 1);

  Chase leading{-3};
  leading.cast(0, "homing");
  EXPECT_FALSE(leading.is_struck(1, 5));
  EXPECT_TRUE(leading.state.hazards.empty());
}

TEST(Cards, AFrozenBallOnlySlidesUntilItThaws) {
  Chase chase{40};
  chase.cast(0, "freeze");
  chase.push(1, {1, 1});
  chase.play(1);
  EXPECT_EQ(chase[1].ball.velocity.x, 0);
  EXPECT_LT(speed_of(chase[1]), chase.top_speed / 2);
  chase.play(0.5F);
  EXPECT_GT(chase[1].ball.velocity.x, 1);
}

TEST(Cards, SwapChangesPlacesOnlyAfterItsWarning) {
  Chase chase{30};
  chase.cast(0, "swap");
  chase.play(1);
  EXPECT_EQ(chase.state.position_of(0), 2);
  chase.play(0.5F);
  EXPECT_NEAR(chase.metres(0) - chase.metres(1), 30, 0.5F);
}

TEST(Cards, AGrownBallShrugsOffABump) {
  Chase chase{40};
  chase.cast(0, "grow");
  chase.play(0.5F);
  chase.place(1, chase.metres(0) + 4);
  ASSERT_TRUE(chase.within(1, [&] { return chase[1].since[Moment::bumped] == 0; }));
  EXPECT_GT(speed_of(chase[0]), 0.75F * chase.top_speed);
  EXPECT_GT(speed_of(chase[1]), chase.top_speed);
}

TEST(Cards, AShieldOrAGhostStopsEveryHostileOne) {
  for (const char* defence : {"shield", "ghost"}) {
    for (const auto& [attack, lead] : {std::pair{"shockwave", 5.0F},
                                       {"homing", 20.0F},
                                       {"freeze", 20.0F},
                                       {"swap", 20.0F},
                                       {"oil", -20.0F},
                                       {"mine", -15.0F}}) {
      Chase chase{lead};
      chase.place(0, 40, 0, chase.top_speed);
      chase.place(1, 40 + lead, 0, chase.top_speed);
      chase.cast(1, defence);
      chase.cast(0, attack);
      EXPECT_FALSE(chase.is_struck(1, 2.5F)) << defence << " " << attack;
      EXPECT_GE(speed_of(chase[1]), chase.top_speed);
    }
  }
}

TEST(Cards, HoweverTheyOverlapTheyLeaveABallAsItWas) {
  Paddock paddock{4, lap_of()};
  const std::vector<std::string>& cards = paddock.rules.manual().cards.names();
  Random random{7, "cards"};
  for (int round = 0; round < 300; ++round) {
    const std::size_t seat = random.below(4);
    paddock.push(seat, {0, 1});
    if (paddock[seat].deck.hand[0]) paddock.cast(seat, cards[random.below(cards.size())]);
    paddock.play_ticks(random.between(1, 10));
  }
  paddock.play(35);
  const Manual& manual = paddock.rules.manual();
  for (const Racer& racer : paddock.state.racers) {
    const Traits traits = traits_of(racer, paddock.rules);
    EXPECT_TRUE(traits.speed_share == 1 && traits.mass == 1 && !traits.ghostly && !traits.shielded);
    EXPECT_EQ(racer.ball.radius, manual.ball.radius);
    EXPECT_EQ(racer.frozen + racer.oiled, 0);
    EXPECT_EQ(racer.deck.size(), manual.characters[racer.persona].deck.size());
    EXPECT_TRUE(racer.deck.active.empty());
  }
  EXPECT_TRUE(paddock.state.hazards.empty());
}

TEST(Energy, WithoutItACardIsOnlyRefused) {
  Paddock paddock{1, lap_of({}, {"race.energy.at_start=0.9"})};
  const Deck dealt = paddock[0].deck;
  paddock.people[0].command.request = ask(Verb::play, 1);
  paddock.play_ticks(1);
  EXPECT_EQ(paddock[0].deck, dealt);
  EXPECT_EQ(paddock[0].energy, 0.9F);
  EXPECT_EQ(paddock[0].since[Moment::refused], 0);
}

TEST(Energy, TricklesFasterToThoseBehind) {
  Paddock paddock{2, lap_of({}, {"race.energy.per_second=0.1", "race.energy.at_start=0"})};
  paddock.place(1, 100);
  paddock.play(10);
  EXPECT_NEAR(paddock[1].energy, 1, 0.02F);
  EXPECT_NEAR(paddock[0].energy, paddock.rules.manual().race.energy.behind_share, 0.05F);
}

TEST(Energy, APickUpGoesToTheFirstAndGrowsBackAndAMagnetReachesFurther) {
  Paddock paddock{4, lap_of({"energy=[{at=[0, 10]}]", "length=200"}, {"race.energy.at_start=0"})};
  const float entry = paddock.other_start();
  for (const auto& [seat, behind, across] :
       {std::tuple{0U, 0.0F, 0.0F}, {1U, 3.0F, 0.0F}, {2U, 20.0F, 0.0F}, {3U, 40.0F, 4.0F}}) {
    paddock.place(seat, entry + 5 - behind, across, 17);
    paddock.push(seat, {0, 1});
  }
  paddock.cast(3, "magnet");
  paddock[3].energy = 0;
  paddock.play(3.5F);
  const float one = paddock.rules.manual().race.energy.in_pickup;
  EXPECT_THAT((std::array{paddock[0].energy, paddock[1].energy, paddock[2].energy, paddock[3].energy}),
              testing::ElementsAre(one, 0, one, one));
}

}  // namespace
}  // namespace shackle::race
