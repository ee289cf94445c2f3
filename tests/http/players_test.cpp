// Real clients in a real server's room, by each way in.

#include <deque>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "http/loopback.hpp"
#include "shackle/http/connect.hpp"
#include "shackle/http/listen.hpp"
#include "shackle/net/message_sizes.hpp"
#include "shackle/net/packed_link.hpp"
#include "shackle/net/socket_frames.hpp"
#include "shackle/transport/udp.hpp"
#include "support/online.hpp"

namespace shackle::http {
namespace {

using test::any_port;
using test::error_of;
using test::eventually;
using test::must;
using test::Person;
using testing::HasSubstr;

struct Players : testing::Test {
  test::TempFolder folder;
  test::Director director;
  std::optional<Server> server;
  std::deque<Person> people;

  Address host(const Address& address = any_port, const WebSettings& web = {}) {
    Listening listening = must(listen_for_players(address, Identity::generate(), web));
    server.emplace(test::yard_game(director, {"match.players=3", "match.drop_in=true"}),
                   RoomSettings{.lobby_seconds = 0.1F}, std::move(listening.listener));
    return listening.address;
  }
  Person& join(std::unique_ptr<Link> link, const std::string& name = "Wilhelmina") {
    return people.emplace_back(std::move(link), Hello{.names = {name}});
  }
  bool run_until(const std::function<bool()>& done) {
    return eventually([&] {
      for (Person& person : people) person.advance(tick_seconds);
      if (server) server->advance(tick_seconds);
      return done();
    });
  }
  /// Whether the server moves a character as this person says.
  bool plays(Person& person) {
    if (!run_until([&] { return person.client->view() != nullptr; })) return false;
    const std::size_t seat = person.view().self.index();
    const auto depth = [&] { return server->match()->world().characters[seat].mover.position.z; };
    const float start = depth();
    person.commands[0].move = {0, 1};
    return run_until([&] { return depth() < start - 1; });
  }
  std::string why_closed(std::unique_ptr<Link> link) {
    const Client& client = *join(std::move(link)).client;
    run_until([&] { return client.phase() == ClientPhase::closed; });
    return client.why_closed();
  }
};

TEST_F(Players, MeetInOneRoomByEveryWayAndAreToldWhenItShutsDown) {
  const Address address = host();
  join(must(connect_to_server({address}, nullptr, {.head_start_seconds = 600})), "Udp");
  join(must(connect_to_server({.address = address, .tcp_only = true}, nullptr)), "Tcp");
  join(packed_link(must(tcp_dialler({address}, plain_subprotocol))(), longest_to_client), "Browser");
  for (Person& person : people) ASSERT_TRUE(plays(person));
  for (const Person& person : people) {
    EXPECT_THAT(person.names(), testing::UnorderedElementsAre("Udp", "Tcp", "Browser"));
    EXPECT_GT(person.client->stats().traffic.bytes_received, 1000U);
    EXPECT_GT(person.client->stats().traffic.bytes_sent, 100U);
  }

  server->dismiss_everyone("closing time");
  server.reset();
  for (const Person& person : people) {
    run_until([&] { return person.client->phase() == ClientPhase::closed; });
    EXPECT_EQ(person.client->why_closed(), "closing time");
  }
}

TEST_F(Players, TheGameFallsBackToTcpThroughATunnelWhichCanReadNothing) {
  test::Tunnel tunnel{host()};
  const UdpListener swallows_datagrams = must(listen_udp(tunnel.address()));
  ASSERT_TRUE(
      plays(join(must(connect_to_server({tunnel.address()}, nullptr, {.head_start_seconds = 0.02})))));
  const std::string overheard = tunnel.overheard();
  EXPECT_THAT(overheard, HasSubstr(sealed_subprotocol));
  EXPECT_EQ(overheard.find("Wilhelmina"), std::string::npos);
}

TEST_F(Players, ALinkLeadsThroughTlsAndAPrefixAndItsKeyIsChecked) {
  const Address address =
      host(any_port, {.tls = test::make_certificate(folder, "server"), .path_prefix = "/play"});
  const ServerAddress link =
      must(parse_server_address(fmt::format("https://{}/play/?room=ABCDE", address.text())));
  const auto trust = std::make_shared<ServerTrust>(link, folder.path() / "known.toml");
  ASSERT_TRUE(trust->check(Identity::generate().public_key()));
  EXPECT_THAT(why_closed(must(connect_to_server(link, trust))), HasSubstr("/play/ has changed"));
  ASSERT_TRUE(trust->accept_change());
  EXPECT_TRUE(plays(join(must(connect_to_server(link, trust)))));

  EXPECT_THAT(why_closed(must(connect_to_server({address, "/other/", true, true}, nullptr))),
              HasSubstr("HTTP status 404"));
}

TEST_F(Players, AnIpv6AddressIsPlayedOverTcp) {
  if (!listen_tcp({"::1", 0}, {})) GTEST_SKIP() << "this machine has no ::1";
  for (const char* bound : {"::1", "0.0.0.0"}) {
    const std::string address = fmt::format("[::1]:{}", host({bound, 0}).port);
    EXPECT_TRUE(plays(join(must(connect_to_server(must(parse_server_address(address)), nullptr))))) << bound;
    people.clear();
  }
}

TEST_F(Players, AServerThatDoesNotAnswerIsReported) {
  Listening hung = must(listen_for_players(any_port, Identity::generate()));
  const ServerAddress by_tcp{.address = hung.address, .tcp_only = true};
  EXPECT_THAT(why_closed(must(connect_to_server(by_tcp, nullptr, {.answer_seconds = 0.05}))),
              HasSubstr("no answer from " + hung.address.text() + " by TCP"));
  hung.listener.reset();

  const UdpListener swallows_datagrams = must(listen_udp(hung.address));
  const auto link = fallback_link("there", must(connect_udp(hung.address, {.connect_seconds = 0.1})),
                                  must(tcp_dialler(by_tcp, sealed_subprotocol)));
  ASSERT_TRUE(eventually([&] { return !link->receive() && link->why_closed(); }));
  EXPECT_THAT(*link->why_closed(), HasSubstr("by TCP (Connection refused), and no answer by UDP"));
}

TEST(Listening, ABusyPortIsNamedWithItsProtocol) {
  const Listening first = must(listen_for_players(any_port, Identity::generate()));
  EXPECT_THAT(error_of(listen_for_players(first.address, Identity::generate())),
              HasSubstr("TCP on " + first.address.text() + ": the port is in use"));
  const UdpListener udp = must(listen_udp(must(listen_tcp(any_port, {}))->address()));
  EXPECT_THAT(error_of(listen_for_players(udp.address, Identity::generate())),
              HasSubstr("UDP on " + udp.address.text() + ": the port is in use"));
}

}  // namespace
}  // namespace shackle::http
