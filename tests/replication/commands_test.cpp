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
  EXPECT_EQ(queue.take(2), Command{});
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
