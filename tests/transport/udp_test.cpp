#include "shackle/transport/udp.hpp"

#include <chrono>
#include <thread>

#include <enet/enet.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/random.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

const Address any_loopback_port{"127.0.0.1", 0};

/// The bound only ends a failing test.
bool eventually(const std::function<bool()>& done) {
  for (int attempt = 0; attempt < 20'000; ++attempt) {
    if (done()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return false;
}

Bytes incompressible(std::size_t size) {
  Random random{2};
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
  return bytes;
}

struct UdpLinks : testing::Test {
  UdpListener listening = must(listen_udp(any_loopback_port, {.silence_seconds = 1}));
  std::unique_ptr<Link> client = must(connect_udp(listening.address));
  std::unique_ptr<Link> server;
  std::vector<Packet> at_client;
  std::vector<Packet> at_server;

  bool pump_until(const std::function<bool()>& done) {
    return eventually([&] {
      if (auto link = listening.listener->accept()) server = std::move(link);
      if (auto packet = server ? server->receive() : std::nullopt) at_server.push_back(*packet);
      if (auto packet = client ? client->receive() : std::nullopt) at_client.push_back(*packet);
      return done();
    });
  }
  void SetUp() override {
    client->send(Channel::reliable, Bytes{1, 2, 3});
    ASSERT_TRUE(pump_until([&] { return !at_server.empty(); }));
  }
};

TEST_F(UdpLinks, CarriesBothChannelsAndMessagesAsLargeAsALevel) {
  EXPECT_EQ(at_server[0].bytes, (Bytes{1, 2, 3}));
  Random random{1};
  Bytes level(300'000);
  for (std::uint8_t& byte : level) byte = static_cast<std::uint8_t>(random.below(4));
  server->send(Channel::reliable, level);
  client->send(Channel::unreliable, Bytes(max_carried_datagram_bytes, 9));
  ASSERT_TRUE(pump_until([&] { return !at_client.empty() && at_server.size() == 2; }));
  EXPECT_EQ(at_client[0].bytes, level);
  EXPECT_EQ(at_server[1].channel, Channel::unreliable);
}

TEST_F(UdpLinks, LastWordsArriveAndThenTheLinkCloses) {
  server->send(Channel::reliable, Bytes{4});
  server.reset();
  ASSERT_TRUE(pump_until([&] { return client->why_closed().has_value(); }));
  EXPECT_EQ(at_client.size(), 1U);
}

TEST_F(UdpLinks, LastWordsArriveFromAServerThatThenShutsDown) {
  server->send(Channel::reliable, Bytes{4});
  server.reset();
  listening.listener.reset();
  std::optional<Packet> packet;
  ASSERT_TRUE(eventually([&] { return (packet = client->receive()) || client->why_closed(); }));
  EXPECT_TRUE(packet);
}

TEST_F(UdpLinks, SurvivesBothEndsPausingForLongerThanTheTimeout) {
  for (std::uint8_t round = 1; round <= 2; ++round) {
    server->send(Channel::reliable, Bytes{round});
    server->flush();
    if (round == 1) std::this_thread::sleep_for(std::chrono::milliseconds{1300});
    ASSERT_TRUE(pump_until([&] { return at_client.size() == round || server->why_closed(); }));
  }
  EXPECT_FALSE(server->why_closed());
}

TEST(Udp, ABusyPortIsNamed) {
  const UdpListener first = must(listen_udp(any_loopback_port));
  EXPECT_THAT(error_of(listen_udp(first.address)), HasSubstr(first.address.text() + ": the port is in use"));
}

TEST(Udp, NoAnswerClosesTheLink) {
  const UdpListener never_serviced = must(listen_udp(any_loopback_port));
  const auto link = must(connect_udp(never_serviced.address, {.connect_seconds = 0.1}));
  ASSERT_TRUE(eventually([&] { return !link->receive() && link->why_closed(); }));
  EXPECT_THAT(*link->why_closed(), HasSubstr("no answer from " + never_serviced.address.text()));
}

TEST(Udp, ARequestThatIsNeverFollowedUpHoldsNoSlot) {
  const UdpListener listening = must(listen_udp(any_loopback_port, {.max_links = 1}));
  const auto silent = must(connect_udp(listening.address));
  silent->flush();
  const auto client = must(connect_udp(listening.address));
  EXPECT_TRUE(eventually([&] { return !client->receive() && listening.listener->accept(); }));
}

TEST_F(UdpLinks, AServerTakesFourKibibytesAndSetsNothingAsideForMore) {
  client->send(Channel::reliable, incompressible(4096));
  ASSERT_TRUE(pump_until([&] { return at_server.size() == 2; }));

  client->send(Channel::reliable, incompressible(200'000));
  static std::size_t largest_block = 0;
  ENetCallbacks watching{};
  watching.malloc = [](std::size_t size) {
    largest_block = std::max(largest_block, size);
    return std::malloc(size);  // NOLINT(*-no-malloc): ENet frees it.
  };
  watching.free = std::free;
  ASSERT_EQ(enet_initialize_with_callbacks(ENET_VERSION, &watching), 0);
  int rounds = 0;
  pump_until([&] { return ++rounds == 50; });
  EXPECT_LE(largest_block, 4096U);
  EXPECT_EQ(at_server.size(), 2U);
}

TEST_F(UdpLinks, ABacklogClosesTheLinkButAsMuchAcknowledgedDoesNot) {
  const Bytes message = incompressible(UdpSettings{}.max_backlog_bytes / 8);
  for (std::size_t count = 1; count <= 10; ++count) {
    server->send(Channel::reliable, message);
    ASSERT_TRUE(pump_until([&] { return at_client.size() == count; }));
  }
  for (int count = 0; count < 11; ++count) server->send(Channel::reliable, message);
  EXPECT_THAT(server->why_closed().value_or("open"), HasSubstr("is not keeping up"));
}

TEST_F(UdpLinks, OneMessageLargerThanTheBacklogMayBeFollowedByOthers) {
  const Bytes level = incompressible(UdpSettings{}.max_backlog_bytes + 1000);
  server->send(Channel::reliable, level);
  server->send(Channel::reliable, Bytes{1});
  EXPECT_GT(server->backlog_bytes(), level.size());
  EXPECT_TRUE(pump_until([&] { return at_client.size() == 2 && server->backlog_bytes() == 0; }));
}

TEST(Udp, OneAddressGetsOnlyItsShareOfLinksUnlessItIsLoopback) {
  for (const bool limited : {true, false}) {
    const UdpListener listening =
        must(listen_udp(any_loopback_port, {.max_links_per_address = 2, .limit_loopback = limited}));
    std::vector<std::unique_ptr<Link>> clients;
    std::vector<std::unique_ptr<Link>> accepted;
    while (clients.size() < 3)
      clients.push_back(must(connect_udp(listening.address, {.connect_seconds = 1})));
    ASSERT_TRUE(eventually([&] {
      if (auto link = listening.listener->accept()) accepted.push_back(std::move(link));
      std::size_t refused = 0;
      for (const auto& client : clients) refused += !client->receive() && client->why_closed() ? 1U : 0U;
      return accepted.size() + refused >= clients.size();
    }));
    EXPECT_EQ(accepted.size(), limited ? 2U : 3U);
  }
}

}  // namespace
}  // namespace shackle
