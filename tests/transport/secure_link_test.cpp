#include "shackle/transport/secure_link.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/net/memory_network.hpp"
#include "shackle/transport/handshake.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

/// A secure client and server, between which the test carries each packet.
struct SecureLinks : testing::Test {
  Identity identity = Identity::generate();
  MemoryNetwork near;
  MemoryNetwork far;
  Status verdict = Done{};
  std::unique_ptr<Link> client = secure_link(near.connect(), [this](const PublicKey& key) {
    EXPECT_EQ(key, identity.public_key());
    return verdict;
  });
  std::unique_ptr<Link> client_side = near.listen()->accept();
  std::unique_ptr<Link> server_side = far.connect();
  std::unique_ptr<Link> server = secure_listener(far.listen(), identity)->accept();

  std::optional<Packet> to_server(const Packet& packet) const {
    server_side->send(packet.channel, packet.bytes);
    return server->receive();
  }
  std::optional<Packet> to_client(const Packet& packet) const {
    client_side->send(packet.channel, packet.bytes);
    return client->receive();
  }
  Packet sealed(Channel channel, const Bytes& bytes) const {
    client->send(channel, bytes);
    return client_side->receive().value();
  }
  void shake_hands() const {
    to_server(client_side->receive().value());
    to_client(server_side->receive().value());
  }
};

