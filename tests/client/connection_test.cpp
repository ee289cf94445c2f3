#include <chrono>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/replication/protocol.hpp"
#include "shackle/transport/udp.hpp"
#include "support/online.hpp"

namespace shackle {
namespace {

using testing::HasSubstr;

/// A client that has been welcomed by a server which the test plays.
struct FalseServer : testing::Test {
  test::Director director;
  std::shared_ptr<const Game> game = test::yard_game(director, {"match.players=2"});
  MemoryNetwork network;
  Client client{network.connect(), {}, test::yard_rules};
  std::unique_ptr<Link> link = network.listen()->accept();

  void say(const ServerMessage& message) {
    link->send(Channel::reliable, encode_server_message(message));
    client.advance(0.01);
  }
  void welcome(const std::string& name = "yard") { say(Welcome{name, "", game->tables, game->level->level}); }
  void start(ActorId actor = ActorId{0}) {
    welcome();
    MatchStart message;
    message.actors.push_back(actor);
    BitWriter state;
    royale::Rules{}.write_state(state);
    message.news.mode_state = Patch::between({}, state.bytes());
    say(message);
  }
};

TEST_F(FalseServer, AnUnknownGameIsNamed) {
  welcome("chess");
  EXPECT_THAT(client.why_closed(), HasSubstr("does not have: 'chess'"));
}

TEST_F(FalseServer, ItsWordsAndNamesAreMadePrintable) {
  welcome();
  say(RoomStatus{RoomPhase::lobby, {Member{"A\nnn\xFF"}}, 1});
  EXPECT_EQ(client.room().people.at(0).name, "Ann");
  say(Farewell{"go\x1B\r away"});
  EXPECT_EQ(client.why_closed(), "go away");
}

TEST_F(FalseServer, MessagesOutOfOrderCloseTheConnection) {
  say(News{});
  EXPECT_EQ(client.phase(), ClientPhase::closed);
}

TEST_F(FalseServer, ATeamPastTheLastClosesTheConnection) {
  welcome();
  say(RoomStatus{RoomPhase::lobby, {Member{"Ann", 1}}});
  EXPECT_THAT(client.why_closed(), HasSubstr("teams that do not exist"));
}

TEST_F(FalseServer, APingFromNoSeatClosesTheConnection) {
  start();
  say(MapPing{ActorId{2}});
  EXPECT_THAT(client.why_closed(), HasSubstr("does not exist"));
}

TEST_F(FalseServer, OnlyTheLatestChatIsKept) {
  welcome();
  for (std::size_t line = 0; line <= Conversation::max_lines; ++line)
    say(ChatLine{"Ann", ChatScope::all, "\x1B" + std::to_string(line)});
  EXPECT_EQ(client.conversation().lines().size(), Conversation::max_lines);
  EXPECT_EQ(client.conversation().lines().front().text, "1");
}

TEST_F(FalseServer, ASeatPastTheLastClosesTheConnection) {
  start(ActorId{2});
  EXPECT_THAT(client.why_closed(), HasSubstr("seats that do not exist"));
}

TEST_F(FalseServer, NewsOfAnUnknownItemClosesTheConnection) {
  start();
  ASSERT_NE(client.phase(), ClientPhase::closed);
  News news;
  news.cells.push_back({{}, {SeenItem{{}, {Stack{ItemId{999}, 1}}}}});
  say(news);
  EXPECT_THAT(client.why_closed(), HasSubstr("do not exist"));
}

/// Puts a damaged copy ahead of each datagram, in both directions.
class NoisyLink final : public Link {
 public:
  explicit NoisyLink(std::unique_ptr<Link> inner) : inner_(std::move(inner)) {}

  void send(Channel channel, ByteSpan bytes) override {
    if (channel == Channel::unreliable) inner_->send(channel, spoil({bytes.begin(), bytes.end()}));
    inner_->send(channel, bytes);
  }
  std::optional<Packet> receive() override {
    if (held_) return std::exchange(held_, std::nullopt);
    std::optional<Packet> packet = inner_->receive();
    if (!packet || packet->channel == Channel::reliable) return packet;
    held_ = packet;
    return Packet{Channel::unreliable, spoil(packet->bytes)};
  }
  void flush() override {}
  std::optional<std::string> why_closed() const override { return inner_->why_closed(); }
  std::string peer_name() const override { return "noise"; }

 private:
  Bytes spoil(Bytes bytes) {
    // Past the header, a change may be as sound as the truth: only a checksum or a signature could tell.
    constexpr std::size_t header_bytes = 9;
    if (random_.chance(0.3F)) bytes.resize(random_.below(200));
    for (int count = 0; count < 3 && bytes.size() > header_bytes; ++count) {
      const std::size_t index = header_bytes + random_.below(bytes.size() - header_bytes);
      bytes[index] = static_cast<std::uint8_t>(random_.next());
    }
    return bytes;
  }

  std::unique_ptr<Link> inner_;
  Random random_{11};
  std::optional<Packet> held_;
};

TEST(Garbage, DamagedDatagramsHarmNeitherEndNorAnotherPlayer) {
  test::Online online{{"match.players=4"}};
  test::Person& noisy =
      online.people.emplace_back(std::make_unique<NoisyLink>(online.network.connect()), Hello{});
  test::Person& other = online.join();
  noisy.commands[0].move = {1, 1};
  online.run(20, [&] {
    noisy.commands[0].yaw += 3;
    if (const WorldView* view = noisy.client->view()) {
      ASSERT_TRUE(ids_are_valid(view->character, view->tables(), 4));
    }
  });
  EXPECT_GT(noisy.client->stats().bad_snapshots, 100);
  EXPECT_EQ(other.client->stats().bad_snapshots, 0);
  EXPECT_NEAR(other.view().tick, static_cast<float>(online.world().tick), 6);
}

TEST(Loopback, TwoClientsSeeEachOtherMoveAndHearTheServerStop) {
  test::Director director;
  UdpListener listening = test::must(listen_udp({"127.0.0.1", 0}));
  Server server{
      test::yard_game(director, {"match.players=2"}), {.lobby_seconds = 2}, std::move(listening.listener)};
  test::Person ann{test::must(connect_udp(listening.address)), {{"Ann"}}};
  test::Person bob{test::must(connect_udp(listening.address)), {{"Bob"}}};
  const auto run_until = [&](const std::function<bool()>& done) {
    for (int frame = 0; frame < 5000 && !done(); ++frame) {
      ann.advance(tick_seconds);
      bob.advance(tick_seconds);
      server.advance(tick_seconds);
      std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return done();
  };
  ASSERT_TRUE(run_until([&] { return ann.client->view() && bob.client->view(); }));
  ASSERT_TRUE(ann.view().self && bob.view().self);
  EXPECT_EQ(bob.view().players[ann.view().self.index()].name, "Ann");

  ann.commands[0].move = {0, 1};
  bob.commands[0].move = {0, -1};
  EXPECT_TRUE(run_until([&] {
    return bob.view().figure(ann.view().self)->pose.position.z < -3 &&
           ann.view().figure(bob.view().self)->pose.position.z > 3;
  }));

  server.dismiss_everyone("closing time");
  ASSERT_TRUE(run_until([&] { return ann.client->phase() == ClientPhase::closed; }));
  EXPECT_EQ(ann.client->why_closed(), "closing time");
}

}  // namespace
}  // namespace shackle
