#include <gtest/gtest.h>

#include "support/duel.hpp"

namespace shackle {
namespace {

using test::Duel;
using test::Evasion;

TEST(FairShots, WhatHitsOnScreenHitsAt150Ms) {
  for (const Evasion evasion : {Evasion::strafing, Evasion::jumping, Evasion::vaulting}) {
    const test::DuelTally tally = Duel{evasion, {.delay_seconds = 0.075}}.fight(30);
    EXPECT_GT(tally.hits, 20) << name_of(evasion);
    EXPECT_GT(tally.shots_in_the_act, 20) << name_of(evasion);
    EXPECT_EQ(tally.confirmed, tally.hits) << name_of(evasion);
    EXPECT_EQ(tally.misses_that_hit, 0) << name_of(evasion);
  }
}

TEST(FairShots, OverThePingLimitRewindIsOffAndTheClientIsTold) {
  Duel duel{Evasion::strafing, {.delay_seconds = 0.15}};
  EXPECT_LT(duel.fight(15).confirmed_share(), 0.4);
  EXPECT_TRUE(duel.shooter().view().rewind_off);
  duel.online().network.set_conditions({.delay_seconds = 0.1});
  duel.online().run(4);
  EXPECT_FALSE(duel.shooter().view().rewind_off);
  EXPECT_GT(duel.fight(15).confirmed_share(), 0.95);
}

TEST(FairShots, AShooterWhoAsksIsToldHowItsLastShotWasJudged) {
  Duel duel{Evasion::vaulting, {.delay_seconds = 0.075}};
  duel.fight(1);
  EXPECT_FALSE(duel.shooter().view().last_shot);
  duel.shooter().commands[0].wants_shot_report = true;
  duel.fight(1);
  const ShotReport report = duel.shooter().view().last_shot.value();
  EXPECT_NEAR(report.rewound_ticks, 19, 3);
  EXPECT_GT(glm::distance(report.mark.value().rewound.position, report.mark.value().live.position), 0.2F);
}

}  // namespace
}  // namespace shackle
