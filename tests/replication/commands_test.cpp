#include "shackle/replication/commands.hpp"

#include <gtest/gtest.h>

#include "shackle/net/link.hpp"

namespace shackle {
namespace {

Command walking(float forward) {
  Command command;
  command.move.y = forward;
  return command;
}

TEST(CommandQueue, RunsOneCommandATickAndTheFirstForATickStands) {
  CommandQueue queue{{}};
  queue.add(1, walking(-1), 0);
  queue.add(0, walking(1), 0);
  queue.add(0, walking(0.5F), 0);
  EXPECT_EQ(queue.take(0), walking(1));
  EXPECT_EQ(queue.take(1), walking(-1));
}

TEST(CommandQueue, AMissingCommandRepeatsTheMovementButNotTheRequestAndNotForEver) {
  CommandQueue queue{{}};
  Command command = walking(1);
  command.request = SelectWeapon{1};
  queue.add(0, command, 0);
  EXPECT_EQ(queue.take(0), command);
  for (Tick tick = 1; tick <= CommandQueue::longest_repeat_ticks; ++tick)
    EXPECT_EQ(queue.take(tick), walking(1));
  EXPECT_EQ(queue.take(CommandQueue::longest_repeat_ticks + 1), walking(0));
}

TEST(CommandQueue, ALateCommandAddsOnlyItsPressesAndRequestAndOnlyOnce) {
  CommandQueue queue{{}};
  queue.take(0);
  Command late = walking(1);
  late.buttons.set(Button::use);
  late.target = DoorId{3};
  late.request = SelectWeapon{1};
  queue.add(0, late, 1);
  Command expected = late;
  expected.move = Vec2{0};
  EXPECT_EQ(queue.take(1), expected);
  queue.add(0, late, 2);
  expected.request = Nothing{};
  EXPECT_EQ(queue.take(2), expected);
}

/// A queue, and the doors that the simulation would move by what it gives out.
struct Presses : testing::Test {
  CommandQueue queue{{}};
  Tick now = 0;
  Buttons held;
  std::vector<Target> used;

  void hold(Tick tick, std::size_t door) {
    Command command;
    command.buttons.set(Button::use);
    command.target = DoorId{door};
    queue.add(tick, command, now);
  }
  void release(Tick tick) { queue.add(tick, {}, now); }
  void run_to(Tick end) {
    for (; now < end; ++now) {
      const Command command = queue.take(now);
      if (command.buttons.pressed_since(held).has(Button::use)) used.push_back(command.target);
      held = command.buttons;
    }
  }
};

TEST_F(Presses, ALateOneThatIsHeldAcrossAGapActsOnce) {
  run_to(1);
  hold(0, 1);
  hold(3, 1);
  run_to(5);
  EXPECT_EQ(used, (std::vector<Target>{DoorId{1}}));
}

TEST_F(Presses, ALateReleaseAndPressActsAgain) {
  hold(0, 1);
  run_to(3);
  release(1);
  hold(2, 2);
  hold(3, 3);
  run_to(6);
  EXPECT_EQ(used, (std::vector<Target>{DoorId{1}, DoorId{2}}));
}

TEST_F(Presses, SeveralLateOnesEachKeepTheirTarget) {
  run_to(4);
  for (const Tick tick : {0, 2, 4}) {
    hold(tick, static_cast<std::size_t>(tick));
    release(tick + 1);
  }
  run_to(12);
  EXPECT_EQ(used, (std::vector<Target>{DoorId{0}, DoorId{2}, DoorId{4}}));
  EXPECT_EQ(held, Buttons{});
}

TEST_F(Presses, AnOvertakenTapActsOnce) {
  release(3);
  run_to(4);
  hold(2, 1);
  hold(1, 1);
  run_to(9);
  EXPECT_EQ(used, (std::vector<Target>{DoorId{1}}));
}

TEST_F(Presses, OneHeldThroughALongSilenceActsOnce) {
  hold(0, 1);
  run_to(200);
  hold(199, 1);
  hold(200, 1);
  run_to(205);
  EXPECT_EQ(used, (std::vector<Target>{DoorId{1}}));
}

TEST(CommandQueue, ASilentPlayerStopsFiring) {
  CommandQueue queue{{}};
  Command firing;
  firing.buttons.set(Button::fire);
  queue.add(0, firing, 0);
  for (Tick tick = 0; tick <= CommandQueue::longest_repeat_ticks; ++tick) EXPECT_EQ(queue.take(tick), firing);
  EXPECT_EQ(queue.take(CommandQueue::longest_repeat_ticks + 1), Command{});
}

TEST(CommandQueue, ACommandTooFarAheadDisplacesNothing) {
  CommandQueue queue{{}};
  queue.add(0, walking(1), 0);
  for (Tick tick = max_ticks_ahead; tick < 1000; ++tick) queue.add(tick, walking(-1), 0);
  EXPECT_EQ(queue.take(0), walking(1));
}

TEST(CommandPacket, TheFullestOneFitsADatagramAndComesBackTheSame) {
  CommandPacket packet{3, 77, {9, 5}, 1000, {}};
  for (std::size_t tick = 0; tick < max_commands_per_packet / max_local_seats; ++tick) {
    const float sign = tick % 2 == 0 ? 1 : -1;
    Command command{Vec2{sign},
                    180 * sign,
                    89 * sign,
                    {static_cast<std::uint16_t>(tick + 1)},
                    ItemHandle{static_cast<std::uint16_t>(tick), 1},
                    DropItem{{ItemId{1000 + tick}, 1}, 1}};
    quantise(command);
    SeatCommands& commands = packet.ticks.emplace_back();
    while (!commands.full()) commands.push_back(command);
  }
  Bytes bytes = encode_commands(packet);
  EXPECT_LE(bytes.size(), max_datagram_bytes);
  EXPECT_EQ(decode_commands(bytes, max_local_seats)->ticks, packet.ticks);
  bytes.pop_back();
  EXPECT_FALSE(decode_commands(bytes, max_local_seats));
}

}  // namespace
}  // namespace shackle
