#include <gmock/gmock.h>

#include "modes/factory_screens/staged_run.hpp"
#include "shackle/modes/factory/shared/things.hpp"

namespace shackle::test {
namespace {

class FactoryGuidance : public StagedRun {};

TEST_F(FactoryGuidance, TheScoreboardOpensByKeyOrByWayOfTheMap) {
  open(factory::Phase::halls);
  tap({input::Control::p});
  wait(1);
  EXPECT_THAT(text(), testing::IsSupersetOf({"Scoreboard", "First turret", "100%"}));
  tap({input::Control::escape});
  EXPECT_EQ(screen->showing(view), hud::Showing::match);
  tap({input::Control::pad_back});
  tap({input::Control::pad_right_bumper});
  EXPECT_EQ(screen->showing(view), hud::Showing::scoreboard);
  EXPECT_FALSE(paused);
}

TEST_F(FactoryGuidance, TheRecapNamesTheEnemyThatAttackedFromWhereTheHitCame) {
  open(factory::Phase::halls);
  const factory::EnemyKindId culprit{1};
  const Vec3 lair{0, 1, -9};
  view.events = {
      {now(), factory::effect(factory::Effect::enemy_attacked, culprit, lair, {})},
      {now(), factory::effect(factory::Effect::enemy_attacked, factory::EnemyKindId{0}, {7, 1, 0}, {})},
      {now(), HitEvent{{}, me, {}, 31, BodyPart::chest, false, lair}},
      {now(), DeathEvent{{me, {}, Cause::monster, {}}}}};
  view.players[0].life = Life::dead;
  frame();
  view.events.clear();
  wait(1);
  const std::string label = plan.manual.enemies[culprit].label;
  EXPECT_THAT(text(), testing::IsSupersetOf({label.c_str(), "31", "9 m"}));
  view.players[0].life = Life::standing;
  EXPECT_THAT(text(), testing::Not(testing::Contains(label)));
}

}  // namespace
}  // namespace shackle::test
