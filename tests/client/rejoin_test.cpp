#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/server/room.hpp"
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

TEST(Rejoin, AReloadAsTheMatchStartsKeepsItsSeats) {
  Online online{{"match.players=4"}, {.lobby_seconds = 1}};
  online.join();
  Person& couch = online.join({{"A", "B"}});
  online.run(0.5);
  const Ticket ticket = drop(couch);
  online.run(1);
  ASSERT_NE(online.server.match(), nullptr);
  const Person& back = online.join({.names = {"A", "B"}, .ticket = ticket});
  online.run(0.5);
  EXPECT_EQ(back.view(0).self, ActorId{1});
  EXPECT_EQ(back.view(1).self, ActorId{2});
  EXPECT_EQ(back.view().players[2].name, "B");
}

TEST(Rejoin, OneWhoMissedTheStartDropsInWhereANewcomerCould) {
  Online online{{"match.players=2", "match.drop_in=true"}, {.lobby_seconds = 0.5F, .waits_for_ready = true}};
  Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(0.2);
  const Ticket ticket = drop(bob);
  test::wait(online, Room::brief_absence_seconds + 1);
  ann.client->set_ready(true);
  online.run(1);
  EXPECT_NE(ann.view().players[1].name, "Bob");
  const Person& back = online.join({.ticket = ticket});
  online.run(0.5);
  EXPECT_EQ(back.view().self, ActorId{1});
  EXPECT_EQ(ann.view().players[1].name, "Bob");
}

/// Like TCP, it loses nothing: while it is stalled it holds everything back, both ways.
class StallingLink final : public Link {
 public:
  StallingLink(std::unique_ptr<Link> link, const bool& stalled) : link_(std::move(link)), stalled_(stalled) {}

  void send(Channel channel, ByteSpan bytes) override {
    held_.push_back({channel, {bytes.begin(), bytes.end()}});
  }
  void flush() override {
    if (stalled_) return;
    for (const Packet& packet : std::exchange(held_, {})) link_->send(packet.channel, packet.bytes);
  }
  std::optional<Packet> receive() override { return stalled_ ? std::nullopt : link_->receive(); }
  std::optional<std::string> why_closed() const override { return link_->why_closed(); }
  std::string peer_name() const override { return link_->peer_name(); }

 private:
  std::unique_ptr<Link> link_;
  const bool& stalled_;
  std::vector<Packet> held_;
};

/// Runs in circles for a while, and expects the prediction to be exact, and by then only just ahead.
void expect_steady_play(Online& online, Person& person, double seconds) {
  const int corrections = person.client->stats().corrections;
  person.commands[0].move = {0, 1};
  online.run(seconds, [&] { person.commands[0].yaw += 4; });
  EXPECT_EQ(person.client->stats().corrections, corrections);
  EXPECT_EQ(person.client->stats().bad_snapshots, 0);
  EXPECT_NEAR(person.view().tick, static_cast<float>(online.world().tick) + 8, 6);
}

TEST(Interruption, PlayIsSteadySoonAfterAStreamStalls) {
  bool stalled = false;
  Online online{{"match.players=1"}};
  online.network.set_conditions({.delay_seconds = 0.03});
  Person& ann =
      online.people.emplace_back(std::make_unique<StallingLink>(online.network.connect(), stalled), Hello{});
  online.run(2);
  for (const double seconds : {0.5, 1.5, 5.0}) {
    SCOPED_TRACE(seconds);
    stalled = true;
    online.run(seconds, [&] { ann.commands[0].yaw += 4; });
    stalled = false;
    online.run(0.5);
    expect_steady_play(online, ann, 1);
  }
}

TEST(Interruption, AHiddenPageWithAFrameASecondStaysAndResumes) {
  Online online{{"match.players=1"}};
  online.network.set_conditions({.delay_seconds = 0.03});
  Person& ann = online.join();
  online.run(2);
  online.frame_seconds = 1;
  online.run(30);
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
  online.frame_seconds = tick_seconds;
  online.run(0.5);
  expect_steady_play(online, ann, 10);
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
