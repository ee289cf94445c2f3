#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/rooms.hpp"

namespace shackle {
namespace {

using test::Online;
using test::Person;
using testing::ElementsAre;
using testing::HasSubstr;

Ticket drop(Person& person) {
  person.client->hang_up();
  return person.client->ticket().value();
}

TEST(Rejoin, ABotPlaysUntilTheOnlyPersonReturnsToTheSameCharacter) {
  Online online{{"match.players=2"}, {.lobby_seconds = 0.5F, .password = "pw"}};
  Person& ann = online.join({.names = {"Ann"}, .room = JoinRoom{"", "pw"}});
  online.run(1);
  online.issue(0, {"medkit"});
  const Ticket ticket = Ticket::parse(drop(ann).text()).value();
  test::wait(online, rejoin_seconds - 1);
  EXPECT_GT(glm::length(online.world().characters[0].mover.position), 3);

  Person& back = online.join({.names = {"Another name"}, .ticket = ticket});
  online.run(0.5);
  EXPECT_GT(online.world().tick, to_ticks(rejoin_seconds - 1));
  EXPECT_EQ(back.view().self, ActorId{0});
  EXPECT_FALSE(back.view().players[0].bot);
  EXPECT_THAT(back.names(), ElementsAre("Ann"));
  EXPECT_EQ(back.view().character.inventory.count(online.item("medkit")), 1);
  back.commands[0].yaw = 45;
  online.run(1);
  EXPECT_NEAR(online.world().characters[0].yaw, 45, 0.1);
}

TEST(Rejoin, ATicketThatIsNoLongerGoodFallsBackOnTheRoomThatIsNamed) {
  Online online{{"match.players=1"}};
  const Person& ann = online.join({.room = JoinRoom{}, .ticket = Ticket{{1, 2}}});
  online.run(1);
  EXPECT_EQ(ann.view().self, ActorId{0});
}

TEST(Rejoin, ComesTooLateAfterTheRejoinTime) {
  Online online{{"match.players=1"}};
  Person& ann = online.join();
  online.run(1);
  const Ticket ticket = drop(ann);
  test::wait(online, rejoin_seconds + 1);
  EXPECT_EQ(online.server.match(), nullptr);
  const Person& direct = online.join({.ticket = ticket});
  const Person& browser = online.join({.browse = true, .ticket = ticket});
  online.run(0.2);
  EXPECT_THAT(direct.client->why_closed(), HasSubstr("no longer kept"));
  EXPECT_FALSE(direct.client->ticket());
  EXPECT_EQ(browser.client->phase(), ClientPhase::browsing);
  EXPECT_EQ(browser.client->refusal().value().kind, RefusalKind::ticket);
}

TEST(Rejoin, TakesOverFromALinkThatIsStillOpen) {
  Online online{{"match.players=3"}};
  online.join();
  const Person& old = online.join({{"A", "B"}});
  online.run(1);
  const Person& too_few = online.join({.ticket = old.client->ticket()});
  const Person& fresh = online.join({.names = {"A", "B"}, .ticket = old.client->ticket()});
  online.run(0.5);
  EXPECT_THAT(too_few.client->why_closed(), HasSubstr("number of people"));
  EXPECT_THAT(old.client->why_closed(), HasSubstr("somewhere else"));
  EXPECT_FALSE(old.client->ticket()) << "or the two would take the place from each other for ever";
  EXPECT_EQ(fresh.view(1).self, ActorId{2});
}

TEST(Rejoin, AKeptSeatIsNobodyElsesButOneThatIsGivenUpIs) {
  Online online{{"match.players=2", "match.drop_in=true"}};
  Person& dropper = online.join({{"Ann"}});
  Person& leaver = online.join({{"Bob"}});
  online.run(1);
  const Ticket given_up = leaver.client->ticket().value();
  Ticket forged = drop(dropper);
  forged.secret[1] ^= 1;
  leaver.client.reset();
  online.run(0.1);
  const Person& newcomer = online.join({{"Ann"}});
  const Person& forger = online.join({.ticket = forged});
  const Person& regretter = online.join({.ticket = given_up});
  online.run(0.5);
  EXPECT_EQ(newcomer.view().self, ActorId{1});
  EXPECT_THAT(newcomer.names(), ElementsAre("Ann", "Ann 2"));
  EXPECT_TRUE(newcomer.client->room().people[0].away);
  EXPECT_TRUE(newcomer.view().players[0].bot);
  EXPECT_EQ(forger.client->phase(), ClientPhase::closed);
  EXPECT_EQ(regretter.client->phase(), ClientPhase::closed);
}

TEST(Rejoin, InTheLobbyKeepsTheTeamAndHoldsNobodyUp) {
  Online online{{"match.players=3"}, {.lobby_seconds = 30, .waits_for_ready = true}};
  Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(0.2);
  bob.client->choose_team(2);
  ann.client->set_ready(true);
  online.run(0.2);
  const Ticket ticket = drop(bob);
  online.run(0.2);
  EXPECT_EQ(ann.client->room().seconds_left, 3);
  online.join({.ticket = ticket});
  online.run(0.2);
  EXPECT_EQ(ann.client->room().people.at(1), (Member{"Bob", 2}));
}

TEST(Rejoin, TicketsDoNotFollowFromTheSeedAndOnlySoundOnesParse) {
  const auto first_ticket = [] {
    Online online{{"match.players=1"}, {.seed = 7}};
    const Person& person = online.join();
    online.run(0.1);
    return person.client->ticket().value();
  };
  EXPECT_NE(first_ticket().text(), first_ticket().text());
  for (const std::string& text :
       {std::string{}, std::string(31, '0'), std::string(31, '0') + "g", "-" + std::string(31, '1')})
    EXPECT_FALSE(Ticket::parse(text)) << text;
}

}  // namespace
}  // namespace shackle
