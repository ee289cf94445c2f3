// What a modified client can do with its commands, against a real server.

#include <limits>

#include <gtest/gtest.h>

#include "shackle/replication/commands.hpp"
#include "support/online.hpp"

namespace shackle {
namespace {

/// Gives the datagrams to send in place of an honest one.
using Cheat = std::function<std::vector<Bytes>(CommandPacket)>;

class CheatingLink final : public Link {
 public:
  CheatingLink(std::unique_ptr<Link> link, const Cheat& cheat) : link_(std::move(link)), cheat_(&cheat) {}

  void send(Channel channel, ByteSpan bytes) override {
    if (channel == Channel::reliable || !*cheat_) return link_->send(channel, bytes);
    for (const Bytes& datagram : (*cheat_)(decode_commands(bytes, 1).value())) link_->send(channel, datagram);
  }
  void flush() override { link_->flush(); }
  std::optional<Packet> receive() override { return link_->receive(); }
  std::optional<std::string> why_closed() const override { return link_->why_closed(); }
  std::string peer_name() const override { return link_->peer_name(); }

 private:
  std::unique_ptr<Link> link_;
  const Cheat* cheat_;
};

Cheat rewriting(const std::function<void(Command&)>& rewrite) {
  return [rewrite](CommandPacket packet) {
    for (SeatCommands& commands : packet.ticks) rewrite(commands[0]);
    return std::vector<Bytes>{encode_commands(packet)};
  };
}

/// An open field, with a rifleman who may cheat in the first seat, and an honest player in the second.
struct Field {
  Cheat cheat;
  test::Online online{{"match.players=2", "items.rifle.weapon.hip_spread=0", "items.rifle.weapon.recoil_up=0",
                       "items.rifle.weapon.recoil_sideways=0"},
                      {.lobby_seconds = 0.5F},
                      test::Sketch{24}.level};
  test::Person& cheater =
      online.people.emplace_back(std::make_unique<CheatingLink>(online.network.connect(), cheat), Hello{});
  test::Person& other = online.join();

  Field() {
    online.director.next_step = [this](World& world) {
      world.characters[0].mover.position = {0, 0, 10};
      world.characters[1].mover.position = {-8, 0, 0};
      world.characters[1].immortal = true;
      world.characters[0].inventory.issue(online.item("rifle"), world.tables.items);
    };
    online.run(2.5);
  }

  const Character& character(std::size_t seat = 0) const { return online.world().characters[seat]; }
};

TEST(Cheating, TwentyTimesTheCommandsMoveAndFireNoMore) {
  const auto charge = [](bool flood) {
    Field field;
    const Character before = field.character();
    if (flood) {
      field.cheat = [](CommandPacket packet) {
        // The same ticks again and again, and ticks that have yet to come.
        std::vector<Bytes> datagrams;
        for (int copy = 0; copy < 20; ++copy) {
          datagrams.push_back(encode_commands(packet));
          if (copy >= 10) packet.first_tick += static_cast<Tick>(packet.ticks.size());
          for (SeatCommands& commands : packet.ticks) commands[0] = packet.ticks.back()[0];
        }
        return datagrams;
      };
    }
    field.cheater.commands[0].move = {0, 1};
    field.cheater.commands[0].buttons.set(Button::fire);
    field.online.run(2);
    return std::pair{glm::distance(field.character().mover.position, before.mover.position),
                     before.inventory.in_hand().amount - field.character().inventory.in_hand().amount};
  };
  const auto [honest_metres, honest_shots] = charge(false);
  const auto [metres, shots] = charge(true);
  EXPECT_GT(metres, 5);
  EXPECT_GT(shots, 5);
  EXPECT_LE(metres, honest_metres);
  EXPECT_LE(shots, honest_shots);
}

TEST(Cheating, ASilentClientKeepsFalling) {
  Field field;
  field.cheat = [](const CommandPacket&) { return std::vector<Bytes>{}; };
  field.online.director.next_step = [](World& world) {
    for (Character& character : world.characters) character.mover.position.y = 30;
  };
  field.online.run(
      1.5, [&] { ASSERT_EQ(field.character(0).mover.position.y, field.character(1).mover.position.y); });
  EXPECT_LT(field.character().mover.position.y, 15);
}

TEST(Cheating, NumbersThatAreNotNumbersChangeNothing) {
  Field field;
  const Character before = field.character();
  field.cheat = rewriting([](Command& command) {
    command.move.x = command.move.y = command.yaw = command.pitch = command.view_delay_ticks =
        std::numeric_limits<float>::quiet_NaN();
  });
  field.online.run(1);
  EXPECT_EQ(field.character(), before);
}

TEST(Cheating, AbsurdAnglesAndScrambledPacketsStayWithinWhatABodyCanDo) {
  Field field;
  Random random{5};
  const Cheat absurd = rewriting([](Command& command) {
    command.move = Vec2{1e30F, std::numeric_limits<float>::infinity()};
    command.yaw = -1e9F;
    command.pitch = 1e9F;
  });
  const Cheat scrambled = [&](const CommandPacket& packet) {
    std::vector<Bytes> datagrams(20, absurd(packet)[0]);
    for (Bytes& datagram : datagrams) {
      const std::size_t index = random.below(datagram.size());
      datagram[index] = static_cast<std::uint8_t>(random.next());
    }
    return datagrams;
  };
  for (const Cheat& cheat : {absurd, scrambled}) {
    field.cheat = cheat;
    field.online.run(1.5, [&] {
      const Character& character = field.character();
      ASSERT_LE(std::abs(character.yaw), 180);
      ASSERT_LE(std::abs(character.pitch), 89);
      ASSERT_LE(glm::length(flattened(character.mover.velocity)),
                2 * field.online.game->tables.movement.sprint_speed);
    });
  }
  EXPECT_EQ(field.other.client->phase(), ClientPhase::playing);
}

TEST(Cheating, AForgedShotTimeNeitherReachesThePastNorMovesAnHonestAim) {
  constexpr int forged_ticks = 24;
  const auto hits_aiming_back = [](std::size_t ticks) {
    Field field;
    field.cheat = rewriting([](Command& command) { command.view_delay_ticks += forged_ticks; });
    field.other.commands[0].move = {1, 0};
    std::vector<Vec3> seen;
    field.online.run(2.5, [&] {
      const WorldView& view = field.cheater.view();
      seen.push_back(view.figures[1].value().pose.position);
      if (seen.size() < 60) return;
      const Vec3 way = seen[seen.size() - 1 - ticks] + Vec3{0, 1, 0} -
                       eye_position(view.character.mover, view.tables().body);
      Command& command = field.cheater.commands[0];
      command.yaw = yaw_of(way);
      command.pitch = pitch_of(way);
      command.buttons.set(Button::fire);
    });
    return field.cheater.count<HitEvent>();
  };
  EXPECT_EQ(hits_aiming_back(forged_ticks), 0);
  EXPECT_GT(hits_aiming_back(0), 5);
}

}  // namespace
}  // namespace shackle
