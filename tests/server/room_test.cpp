#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/online.hpp"

namespace shackle {
namespace {

using test::Online;
using test::Person;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Room, GoesFromLobbyToPlayToResultAndOnToANewMatch) {
  Online online{{"match.players=3", "match.lobby_seconds=3", "match.result_seconds=2"}, {.seed = 42}};
  online.run(5);
  EXPECT_EQ(online.server.match(), nullptr) << "an empty room waits";

  Person& ann = online.join({{"Ann"}});
  EXPECT_EQ(ann.client->phase(), ClientPhase::connecting);
  online.run(1.5);
  online.join({{"Ann"}});
  online.run(0.2);
  EXPECT_EQ(ann.client->phase(), ClientPhase::lobby);
  EXPECT_THAT(ann.names(), ElementsAre("Ann", "Ann 2"));
  EXPECT_EQ(ann.client->room().seconds_left, 2);

  online.run(2);
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
  EXPECT_EQ(online.world().seed, 42U);
  EXPECT_FALSE(ann.view().players[1].bot);
  EXPECT_TRUE(ann.view().players[2].bot);

  online.director.next_outcome = Outcome{{ActorId{1}}};
  online.run(1);
  EXPECT_EQ(ann.client->phase(), ClientPhase::result);
  EXPECT_THAT(ann.view().outcome->winners, ElementsAre(ActorId{1}));

  online.run(2);
  EXPECT_EQ(ann.client->phase(), ClientPhase::lobby);
  online.run(3);
  EXPECT_EQ(ann.client->matches_joined(), 2);
  EXPECT_FALSE(ann.view().outcome);
  EXPECT_NE(online.world().seed, 42U);
}

TEST(Room, AFullLobbyStopsWaiting) {
  Online online{{"match.players=2"}, {.lobby_seconds = 60}};
  Person& first = online.join();
  online.run(4);
  EXPECT_EQ(first.client->phase(), ClientPhase::lobby);
  online.join();
  online.run(4);
  EXPECT_EQ(first.client->phase(), ClientPhase::playing);
}

TEST(Room, PeopleShareATeamAndOnlyTheyKnowEachOthersHealth) {
  Online online{{"match.players=6", "match.team_size=3"}};
  Person& couch = online.join({{"A", "B"}});
  Person& remote = online.join({{"C"}});
  online.run(1);
  couch.commands[1].move = {0, 1};
  online.run(1);
  EXPECT_TRUE(remote.view().is_teammate(couch.view(0).self));
  EXPECT_TRUE(remote.view().is_teammate(couch.view(1).self));
  EXPECT_EQ(remote.view().figures[0]->health, 1);
  EXPECT_EQ(remote.view().figures[5]->health, 0);
  EXPECT_EQ(online.world()[couch.view(0).self].mover.position.z, 0);
  EXPECT_LT(online.world()[couch.view(1).self].mover.position.z, -3);
}

TEST(Room, ALatecomerSpectatesAndPlaysTheNextMatch) {
  Online online{{"match.players=3", "match.result_seconds=0"}};
  online.join();
  online.run(2);
  Person& late = online.join();
  online.run(0.5);
  EXPECT_FALSE(late.view().self);
  EXPECT_EQ(late.view().watched, ActorId{0});
  late.client->watch_next(0, true);
  online.run(0.2);
  EXPECT_EQ(late.view().watched, ActorId{2});

  online.director.next_outcome = Outcome{};
  online.run(1.5);
  EXPECT_EQ(late.view().self, ActorId{1});
}

TEST(Room, PeopleBeyondTheSeatsSpectate) {
  Online online{{"match.players=1"}};
  Person& pair = online.join({{"A", "B"}});
  online.run(1.5);
  EXPECT_EQ(pair.view(0).self, ActorId{0});
  EXPECT_FALSE(pair.view(1).self);
}

TEST(Room, ABotTakesAnAbandonedSeatAndAnEmptyRoomGoesBackToItsLobby) {
  Online online{{"match.players=2"}};
  Person& leaver = online.join();
  Person& stayer = online.join();
  online.run(2);
  EXPECT_EQ(online.world().characters[0].mover.position, Vec3{0});
  leaver.client.reset();
  online.run(3);
  EXPECT_TRUE(stayer.view().players[0].bot);
  EXPECT_GT(glm::length(online.world().characters[0].mover.position), 3);
  stayer.client.reset();
  online.run(0.1);
  EXPECT_EQ(online.server.match(), nullptr);
}

TEST(Room, AnAutopilotSeatIsPlayedByABotAndFollowsASkip) {
  Online online{{"match.players=1"}};
  Person& person = online.join({.autopilot = true});
  online.run(1);
  online.server.skip_to(600);
  online.run(0.2);
  EXPECT_EQ(person.view().self, ActorId{0});
  EXPECT_NEAR(person.view().tick, 605, 5);
  EXPECT_GT(glm::length(online.world().characters[0].mover.position), 10);
  EXPECT_LT(
      glm::distance(person.view().figures[0]->pose.position, online.world().characters[0].mover.position),
      1.5F);
}

TEST(Room, TheDeadWatchTheirTeamAndThenTheKiller) {
  Online online{{"match.players=6", "match.team_size=2"}};
  Person& person = online.join({{"A", "B"}});
  online.run(1);
  person.client->watch_next();
  online.run(0.2);
  EXPECT_EQ(person.view().watched, ActorId{0}) << "the living cannot look elsewhere";

  online.kill(0, ActorId{3});
  EXPECT_EQ(person.view().watched, ActorId{0});
  online.run(3.5);
  EXPECT_EQ(person.view().watched, ActorId{1});
  person.client->watch_next();
  online.run(0.2);
  EXPECT_EQ(person.view().watched, ActorId{1}) << "nor can the dead while a teammate lives";

  online.kill(1, ActorId{4});
  online.run(3.5);
  EXPECT_EQ(person.view().watched, ActorId{4});
  EXPECT_EQ(person.view().character.team, online.world().characters[4].team);
  EXPECT_EQ(person.count<DeathEvent>(), 2);
  person.client->watch_next();
  online.run(0.2);
  EXPECT_EQ(person.view().watched, ActorId{5});
}

TEST(Room, SendsOnlyNearbyItemsAndKeepsThemUpToDate) {
  Online online{{"match.players=1"}};
  Person& person = online.join();
  online.run(1);
  ItemHandle near;
  online.director.next_step = [&](World& world) {
    near = world.place({{online.item("medkit"), 1}, {0, 0, -1}});
    world.place({{online.item("bandage"), 1}, {200, 0, 0}});
  };
  online.run(0.2);
  ASSERT_EQ(person.view().items.size(), 1U);
  EXPECT_EQ(person.view().items[0].handle, near);

  person.commands[0].target = near;
  person.commands[0].buttons.set(Button::use);
  online.run(0.3);
  EXPECT_THAT(person.view().items, testing::IsEmpty());
  EXPECT_EQ(person.view().character.inventory.count(online.item("medkit")), 1);
  EXPECT_EQ(person.count<PickupEvent>(), 1);
}

/// The reason that the server gives for closing a link that sent these.
std::string farewell_after(const std::vector<Bytes>& messages, double seconds = 0.1) {
  Online online{{"match.players=1"}};
  const std::unique_ptr<Link> link = online.network.connect();
  for (const Bytes& message : messages) {
    link->send(Channel::reliable, message);
    online.run(tick_seconds);
  }
  online.run(seconds);
  std::string reason;
  while (const std::optional<Packet> packet = link->receive()) {
    const ServerMessage message = test::must(decode_server_message(packet->bytes));
    if (const auto* farewell = std::get_if<Farewell>(&message)) reason = farewell->reason;
  }
  return link->why_closed() ? reason : "(still open)";
}

TEST(Server, SaysWhyItRefusesAClient) {
  const Bytes hello = encode_hello({});
  EXPECT_THAT(farewell_after({encode_hello({}, protocol_version + 1)}), HasSubstr("update the server"));
  EXPECT_THAT(farewell_after({Bytes(40, 0xAB)}), HasSubstr("no greeting"));
  EXPECT_THAT(farewell_after({encode_hello({{"a", "b", "c", "d", "e"}})}), HasSubstr("damaged"));
  EXPECT_THAT(farewell_after({hello, encode_client_message(Ready{}), Bytes{200}}), HasSubstr("unknown kind"));
  EXPECT_THAT(farewell_after({}, 11), HasSubstr("too long"));
  EXPECT_EQ(farewell_after({hello}, 11), "(still open)");
}

TEST(Server, HasItsListenerPrepareTheVeryWelcomeThatItSends) {
  struct Recorder final : Listener {
    std::unique_ptr<Listener> inner;
    Bytes prepared;

    std::unique_ptr<Link> accept() override { return inner->accept(); }
    void prepare(ByteSpan message) override { prepared.assign(message.begin(), message.end()); }
  };
  test::Director director;
  MemoryNetwork network;
  auto recorder = std::make_unique<Recorder>();
  recorder->inner = network.listen();
  const Bytes& prepared = recorder->prepared;
  Server server{test::yard_game(director, {"match.players=2"}), {}, std::move(recorder)};
  const std::unique_ptr<Link> link = network.connect();
  link->send(Channel::reliable, encode_hello({}));
  server.advance(0);
  ASSERT_FALSE(prepared.empty());
  EXPECT_EQ(link->receive().value_or(Packet{}).bytes, prepared);
}

Hello hello_with(std::vector<std::string> names, std::initializer_list<Physique> bodies) {
  Hello hello{std::move(names)};
  for (const Physique body : bodies) hello.bodies.push_back(body);
  return hello;
}

TEST(Room, PeopleStartEveryMatchInTheBodiesThatTheyChose) {
  Online online{{"match.players=4", "match.result_seconds=1"}};
  const Person& ann = online.join(hello_with({"Ann"}, {Physique::heavy}));
  const Person& pair = online.join(hello_with({"Bob", "Cy"}, {Physique::light}));
  for (const int match : {1, 2}) {
    online.run(2.5);
    ASSERT_EQ(ann.client->matches_joined(), match);
    for (const auto& [character, body] : {std::pair{ann.view().character, Physique::heavy},
                                          {pair.view(0).character, Physique::light},
                                          {pair.view(1).character, Physique::medium}}) {
      EXPECT_EQ(character.physique, body);
      EXPECT_EQ(character.health, online.game->tables.full_health(body));
    }
    online.director.next_outcome = Outcome{};
  }
}

TEST(Room, RefusesMoreBodiesThanPeople) {
  Online online{{"match.players=2"}};
  const Person& person = online.join(hello_with({"Ann"}, {Physique::heavy, Physique::light}));
  online.run(0.5);
  EXPECT_THAT(person.client->why_closed(), HasSubstr("damaged"));
}

TEST(Match, AChangeOfBodyHealsNobody) {
  test::Director director;
  Match match{test::yard_game(director, {"match.players=6", "match.team_size=3"}), 1};
  const ActorId hurt{0};
  const ActorId downed{1};
  for (const ActorId actor : {hurt, downed}) match.give_body(actor, Physique::light);
  const Tables& tables = match.game().tables;
  director.next_step = [&](World& world) {
    world[hurt].health = tables.full_health(Physique::light) / 4;
    world.harms.push_back({downed, 1e4, Cause::weapon});
  };
  for (int tick = 0; tick < 30; ++tick) match.step();
  ASSERT_TRUE(match.world()[downed].downed());
  const float bleeding = match.world()[downed].health;

  for (const ActorId actor : {hurt, downed}) match.give_body(actor, Physique::heavy);
  EXPECT_FLOAT_EQ(match.world()[hurt].health, tables.full_health(Physique::heavy) / 4);
  EXPECT_FLOAT_EQ(match.world()[downed].health, bleeding);
}

}  // namespace
}  // namespace shackle
