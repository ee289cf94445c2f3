// What a server refuses, and what it outlives.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/contain.hpp"
#include "shackle/server/bake_queue.hpp"
#include "shackle/server/caller.hpp"
#include "shackle/server/worker_pool.hpp"
#include "support/rooms.hpp"

namespace shackle {
namespace {

using testing::HasSubstr;

struct Limited : testing::Test {
  test::Online& open(const Admission& admission, int threads = 1) {
    hosting.admission = admission;
    hosting.threads = threads;
    return online.emplace(std::vector<std::string>{"match.players=8"}, RoomSettings{.lobby_seconds = 0.5F},
                          test::yard_level(), hosting);
  }
  std::string fate_of(const Hello& hello, const std::string& from) {
    const test::Person& person = online->join(hello, from);
    online->run(0.2);
    return person.client->phase() == ClientPhase::closed ? person.client->why_closed() : "in";
  }

  std::shared_ptr<test::YardLoader> loader = std::make_shared<test::YardLoader>();
  Hosting hosting{loader};
  std::optional<test::Online> online;
};

TEST_F(Limited, ConnectionsInAllAndFromOneAddressButLoopback) {
  open({.connections = 6, .connections_per_address = 2});
  for (const char* from : {"192.0.2.1:1", "192.0.2.1:2", "127.0.0.1:1", "127.0.0.1:2"})
    EXPECT_EQ(fate_of({}, from), "in");
  EXPECT_EQ(fate_of({}, "192.0.2.1:3"), "this server takes at most 2 connections from one address");
  EXPECT_EQ(fate_of({}, "127.0.0.1:3"), "in");
  EXPECT_EQ(fate_of({.browse = true}, "[::1]:1"), "in");
  EXPECT_EQ(fate_of({}, "192.0.2.2:1"), "the server is full; try again later");
  EXPECT_EQ(hosting.tally->refused[Refused::too_many], 2U);

  EXPECT_EQ(fate_of({.ticket = online->people[0].client->ticket()}, "192.0.2.1:4"), "in")
      << "in its own old link's place";
  online->people[1].client->hang_up();
  online->run(0.2);
  EXPECT_EQ(fate_of({}, "192.0.2.2:2"), "in");
}

TEST_F(Limited, LinksThatNeverSayHelloCannotKeepAnyoneOut) {
  open({.handshakes = 4, .handshakes_per_address = 2});
  std::vector<std::unique_ptr<Link>> silent;
  const auto open_links = [&] {
    return std::ranges::count_if(silent, [](const auto& link) { return !link->why_closed(); });
  };
  for (int port = 0; port < 5; ++port)
    silent.push_back(online->network.connect(fmt::format("192.0.2.1:{}", port)));
  online->run(0.2);
  EXPECT_EQ(open_links(), 2);
  for (int host = 2; host < 9; ++host)
    silent.push_back(online->network.connect(fmt::format("192.0.2.{}:1", host)));
  online->run(0.2);
  EXPECT_EQ(open_links(), 4);
  EXPECT_EQ(fate_of({}, "192.0.2.1:9"), "in");
  test::wait(*online, 11);
  EXPECT_EQ(open_links(), 0);
}

TEST_F(Limited, RoomsFromOneAddressButLoopback) {
  open({.rooms_per_address = 1});
  const Hello creates{.create = CreateRoom{.game = {"yard"}, .solo = true}};
  EXPECT_EQ(fate_of(creates, "192.0.2.1:1"), "in");
  EXPECT_THAT(fate_of(creates, "192.0.2.1:2"), HasSubstr("all that this server allows"));
  for (const char* from : {"192.0.2.2:1", "127.0.0.1:1", "127.0.0.1:2"})
    EXPECT_EQ(fate_of(creates, from), "in");
}

TEST_F(Limited, AFloodOfMessagesClosesItsLinkAndOneOfDatagramsIsDropped) {
  open({});
  const std::unique_ptr<Link> link = online->network.connect();
  link->send(Channel::reliable, encode_hello({}));
  online->run(0.1);
  link->send(Channel::reliable, encode_client_message(Ready{}));
  online->run(0.1);
  for (int count = 0; count < 2 * datagram_rate.burst; ++count) link->send(Channel::unreliable, Bytes{1});
  online->run(0.1);
  EXPECT_GT(hosting.tally->refused[Refused::too_fast], datagram_rate.burst / 2);
  EXPECT_FALSE(link->why_closed());
  for (int count = 0; count < 2 * message_rate.burst; ++count)
    link->send(Channel::reliable, encode_client_message(SetReady{}));
  online->run(0.1);
  EXPECT_TRUE(link->why_closed());
  EXPECT_THAT(online->log.back(), HasSubstr("too many messages"));
}

TEST_F(Limited, StrangersCannotFillTheLog) {
  open({});
  for (int count = 0; count < 100; ++count) online->network.connect()->send(Channel::reliable, Bytes{1});
  online->run(0.2);
  EXPECT_EQ(hosting.tally->refused[Refused::malformed], 100U);
  EXPECT_LT(online->log.size(), 40U);
}

TEST_F(Limited, ABrokenInvariantOrAnExceptionEndsOnlyItsRoom) {
  open({}, 2);
  const test::Person& ann = online->join({{"Ann"}});
  const test::Person& bob = online->join({.create = CreateRoom{.game = {"yard"}, .solo = true}});
  online->run(1);
  loader->director.next_step = [](World& world) { SHACKLE_ASSERT(world.tick < 0); };
  online->run(0.2);
  EXPECT_THAT(bob.client->why_closed(), HasSubstr("the room ran into an error"));
  EXPECT_THAT(online->log, testing::Contains(HasSubstr("broken invariant: world.tick < 0")));
  EXPECT_EQ(online->server.room_count(), 1U);
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);

  online->director.next_step = [](World& /*world*/) { throw std::bad_alloc{}; };
  online->run(0.2);
  EXPECT_EQ(ann.client->phase(), ClientPhase::closed);
  const test::Person& next = online->join();
  online->run(1);
  EXPECT_EQ(next.client->phase(), ClientPhase::playing) << "the default room starts afresh";
  EXPECT_EQ(hosting.tally->rooms_failed, 2U);
}

TEST_F(Limited, LostSnapshotsAreCounted) {
  open({}).join();
  online->run(1);
  EXPECT_EQ(hosting.tally->snapshots_lost, 0U);
  online->network.set_conditions({.loss = 0.25F});
  online->run(20);
  EXPECT_NEAR(static_cast<double>(hosting.tally->snapshots_lost), 0.25 * 20 * 30, 40);
  EXPECT_NEAR(static_cast<double>(hosting.tally->snapshots_arrived), 0.75 * 20 * 30 + 15, 40);
}

TEST(Containment, AFailureOnAnotherThreadComesBackToItsCaller) {
  const std::unique_ptr<Workers> workers = make_workers(3);
  const Status worked =
      contained([&] { workers->each(500, 4, [](std::size_t index) { SHACKLE_ASSERT(index != 321); }); });
  EXPECT_THAT(test::error_of(worked), HasSubstr("index != 321"));

  BakeQueue queue;
  const PendingGame pending = queue.order([]() -> LoadedGame { throw std::runtime_error{"no level"}; });
  while (!pending()) std::this_thread::yield();
  EXPECT_EQ(test::error_of(pending().value()), "no level");
}

}  // namespace
}  // namespace shackle
