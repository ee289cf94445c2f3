// The port's WebSockets, below the game.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "http/loopback.hpp"
#include "shackle/http/mailbox.hpp"
#include "shackle/net/message_sizes.hpp"
#include "shackle/net/socket_frames.hpp"
#include "support/results.hpp"

namespace shackle::http {
namespace {

using test::any_port;
using test::eventually;
using test::must;
using test::Visitor;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> numbers_unsent_in(Mailbox& mailbox) {
  std::vector<int> numbers;
  while (const std::optional<Bytes> message = mailbox.take_unsent()) numbers.push_back(message->back());
  return numbers;
}

TEST(Mailbox, AStallLeavesOnlyTheNewestDatagramAndKeepsItsOrder) {
  Mailbox mailbox{"peer", {.datagrams_when_stalled = 1, .backlog_bytes = 100'000}};
  const auto send_all = [&] {
    for (std::uint8_t number = 1; number <= 5; ++number)
      mailbox.send(number % 2 == 0 ? Channel::reliable : Channel::unreliable, Bytes{number});
  };
  mailbox.note_stall();
  send_all();
  EXPECT_THAT(numbers_unsent_in(mailbox), ElementsAre(2, 4, 5));
  send_all();
  EXPECT_THAT(numbers_unsent_in(mailbox), ElementsAre(1, 2, 3, 4, 5));

  for (std::uint8_t number = 0; number <= Mailbox::max_unsent_datagrams; ++number)
    mailbox.send(Channel::unreliable, Bytes{number});
  EXPECT_EQ(numbers_unsent_in(mailbox).front(), 1);
}

TEST(Mailbox, AFullInboxDropsDatagramsAndClosesOnAMessageOnceItIsRead) {
  for (const auto& [size, fitting] :
       std::map<std::size_t, std::size_t>{{1, max_waiting_packets}, {1000, 11}}) {
    Mailbox mailbox{"peer", {.inbox_bytes = 10'000}};
    for (std::size_t count = 0; count < fitting + 5; ++count)
      mailbox.deliver({Channel::unreliable, Bytes(size)});
    EXPECT_EQ(mailbox.state(), Mailbox::State::open);
    mailbox.deliver({Channel::reliable, Bytes(size)});
    EXPECT_FALSE(mailbox.why_closed());
    std::size_t received = 0;
    while (mailbox.receive()) ++received;
    EXPECT_EQ(received, fitting);
    EXPECT_EQ(mailbox.why_closed(), "peer sent too much");
  }
}

struct Sockets : testing::Test {
  std::unique_ptr<TcpPort> port;
  std::unique_ptr<Visitor> visitor;
  std::unique_ptr<Link> link;

  std::unique_ptr<Link> next_link(std::string_view subprotocol = plain_subprotocol) const {
    std::unique_ptr<Link> accepted;
    if (!eventually([&] { return (accepted = port->accept(subprotocol)) != nullptr; }))
      throw std::runtime_error{"no link came"};
    return accepted;
  }
  void open(const TcpSettings& settings = {}, WebSettings web = {}, const std::string& fields = {}) {
    visitor.reset();
    port = must(listen_tcp(any_port, std::move(web), settings));
    visitor = std::make_unique<Visitor>(port->address());
    visitor->upgrade(plain_subprotocol, fields);
    link = next_link();
  }
  std::string reason_once_closed() const {
    eventually([&] { return !link->receive() && link->why_closed(); });
    return link->why_closed().value_or("(open)");
  }
};

TEST_F(Sockets, CarryBothChannelsAndCloseWithTheirConnection) {
  open({.silence_seconds = 600});
  visitor->write_frame("\1move");
  std::optional<Packet> packet;
  ASSERT_TRUE(eventually([&] { return (packet = link->receive()).has_value(); }));
  EXPECT_EQ(packet->channel, Channel::unreliable);
  EXPECT_THAT(packet->bytes, ElementsAre('m', 'o', 'v', 'e'));

  link->send(Channel::reliable, Bytes(300'000, 'x'));
  EXPECT_TRUE(visitor->read_message() == '\0' + std::string(300'000, 'x'));
  EXPECT_LT(link->traffic().bytes_sent, 300'000U);
  EXPECT_TRUE(eventually([&] { return !link->receive() && link->traffic().bytes_sent > 300'000; }));
  visitor.reset();
  EXPECT_THAT(reason_once_closed(), HasSubstr("was closed or lost"));
}

TEST_F(Sockets, AStalledReaderGetsEveryMessageButFewStaleSnapshots) {
  open();
  constexpr std::size_t rounds = 250;
  for (std::size_t round = 1; round <= rounds; ++round) {
    link->send(Channel::reliable, Bytes{static_cast<std::uint8_t>(round)});
    link->send(Channel::unreliable, Bytes(max_datagram_bytes, static_cast<std::uint8_t>(round)));
    // So that the network's thread has every chance to fill the kernel.
    std::this_thread::sleep_for(std::chrono::microseconds{200});
  }
  std::size_t messages = 0;
  std::size_t snapshots = 0;
  for (std::size_t newest = 0; newest != rounds;) {
    const std::string message = visitor->read_message().value();
    if (message.empty()) continue;
    const std::size_t round = static_cast<unsigned char>(message.back());
    if (static_cast<Channel>(message[0]) == Channel::reliable) {
      ASSERT_EQ(round, ++messages);
    } else {
      ASSERT_EQ(newest = round, messages);
      ++snapshots;
    }
  }
  // What the reader's own buffer took, and at worst a full queue.
  EXPECT_LE(snapshots, 20 + Mailbox::max_unsent_datagrams);
}

TEST_F(Sockets, AStalledReaderIsDroppedForABacklogOfMessagesButNeverOfSnapshots) {
  open({.max_backlog_bytes = 100'000});
  for (int count = 0; count < 5000; ++count) link->send(Channel::unreliable, Bytes(max_datagram_bytes));
  EXPECT_FALSE(link->why_closed());
  for (int count = 0; count < 300; ++count) link->send(Channel::reliable, Bytes(1000));
  EXPECT_THAT(link->why_closed().value_or("(open)"), HasSubstr("is not keeping up"));
}

TEST(Mailbox, OneMessageLargerThanTheBacklogMayBeFollowedByOthers) {
  Mailbox mailbox{"peer", {.backlog_bytes = 1000}};
  mailbox.send(Channel::reliable, Bytes(5000));
  mailbox.send(Channel::reliable, Bytes{1});
  EXPECT_FALSE(mailbox.why_closed());
  mailbox.take_unsent();
  EXPECT_GT(mailbox.backlog_bytes(), 5000U) << "until the socket has written it";
  mailbox.note_written();
  EXPECT_LT(mailbox.backlog_bytes(), 100U);
}

TEST_F(Sockets, WhatIsNotAPacketClosesTheLink) {
  constexpr std::uint8_t text = 1;
  constexpr std::uint8_t binary = 2;
  for (const auto& [payload, opcode] : std::map<std::string, std::uint8_t>{
           {"\1text", text},
           {"\7no such channel", binary},
           {'\1' + std::string(max_carried_datagram_bytes + 1, 'x'), binary},
           {'\0' + std::string(longest_frame_of(longest_to_server) + 1, 'x'), binary}}) {
    open();
    visitor->write_frame(payload, opcode);
    EXPECT_THAT(reason_once_closed(), HasSubstr("sent too much, or something damaged"));
  }
}

TEST_F(Sockets, AQuietLinkIsSentHeartbeats) {
  open({.heartbeat_seconds = 0.01});
  EXPECT_EQ(visitor->read_message(), "");
  EXPECT_EQ(visitor->read_message(), "");
}

TEST_F(Sockets, OneThatIgnoresPingsIsDroppedAndOneThatAnswersIsKept) {
  port = must(listen_tcp(any_port, {}, {.silence_seconds = 1.5}));
  const auto answering = must(tcp_dialler({port->address()}, sealed_subprotocol))();
  const auto kept = next_link(sealed_subprotocol);
  Visitor deaf{port->address()};
  deaf.upgrade(plain_subprotocol);
  link = next_link();
  EXPECT_THAT(reason_once_closed(), HasSubstr("was closed or lost"));
  kept->send(Channel::reliable, Bytes{1});
  EXPECT_TRUE(eventually([&] { return answering->receive().has_value(); }));
}

TEST_F(Sockets, LastWordsArriveFromAServerThatThenShutsDown) {
  port = must(listen_tcp(any_port, {}, {.linger_seconds = 30}));
  link = must(tcp_dialler({port->address()}, sealed_subprotocol))();
  std::unique_ptr<Link> server = next_link(sealed_subprotocol);
  // Unread input must not turn the close into a reset.
  for (int count = 0; count < 100; ++count) link->send(Channel::reliable, Bytes(1000));
  server->send(Channel::reliable, Bytes(500'000));
  server->send(Channel::reliable, Bytes{4});
  server.reset();
  port.reset();
  Bytes last;
  ASSERT_TRUE(eventually([&] {
    if (std::optional<Packet> packet = link->receive()) last = packet->bytes;
    return link->why_closed().has_value();
  }));
  EXPECT_EQ(last, Bytes{4});
}

TEST_F(Sockets, AStalledReaderHoldsUpNeitherItsPlaceNorAShutdown) {
  open({.silence_seconds = 600, .linger_seconds = 0.05, .max_links = 1});
  EXPECT_EQ(Visitor{port->address()}.upgrade(plain_subprotocol).status, 503);
  link->send(Channel::reliable, Bytes(500'000));
  link.reset();
  ASSERT_TRUE(eventually([&] {
    visitor = std::make_unique<Visitor>(port->address());
    return visitor->upgrade(plain_subprotocol).status == 101;
  }));
  link = next_link();
  link->send(Channel::reliable, Bytes(500'000));
  port.reset();
  EXPECT_TRUE(link->why_closed());
}

TEST_F(Sockets, OnlyATrustedProxyIsBelievedAndOnlyForItsOwnPart) {
  const auto host_seen = [&](std::vector<std::string> proxies, const char* forwarded_for) {
    open({}, {.trusted_proxies = std::move(proxies)}, fmt::format("X-Forwarded-For: {}\r\n", forwarded_for));
    return must(parse_address(link->peer_name())).host;
  };
  EXPECT_EQ(host_seen({}, "192.0.2.7"), "127.0.0.1");
  EXPECT_EQ(host_seen({"127.0.0.1"}, "192.0.2.66, 192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(host_seen({"127.0.0.1", "192.0.2.1"}, "2001:DB8::7\r\nX-Forwarded-For: ::ffff:192.0.2.1"),
            "2001:db8::7");
  EXPECT_EQ(host_seen({"127.0.0.1"}, "192.0.2.66, unknown"), "127.0.0.1");
  EXPECT_THAT(test::error_of(listen_tcp(any_port, {.trusted_proxies = {"proxy"}})),
              HasSubstr("'proxy' is not"));
}

TEST_F(Sockets, OneHouseholdGetsOnlyItsShareOfLinks) {
  open({.max_links_per_address = 1}, {.trusted_proxies = {"127.0.0.1"}},
       "X-Forwarded-For: 2001:db8:0:1::7\r\n");
  const auto status_from = [&](const char* client) {
    return Visitor{port->address()}
        .upgrade(plain_subprotocol, fmt::format("X-Forwarded-For: {}\r\n", client))
        .status;
  };
  EXPECT_EQ(status_from("2001:db8:0:1:a:b:c:d"), 503);
  EXPECT_EQ(status_from("2001:db8:0:2::7"), 101);
  visitor.reset();
  EXPECT_TRUE(eventually([&] { return status_from("2001:db8:0:1::8") == 101; }));
}

}  // namespace
}  // namespace shackle::http
