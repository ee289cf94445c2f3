// What a host and a room's owner can do about the people on a server.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/rooms.hpp"

namespace shackle {
namespace {

using test::chat_of;
using test::code_of;
using test::ManyRooms;
using test::Online;
using test::Person;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

ClientId id_of(const Online& online, const std::string& name) {
  for (const RoomOverview& room : online.server.overview()) {
    for (const GuestOverview& guest : room.guests) {
      if (guest.names.front() == name) return guest.id;
    }
  }
  throw std::runtime_error{name + " is in no room"};
}

std::vector<std::string> notices_of(const Person& person) {
  std::vector<std::string> notices;
  for (const ChatLine& line : person.client->conversation().lines()) {
    if (line.from.empty()) notices.push_back(line.text);
  }
  return notices;
}

TEST(Orders, AKickTakesThePlaceAndTheTicketWithIt) {
  Online online{{"match.players=2"}};
  const Person& ann = online.join({{"Ann"}});
  const Person& bob = online.join({{"Bob"}});
  online.run(1);
  const Ticket ticket = bob.client->ticket().value();
  const ClientId id = id_of(online, "Bob");
  EXPECT_TRUE(online.server.kick(id, "out"));
  EXPECT_FALSE(online.server.kick(id, "out"));
  const Person& again = online.join({.names = {"Bob"}, .ticket = ticket});
  online.run(0.2);
  EXPECT_EQ(bob.client->why_closed(), "out");
  EXPECT_THAT(again.client->why_closed(), HasSubstr("no longer kept"));
  EXPECT_THAT(ann.names(), ElementsAre("Ann"));
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
}

TEST(Orders, ABanReachesThoseWhoPlayBrowseAreAwayOrComeLater) {
  bool banned = false;
  Hosting hosting;
  hosting.why_banned = [&](std::string_view peer) {
    return banned && peer.starts_with("192.0.2.9") ? std::optional<std::string>{"banned"} : std::nullopt;
  };
  Online online{{"match.players=4"}, {}, test::yard_level(), hosting};
  const Person& ann = online.join({{"Ann"}}, "192.0.2.1:1");
  const Person& playing = online.join({}, "192.0.2.9:1");
  const Person& browsing = online.join({.browse = true}, "192.0.2.9:2");
  Person& away = online.join({}, "192.0.2.9:3");
  online.run(0.2);
  away.client->hang_up();
  online.run(0.2);
  banned = true;
  EXPECT_EQ(online.server.enforce_bans(), 3U);
  const Person& later = online.join({}, "192.0.2.9:4");
  online.run(0.2);
  for (const Person* person : {&playing, &browsing, &later})
    EXPECT_EQ(person->client->why_closed(), "banned");
  EXPECT_THAT(ann.names(), ElementsAre("Ann"));
  EXPECT_EQ(hosting.tally->refused[Refused::banned], 1U);
}

TEST(Orders, AMuteOutlastsReconnectingButSparesNeighboursAndRunsOut) {
  Online online{{"match.players=4"}, {}};
  Person& ann = online.join({{"Ann"}}, "192.0.2.1:1");
  Person& bob = online.join({{"Bob"}}, "192.0.2.1:2");
  online.run(0.2);
  ASSERT_TRUE(online.server.mute(id_of(online, "Bob"), 3));
  Person& alias = online.join({{"Rob"}}, "192.0.2.1:3");
  online.run(0.2);
  for (Person* person : {&ann, &bob, &alias}) person->client->say("one");
  online.run(3);
  bob.client->say("two");
  online.run(0.2);
  EXPECT_THAT(chat_of(ann), ElementsAre("Ann: one", "Bob: two"));
  EXPECT_THAT(notices_of(bob), Contains("Not sent: the host has muted you"));
}

TEST(Orders, ClosingARoomAlsoTurnsAwayThoseWhoAreLoadingIt) {
  ManyRooms rooms;
  const Person& ann = rooms.create({.game = {"yard"}});
  const Person& elsewhere = rooms.join({}, "Cy");
  const std::string code = code_of(ann);
  const std::unique_ptr<Link> loading = rooms.online.network.connect();
  loading->send(Channel::reliable, encode_hello({.room = JoinRoom{code}}));
  rooms.settle();
  EXPECT_TRUE(rooms.online.server.announce("only\nyou", code));
  EXPECT_TRUE(rooms.online.server.close_room(code, "closed"));
  EXPECT_FALSE(rooms.online.server.close_room(code, "closed"));
  rooms.settle();
  EXPECT_THAT(notices_of(ann), ElementsAre("only you"));
  EXPECT_EQ(ann.client->why_closed(), "closed");
  EXPECT_TRUE(loading->why_closed());
  EXPECT_EQ(rooms.online.server.room_count(), 1U);
  EXPECT_THAT(notices_of(elsewhere), IsEmpty());
}

TEST(Draining, LetsAMatchFinishAndItsPlayersComeBackButNobodyNewIn) {
  ManyRooms rooms;
  Online& online = rooms.online;
  Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  const Person& in_a_lobby = rooms.create({.game = {"yard"}});
  const Person& browsing = rooms.browse();
  online.run(1);
  online.server.drain(600, "closing");
  bob.client->hang_up();
  const Person& back = online.join({.names = {"Bob"}, .ticket = bob.client->ticket()});
  const Person& newcomer = online.join();
  online.run(1);
  for (const Person* person : {&in_a_lobby, &browsing, &newcomer})
    EXPECT_EQ(person->client->why_closed(), "closing");
  EXPECT_THAT(notices_of(ann),
              Contains("The server shuts down after this match, in 10 minutes at the latest"));
  EXPECT_EQ(back.client->phase(), ClientPhase::playing);

  online.director.next_outcome = Outcome{{ActorId{0}}};
  online.run(5);
  EXPECT_EQ(ann.client->phase(), ClientPhase::result);
  EXPECT_FALSE(online.server.drained());
  online.run(6);
  EXPECT_EQ(ann.client->why_closed(), "closing");
  EXPECT_EQ(ann.client->matches_joined(), 1);
  EXPECT_TRUE(online.server.drained());
}

TEST(Draining, EndsAtTheDeadlineWithRemindersAndCanOnlyBeHurried) {
  Online online{{"match.players=2"}};
  const Person& ann = online.join({{"Ann"}});
  online.run(1);
  online.server.drain(70, "closing");
  online.server.drain(700, "closing");
  test::wait(online, 69);
  EXPECT_THAT(notices_of(ann), ElementsAre(HasSubstr(" 70 s"), HasSubstr(" 60 s"), HasSubstr(" 10 s")));
  EXPECT_FALSE(online.server.drained());
  const std::unique_ptr<Link> silent = online.network.connect();
  test::wait(online, 2);
  EXPECT_TRUE(online.server.drained()) << "a stranger at the door must not put it off";
}

TEST(Results, AreHandedInOnceWithThePeopleAndTheWinners) {
  std::vector<MatchResult> results;
  Hosting hosting;
  hosting.keep_result = [&](const MatchResult& result) { results.push_back(result); };
  Online online{{"match.players=3"}, {.seed = 7, .lobby_seconds = 0.5F}, test::yard_level(), hosting};
  online.join({{"Ann"}});
  online.join({{"Bob"}});
  online.run(1);
  online.kill(0, ActorId{1});
  online.director.next_outcome = Outcome{{ActorId{1}}};
  online.run(1);
  ASSERT_EQ(results.size(), 1U);
  EXPECT_EQ(results[0].seed, 7U);
  EXPECT_THAT(results[0].winners, ElementsAre("Bob"));
  EXPECT_THAT(results[0].people,
              ElementsAre(testing::FieldsAre("Ann", 0, false), testing::FieldsAre("Bob", 1, true)));
}

TEST(Owners, KickAndKeepAnAddressOutButNotTheirOwn) {
  ManyRooms rooms;
  Online& online = rooms.online;
  Person& ann = online.join({.names = {"Ann"}, .create = CreateRoom{{"yard", 6}}}, "192.0.2.1:1");
  rooms.settle();
  const auto join = [&](const char* name, const char* from) -> Person& {
    Person& person = online.join({.names = {name}, .room = JoinRoom{code_of(ann)}}, from);
    rooms.settle();
    return person;
  };
  Person& bob = join("Bob", "192.0.2.2:1");
  join("Cy", "192.0.2.1:2");
  bob.client->kick("Ann");
  ann.client->kick("Ann");
  rooms.settle();
  EXPECT_THAT(ann.names(), ElementsAre("Ann", "Bob", "Cy"));

  ann.client->kick("Bob");
  ann.client->kick("Cy");
  rooms.settle();
  EXPECT_EQ(bob.client->why_closed(), "removed by the room's owner");
  EXPECT_THAT(join("Rob", "192.0.2.2:2").client->why_closed(), HasSubstr("has removed you"));
  const Person& di = join("Di", "192.0.2.1:3");
  EXPECT_THAT(ann.names(), ElementsAre("Ann", "Di"));

  ann.client->leave_room();
  rooms.settle();
  EXPECT_TRUE(di.client->room().people.at(0).owner);
}

TEST(Owners, TheDefaultRoomHasNone) {
  Online online{{"match.players=4"}};
  Person& ann = online.join({{"Ann"}});
  online.join({{"Bob"}});
  online.run(0.2);
  ann.client->kick("Bob");
  online.run(0.2);
  EXPECT_THAT(ann.names(), ElementsAre("Ann", "Bob"));
}

TEST(Muting, HidesOnePersonsLinesAndPingsFromOneScreen) {
  Online online{{"match.players=4", "match.team_size=4"}};
  Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(1);
  bob.client->say("before");
  online.run(0.2);
  ann.client->set_muted("Bob", true);
  bob.client->say("during");
  bob.client->ping({});
  online.run(0.2);
  ann.client->set_muted("Bob", false);
  bob.client->say("after");
  online.run(0.2);
  EXPECT_THAT(chat_of(ann), ElementsAre("Bob: after"));
  EXPECT_EQ(ann.client->conversation().pings_heard(), 0);
  EXPECT_EQ(bob.client->conversation().pings_heard(), 1);
}

}  // namespace
}  // namespace shackle
