#include "shackle/shell/sharing.hpp"

#include <gtest/gtest.h>

#include "shackle/shell/room_screens.hpp"
#include "shackle/shell/scenery.hpp"
#include "shackle/shell/session.hpp"
#include "support/online.hpp"

namespace shackle::shell {
namespace {

/// A client with two people, as the shell runs it.
struct SharedScreen {
  explicit SharedScreen(test::Online& server)
      : online(server), session{{nullptr, online.network.connect()}, {{"Ada", "Bo"}}, test::yard_rules} {}

  void play(double seconds, std::span<const Command> commands = {}) {
    online.run(seconds, [&] {
      session.advance(online.frame_seconds, commands);
      rooms.seat_people(session.client(), session.people(), static_cast<float>(online.frame_seconds));
    });
  }

  test::Online& online;
  Session session;
  RoomScreens rooms;
};

TEST(Sharing, EachOfThePairHasAViewAndMovesByTheirOwnCommand) {
  test::Online online{{"match.players=2", "match.team_size=2", "view.top_down=true"}};
  SharedScreen screen{online};
  screen.play(1.5);
  std::array<Command, 2> commands;
  commands[1].move = {0, 1};
  screen.play(0.5, commands);
  const auto views = screen.session.views();
  ASSERT_EQ(views.size(), 2);
  EXPECT_NEAR(views[0]->character.mover.position.z, 0, 0.01F);
  EXPECT_LT(views[1]->character.mover.position.z, -1);
}

TEST(Sharing, InThirdPersonTheSecondPlayerSitsOut) {
  test::Online online{{"match.players=2", "match.team_size=2"}};
  SharedScreen screen{online};
  screen.play(1.5);
  EXPECT_EQ(screen.session.views().size(), 1);
  const RoomStatus& room = screen.session.client().room();
  EXPECT_TRUE(room.people.at(0).team);
  EXPECT_FALSE(room.people.at(1).team);
}

TEST(Sharing, APairThatWasSplitAsksForATeamWithTwoPlaces) {
  RoomStatus room{.people = {{"Cy", Team{0}}, {"Ada", Team{0}}, {"Bo", Team{1}}},
                  .info = {"KTRVX", "Friday", "Chained", 4, 2}};
  room.first_own = 1;
  EXPECT_EQ(team_to_reunite_on(room), Team{1});
  room.people.push_back({"Di", Team{1}});
  EXPECT_EQ(team_to_reunite_on(room), std::nullopt);
}

TEST(Sharing, TheSecondPlayersShotShowsOnceAndAsTheyPredictedIt) {
  const Tables tables;
  const ActorId second{1};
  WorldView lead;
  lead.setting.tables = &tables;
  lead.players.resize(2);
  lead.self = lead.watched = ActorId{0};
  WorldView other = lead;
  other.self = other.watched = second;
  lead.events = {{10, ShotEvent{second, {}}}, {10, ZoneEvent{}}};
  other.events = {{16, ShotEvent{second, {}}}, {10, ZoneEvent{}}};
  const WorldView view = shared_view(lead, other);
  ASSERT_EQ(view.events.size(), 2);
  EXPECT_EQ(view.events[1].tick, 16);
}

TEST(Look, IsTheGamesOwnUnlessThisMachineHasTheOneNamed) {
  const DataFolders data = test::must(DataFolders::locate());
  EXPECT_TRUE(Look::choose(data, "royale", "chained") == (Look{"chained", "chained", "chained"}));
  for (const char* wanted : {"", "modded", "../rules/chained"})
    EXPECT_TRUE(Look::choose(data, "royale", wanted) == (Look{"royale", "royale", "royale"})) << wanted;
}

}  // namespace
}  // namespace shackle::shell
