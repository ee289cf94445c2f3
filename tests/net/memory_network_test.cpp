#include "shackle/net/memory_network.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace shackle {
namespace {

struct MemoryLinks : testing::Test {
  MemoryNetwork network{7};
  std::unique_ptr<Link> client = network.connect();
  std::unique_ptr<Link> server = network.listen()->accept();

  void send_numbers(Channel channel, int count) const {
    for (int number = 0; number < count; ++number)
      client->send(channel, Bytes{static_cast<std::uint8_t>(number)});
  }
  Bytes received() const {
    Bytes numbers;
    while (const auto packet = server->receive()) numbers.push_back(packet->bytes[0]);
    return numbers;
  }
};

TEST_F(MemoryLinks, PacketsTakeTheDelay) {
  network.set_conditions({.delay_seconds = 0.1});
  send_numbers(Channel::unreliable, 2);
  network.advance(0.09);
  EXPECT_THAT(received(), testing::IsEmpty());
  network.advance(0.02);
  EXPECT_THAT(received(), testing::ElementsAre(0, 1));
}

TEST_F(MemoryLinks, UnreliablePacketsAreLostAndOvertaken) {
  network.set_conditions({.delay_seconds = 0.1, .jitter_seconds = 0.05, .loss = 0.25F});
  send_numbers(Channel::unreliable, 200);
  network.advance(1);
  const Bytes numbers = received();
  EXPECT_NEAR(static_cast<double>(numbers.size()), 150, 20);
  EXPECT_FALSE(std::ranges::is_sorted(numbers));
}

TEST_F(MemoryLinks, OnlyUnreliablePacketsAreDuplicatedAndHeldBack) {
  network.set_conditions({.duplication = 0.25F, .reordering = 0.25F});
  send_numbers(Channel::unreliable, 200);
  network.advance(1);
  const Bytes numbers = received();
  EXPECT_NEAR(static_cast<double>(numbers.size()), 250, 20);
  EXPECT_FALSE(std::ranges::is_sorted(numbers));

  send_numbers(Channel::reliable, 200);
  EXPECT_EQ(received().size(), 200U);
}

TEST_F(MemoryLinks, ReliablePacketsAllArriveInOrderBeforeTheLinkCloses) {
  network.set_conditions({.delay_seconds = 0.1, .jitter_seconds = 0.05, .loss = 0.25F});
  send_numbers(Channel::reliable, 200);
  client.reset();
  network.advance(0.12);
  EXPECT_FALSE(server->why_closed());
  network.advance(5);
  const Bytes numbers = received();
  EXPECT_EQ(numbers.size(), 200U);
  EXPECT_TRUE(std::ranges::is_sorted(numbers));
  EXPECT_TRUE(server->why_closed());
}

TEST_F(MemoryLinks, OverflowDropsUnreliablePacketsAndClosesForAReliableOne) {
  send_numbers(Channel::unreliable, max_waiting_packets + 10);
  EXPECT_FALSE(client->why_closed());
  send_numbers(Channel::reliable, 1);
  EXPECT_TRUE(client->why_closed());
  EXPECT_EQ(received().size(), max_waiting_packets);
}

}  // namespace
}  // namespace shackle
