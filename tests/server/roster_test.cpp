#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/server/caller.hpp"
#include "support/rooms.hpp"

namespace shackle {
namespace {

using test::chat_of;
using test::code_of;
using test::ManyRooms;
using test::Online;
using test::Person;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<int> teams_seen_by(const Person& person) {
  std::vector<int> teams;
  for (const Member& member : person.client->room().people) teams.push_back(member.team ? *member.team : -1);
  return teams;
}

TEST(Lobby, PeopleChooseTeamsAndBodies) {
  Online online{{"match.players=5", "match.team_size=2"}, {.lobby_seconds = 2}};
  Person& ann = online.join({{"Ann"}});
  Person& pair = online.join({{"Bob", "Cy"}});
  Person& dot = online.join({{"Dot"}});
  online.run(0.2);
  EXPECT_THAT(teams_seen_by(ann), ElementsAre(0, 0, 1, 1));
  EXPECT_EQ(dot.client->room().first_own, 3);

  ann.client->choose_team(2);
  ann.client->choose_team(3);
  ann.client->choose_team(1);
  pair.client->choose_team(2);
  pair.client->choose_team(0, 1);
  pair.client->choose_body(Physique::heavy, 1);
  dot.client->choose_team(std::nullopt);
  online.run(0.2);
  EXPECT_THAT(teams_seen_by(ann), ElementsAre(2, 0, 0, -1)) << "full teams and unknown ones take nobody";

  online.run(2.5);
  EXPECT_EQ(ann.view().self, ActorId{4});
  EXPECT_EQ(ann.view().players[4].name, "Ann");
  EXPECT_EQ(online.world()[pair.view(1).self].team, 0);
  EXPECT_EQ(online.world()[pair.view(1).self].physique, Physique::heavy);
  EXPECT_TRUE(ann.view().players[2].bot);
  EXPECT_EQ(online.server.match()->names().size(), 5U);
}

TEST(Lobby, EveryoneBeingReadyShortensTheWait) {
  Online online{{"match.players=3"}, {.lobby_seconds = 60}};
  Person& ann = online.join();
  Person& bob = online.join();
  online.run(0.2);
  ann.client->set_ready(true);
  online.run(0.2);
  EXPECT_EQ(ann.client->room().seconds_left, 60);
  EXPECT_TRUE(bob.client->room().people[0].ready);
  bob.client->set_ready(true);
  online.run(3.3);
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
  EXPECT_FALSE(bob.client->room().people[0].ready);
}

TEST(Lobby, ACreatedRoomWaitsForMostToBeReadyAndThenGoesOnByItself) {
  ManyRooms rooms;
  Person& ann = rooms.create({.game = {"yard", 4}});
  Person& bob = rooms.join({code_of(ann)});
  rooms.join({code_of(ann)}, "Idler");
  ann.client->set_ready(true);
  test::wait(rooms.online, 20);
  EXPECT_TRUE(ann.client->room().waiting);

  bob.client->set_ready(true);
  rooms.settle();
  EXPECT_EQ(ann.client->room().seconds_left, 8);
  bob.client->set_ready(false);
  rooms.settle();
  EXPECT_TRUE(ann.client->room().waiting);
  bob.client->set_ready(true);
  test::wait(rooms.online, 9);
  EXPECT_EQ(ann.client->matches_joined(), 1);

  rooms.loader->director.next_outcome = Outcome{};
  test::wait(rooms.online, 11);
  EXPECT_EQ(ann.client->matches_joined(), 2);
}

TEST(Lobby, WithoutBotsFreeSeatsAreAbsentAndOneThatIsGivenUpDies) {
  Online online{{"match.players=4"}, {.lobby_seconds = 0.5F, .bots = false}};
  const Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(1);
  for (const std::size_t seat : {2U, 3U}) {
    EXPECT_EQ(ann.view().players[seat].name, "");
    EXPECT_EQ(ann.view().players[seat].life, Life::dead);
  }
  EXPECT_EQ(ann.count<DeathEvent>(), 0);
  bob.client->leave_room();
  online.run(0.5);
  EXPECT_FALSE(online.world().characters[1].alive());
  EXPECT_EQ(ann.count<DeathEvent>(), 1);
}

TEST(Lobby, SomeoneDropsInToAnAbsentSeat) {
  Online online{{"match.players=2", "match.drop_in=true"}, {.lobby_seconds = 0, .bots = false}};
  online.join();
  online.run(1);
  const Person& bob = online.join({{"Bob"}});
  online.run(0.5);
  EXPECT_EQ(bob.view().self, ActorId{1});
  EXPECT_EQ(bob.view().players[1].name, "Bob");
  EXPECT_EQ(online.world().characters[1].health, online.game->tables.full_health(Physique::medium));
}

TEST(Chat, ReachesEveryoneOrOneTeamInTheLobbyAndInPlay) {
  Online online{{"match.players=4", "match.team_size=2"}, {.lobby_seconds = 1}};
  Person& ann = online.join({{"Ann"}});
  const Person& bob = online.join({{"Bob"}});
  Person& cy = online.join({{"Cy"}});
  online.run(0.2);
  ann.client->say("hello");
  ann.client->say("plan", ChatScope::team);
  online.run(1.5);
  Person& late = online.join({{"Late"}});
  // A team chosen for the next match is not yet one's own.
  cy.client->choose_team(std::nullopt);
  online.run(0.2);
  late.client->say("psst", ChatScope::team);
  online.kill(0);
  ann.client->say("behind you", ChatScope::team);
  online.run(0.2);
  EXPECT_THAT(chat_of(bob), ElementsAre("Ann: hello", "Ann: plan", "Ann: behind you"));
  EXPECT_THAT(chat_of(cy), ElementsAre("Ann: hello"));
  EXPECT_THAT(chat_of(late), ElementsAre("Late: psst"));
  EXPECT_EQ(cy.client->conversation().lines().back().text, "Late joined");
}

TEST(Chat, IsCleanedCutAndLimited) {
  Online online{{"match.players=3"}};
  Person& ann = online.join({{"Ann"}});
  const Person& bob = online.join();
  online.run(0.2);
  ann.client->say(" a\x1B\xFF\u00A0 \u200Bb\n");
  ann.client->say("\u3164");
  const std::string letters(longest_chat_bytes - 1, 'x');
  ann.client->say(letters + "éé");
  for (int line = 0; line < 20; ++line) ann.client->say("spam");
  online.run(0.2);
  EXPECT_THAT(chat_of(bob), ElementsAre("Ann: a b", "Ann: " + letters, "Ann: spam", "Ann: spam"));
  EXPECT_THAT(ann.client->conversation().lines().back().text, testing::HasSubstr("too fast"));
  online.run(chat_rate.seconds_each);
  ann.client->say("sorry");
  online.run(0.2);
  EXPECT_EQ(chat_of(bob).back(), "Ann: sorry");
}

TEST(Pings, ReachTeammatesAloneAreLimitedAndFade) {
  Online online{{"match.players=4", "match.team_size=2"}};
  Person& ann = online.join();
  const Person& bob = online.join();
  const Person& enemy = online.join();
  online.run(0.2);
  ann.client->ping({});
  online.run(1);
  Person& late = online.join();
  online.run(0.2);
  late.client->ping({});
  for (int x = 1; x <= 20; ++x) ann.client->ping({x, 0, 0}, PingKind::enemy);
  online.run(0.2);
  EXPECT_EQ(bob.client->conversation().pings_heard(), ping_rate.burst);
  ASSERT_EQ(bob.client->conversation().pings().size(), 1U);
  const MapPing ping = bob.client->conversation().pings()[0];
  EXPECT_EQ(ping.by, ActorId{0});
  EXPECT_NEAR(ping.position.x, ping_rate.burst, 0.1);
  EXPECT_EQ(enemy.client->conversation().pings_heard(), 0);
  EXPECT_EQ(late.client->conversation().pings_heard(), 0);
  test::wait(online, Conversation::ping_seconds);
  EXPECT_THAT(bob.client->conversation().pings(), IsEmpty());
}

}  // namespace
}  // namespace shackle
