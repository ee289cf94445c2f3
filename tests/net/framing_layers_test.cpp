#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/net/memory_network.hpp"
#include "shackle/net/packed_link.hpp"
#include "shackle/net/socket_frames.hpp"

namespace shackle {
namespace {

TEST(SocketFrames, AMessageIsItsChannelAndThenItsPacket) {
  EXPECT_EQ(socket_message(Channel::reliable, Bytes{7}), (Bytes{0, 7}));
  const std::optional<Packet> packet = read_socket_message(Bytes{1, 8, 9});
  ASSERT_TRUE(packet);
  EXPECT_EQ(packet->channel, Channel::unreliable);
  EXPECT_EQ(packet->bytes, (Bytes{8, 9}));

  EXPECT_FALSE(read_socket_message({}));
  EXPECT_FALSE(read_socket_message(Bytes{2, 7}));
  EXPECT_TRUE(read_socket_message(socket_message(Channel::unreliable, Bytes(max_carried_datagram_bytes))));
  EXPECT_FALSE(
      read_socket_message(socket_message(Channel::unreliable, Bytes(max_carried_datagram_bytes + 1))));
}

struct PackedLinks : testing::Test {
  static constexpr std::size_t longest = 50'000;
  MemoryNetwork network;
  std::unique_ptr<Listener> listener = network.listen();
  std::unique_ptr<Link> packed = packed_link(network.connect(), longest);
  std::unique_ptr<Link> bare = listener->accept();

  std::optional<Packet> next_at(Link& link) {
    network.advance(1);
    return link.receive();
  }
};

TEST_F(PackedLinks, ShrinkLargeMessagesAndLeaveDatagramsAlone) {
  const Bytes level(longest, 7);
  packed->send(Channel::reliable, level);
  const Bytes frame = next_at(*bare).value().bytes;
  EXPECT_LT(frame.size(), 1000U);
  bare->send(Channel::reliable, frame);
  EXPECT_EQ(next_at(*packed).value().bytes, level);

  packed->send(Channel::unreliable, Bytes{9});
  EXPECT_EQ(next_at(*bare).value().bytes, Bytes{9});
  bare->send(Channel::unreliable, Bytes{9});
  EXPECT_EQ(next_at(*packed).value().bytes, Bytes{9});
}

TEST_F(PackedLinks, CloseOnAMessageThatUnpacksToTooMuch) {
  bare->send(Channel::reliable, pack(Bytes(longest + 1)));
  EXPECT_FALSE(next_at(*packed));
  EXPECT_THAT(packed->why_closed().value_or("open"), testing::HasSubstr("sent too much"));
  EXPECT_FALSE(next_at(*bare));
  EXPECT_TRUE(bare->why_closed());
}

}  // namespace
}  // namespace shackle