TEST_F(SecureLinks, HideWhatTheyCarryAtASmallCost) {
  shake_hands();
  const Bytes message(max_datagram_bytes, 'a');
  const Packet first = sealed(Channel::unreliable, message);
  EXPECT_EQ(first.bytes.size(), message.size() + seal_bytes);
  EXPECT_LT(std::ranges::count(first.bytes, 'a'), 40);
  EXPECT_EQ(to_server(first).value().bytes, message);

  const Bytes level(300'000, 7);
  server->send(Channel::reliable, level);
  const Packet packed = server_side->receive().value();
  EXPECT_LT(packed.bytes.size(), level.size() / 100);
  EXPECT_EQ(to_client(packed).value().bytes, level);
}

TEST_F(SecureLinks, NoFlippedBitCutOrResendChangesAnything) {
  shake_hands();
  for (const Channel channel : {Channel::reliable, Channel::unreliable}) {
    const Packet packet = sealed(channel, {1, 2, 3});
    for (std::size_t bit = 0; bit < packet.bytes.size() * 8; ++bit) {
      Packet damaged = packet;
      damaged.bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
      ASSERT_FALSE(to_server(damaged)) << bit;
      damaged.bytes.resize(bit / 8);
      ASSERT_FALSE(to_server(damaged)) << bit;
    }
    EXPECT_EQ(to_server(packet).value().bytes, (Bytes{1, 2, 3}));
    EXPECT_FALSE(to_server(packet));
    EXPECT_EQ(to_server(sealed(channel, {4})).value().bytes, Bytes{4});
  }
  EXPECT_FALSE(server->why_closed());
}

TEST_F(SecureLinks, APacketIsGoodForOneChannelAndOneDirection) {
  shake_hands();
  const Packet packet = sealed(Channel::unreliable, {0, 1});
  EXPECT_FALSE(to_client(packet));
  EXPECT_FALSE(to_server({Channel::reliable, packet.bytes}));
  EXPECT_TRUE(to_server(packet));
}

TEST_F(SecureLinks, ARecordedConnectionCannotBePlayedAgain) {
  const Packet offer = client_side->receive().value();
  to_server(offer);
  to_client(server_side->receive().value());
  const Packet hello = sealed(Channel::reliable, {1});
  server_side = far.connect();
  server = secure_listener(far.listen(), identity)->accept();
  to_server(offer);
  EXPECT_FALSE(to_server(hello));
}

TEST_F(SecureLinks, AMissingReliableMessageOrALargeOneClosesTheLink) {
  shake_hands();
  server->send(Channel::reliable, Bytes{1});
  server->send(Channel::reliable, Bytes{2});
  ASSERT_TRUE(server_side->receive());
  EXPECT_FALSE(to_server(sealed(Channel::reliable, Bytes(100'000))));
  EXPECT_THAT(server->why_closed().value(), testing::HasSubstr("too much"));
  EXPECT_FALSE(to_client(server_side->receive().value()));
  EXPECT_THAT(client->why_closed().value(), testing::HasSubstr("interfered"));
}

TEST_F(SecureLinks, NothingIsSentToAServerThatIsNotTrusted) {
  verdict = Error{"not that one"};
  client->send(Channel::reliable, Bytes{1});
  client->send(Channel::unreliable, Bytes{2});
  shake_hands();
  EXPECT_EQ(client->why_closed(), "not that one");
  EXPECT_FALSE(client_side->receive());
}

TEST(Handshake, AnyChangeToEitherMessageIsNoticed) {
  const Identity identity = Identity::generate();
  const KeyOffer offer;
  const Bytes answer = answer_offer(offer.message(), identity).message;
  ASSERT_TRUE(offer.conclude(answer));
  EXPECT_FALSE(KeyOffer{}.conclude(answer));
  const auto flipped = [](Bytes bytes, std::size_t index) {
    bytes[index] ^= static_cast<std::uint8_t>(1U << index % 8);
    return bytes;
  };
  for (std::size_t index = 0; index < answer.size(); ++index) {
    EXPECT_FALSE(offer.conclude(flipped(answer, index))) << index;
    EXPECT_FALSE(offer.conclude(ByteSpan{answer}.first(index))) << index;
  }
  for (std::size_t index = 0; index < offer.message().size(); ++index) {
    EXPECT_FALSE(offer.conclude(answer_offer(flipped(offer.message(), index), identity).message)) << index;
    EXPECT_FALSE(answer_offer(ByteSpan{offer.message()}.first(index), identity).keys) << index;
  }
}

TEST(Handshake, BothEndsNameBothVersions) {
  const KeyOffer offer{transport_version + 1};
  const Answer answer = answer_offer(offer.message(), Identity::generate());
  const std::string why =
      fmt::format("the server speaks transport protocol {} and the game speaks {}: update the server",
                  transport_version, transport_version + 1);
  EXPECT_EQ(test::error_of(answer.keys), why);
  EXPECT_EQ(test::error_of(offer.conclude(answer.message)), why);
}

TEST(Cipher, OvertakenPacketsOpenOnceWithinTheWindow) {
  Sealer sealer{CipherKey{}};
  Opener opener{CipherKey{}};
  std::vector<Bytes> packets;
  while (packets.size() <= ReplayWindow::size) packets.push_back(sealer.seal(Bytes{1}));
  for (std::size_t index = ReplayWindow::size; index > 0; --index) {
    EXPECT_EQ(opener.open(packets[index]).value().count, index);
    EXPECT_FALSE(opener.open(packets[index]));
  }
  EXPECT_FALSE(opener.open(packets[0]));
}

TEST(Cipher, TheCountOnTheWireWrapsAndTheNonceDoesNot) {
  Sealer sealer{CipherKey{}};
  Opener opener{CipherKey{}};
  const Bytes first = sealer.seal(Bytes{1});
  for (std::uint64_t count = 1; count < 66'000; ++count) {
    const Bytes packet = sealer.seal(Bytes{1});
    if (count == 65'536) {
      EXPECT_NE(packet, first);
      EXPECT_FALSE(opener.open(first));
    }
    // A very long run of losses.
    if (count > 100 && count < 65'000) continue;
    ASSERT_EQ(opener.open(packet).value().count, count);
  }
}

TEST(ReplayWindow, CountsOnPastThirtyTwoBits) {
  ReplayWindow window;
  const std::uint64_t start = (std::uint64_t{1} << 32) - 5;
  window.take(start);
  for (std::uint64_t count = start + 1; count < start + 10; ++count) {
    ASSERT_EQ(window.expand(static_cast<std::uint16_t>(count)), count);
    window.take(count);
    EXPECT_FALSE(window.is_fresh(start));
  }
}

}  // namespace
}  // namespace shackle
