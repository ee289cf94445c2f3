#include <gtest/gtest.h>

#include "shackle/replay/delayed_match.hpp"
#include "support/rooms.hpp"

namespace shackle {
namespace {

using test::Online;
using test::Person;

constexpr ActorId second_person{1};

/// Two people in plain sight of each other. The second walks in circles and fires at the sky.
struct Rivals {
  explicit Rivals(const std::vector<std::string>& settings = {"match.players=2"})
      : online(settings, {.lobby_seconds = 0.5F}), ann(online.join({{"Ann"}})), bob(online.join({{"Bob"}})) {
    online.run(1);
    online.issue(1, {"pistol"});
  }

  void run(double seconds, const std::function<void()>& each_frame = {}) {
    online.run(seconds, [&] {
      const World& world = online.world();
      trail[world.tick] = world[second_person].mover.position;
      Command& command = bob.commands[0];
      command.move = {0, 1};
      command.yaw = wrap_degrees(static_cast<float>(world.tick));
      command.pitch = 80;
      command.buttons = {};
      if (world.tick % 240 < 4) command.buttons.set(Button::fire);
      if (each_frame) each_frame();
    });
  }

  Online online;
  Person& ann;
  Person& bob;
  std::map<Tick, Vec3> trail;
};

void expect_behind(const Rivals& rivals, const Person& spectator) {
  const WorldView& view = spectator.view();
  EXPECT_EQ(view.vantage, Vantage::behind);
  const auto shown = static_cast<Tick>(view.tick);
  EXPECT_NEAR(rivals.online.world().tick - shown, replay::spectator_delay_ticks, 15);
  EXPECT_LT(glm::distance(view.figure(second_person)->pose.position, rivals.trail.lower_bound(shown)->second),
            0.7F);
}

TEST(Spectators, ALatecomerIsSentNothingUntilThereIsAPastToWatch) {
  Rivals rivals;
  const Person& cy = rivals.online.join({{"Cy"}});
  rivals.run(spectator_delay_seconds - 2, [&] { ASSERT_EQ(cy.client->view(), nullptr); });
  EXPECT_NEAR(cy.client->room().seconds_left, 2, 1);
  rivals.run(8);
  expect_behind(rivals, cy);
  EXPECT_GT(cy.count<ShotEvent>(), 0);
}

TEST(Spectators, ATeamThatIsOutLearnsNothingUntilThePastReachesItsEnd) {
  Rivals rivals;
  rivals.run(2);
  rivals.online.kill(0, second_person);
  rivals.run(4);
  rivals.ann.events.clear();
  rivals.ann.client->watch_next();
  rivals.run(spectator_delay_seconds - 3, [&] {
    const WorldView& view = rivals.ann.view();
    ASSERT_EQ(view.vantage, Vantage::waiting);
    ASSERT_GT(view.seconds_to_wait, 0);
    ASSERT_EQ(view.audible_figure(second_person), nullptr);
  });
  EXPECT_TRUE(rivals.ann.events.empty());

  rivals.run(5);
  expect_behind(rivals, rivals.ann);
  EXPECT_EQ(rivals.ann.view().watched, second_person);
  EXPECT_EQ(rivals.bob.view().vantage, Vantage::live);

  rivals.online.director.next_outcome = Outcome{{second_person}};
  rivals.run(1);
  EXPECT_EQ(rivals.ann.view().vantage, Vantage::live);
  EXPECT_TRUE(rivals.ann.view().outcome);
}

TEST(Spectators, TheDeadWatchTheirOwnTeamLive) {
  Online online{{"match.players=4", "match.team_size=2"}};
  Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(0.2);
  bob.client->choose_team(Team{1});
  online.run(1);
  ASSERT_EQ(bob.view().self, ActorId{2});
  online.kill(0, ActorId{2});
  online.run(5);
  ann.client->watch_next();
  online.run(1);
  EXPECT_EQ(ann.view().vantage, Vantage::live);
  EXPECT_EQ(ann.view().watched, ActorId{1});
}

TEST(Spectators, AgainstBotsAloneTheyWatchLive) {
  Online online{{"match.players=3"}};
  const Person& ann = online.join({{"Ann"}});
  online.run(1);
  online.kill(0, ActorId{2});
  online.run(5);
  EXPECT_EQ(ann.view().vantage, Vantage::live);
  EXPECT_EQ(ann.view().watched, ActorId{2});
}

}  // namespace
}  // namespace shackle
