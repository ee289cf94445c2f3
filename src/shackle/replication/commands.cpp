#include "shackle/replication/commands.hpp"

namespace shackle {
namespace {

Command blank_command() {
  Command command;
  quantise(command);
  return command;
}

bool has_request(const Command& command) { return !std::holds_alternative<Nothing>(command.request); }

}  // namespace

Bytes encode_commands(const CommandPacket& packet) {
  BitWriter writer;
  write_value(writer, packet);
  writer.write_varying(packet.ticks.size());
  const Command blank = blank_command();
  for (std::size_t index = 0; index < packet.ticks.size(); ++index) {
    for (std::size_t seat = 0; seat < packet.ticks[index].size(); ++seat) {
      write_delta(writer, packet.ticks[index][seat], index == 0 ? blank : packet.ticks[index - 1][seat]);
    }
  }
  return writer.bytes();
}

std::optional<CommandPacket> decode_commands(ByteSpan datagram, std::size_t seats) {
  BitReader reader{datagram};
  CommandPacket packet;
  read_value(reader, packet);
  packet.ticks.resize(wire::read_count(reader, max_commands_per_packet / seats));
  SeatCommands running;
  for (std::size_t seat = 0; seat < seats; ++seat) running.push_back(blank_command());
  for (SeatCommands& commands : packet.ticks) {
    for (Command& command : running) read_delta(reader, command);
    commands = running;
  }
  if (reader.failed() || reader.bits_left() >= 8) return std::nullopt;
  return packet;
}

Command idle_command(const Character& character) {
  Command command;
  command.yaw = character.yaw;
  command.pitch = character.pitch;
  quantise(command);
  return command;
}

void CommandQueue::add(Tick tick, const Command& command, Tick now) {
  if (tick < now - longest_repeat_ticks || tick >= now + max_ticks_ahead) return;
  Slot& slot = slot_of(tick);
  if (slot.tick == tick) return;
  slot = {tick, command};
  if (tick < now) add_late(tick, command);
}

void CommandQueue::add_late(Tick tick, const Command& command) {
  if (has_request(command) && !late_requests_.full()) late_requests_.push_back(command.request);
  // A later command has already said what became of the buttons.
  if (tick < newest_tick_) return;
  const Buttons pressed = command.buttons.pressed_since(newest_buttons_);
  late_presses_.bits |= pressed.bits;
  if (pressed.has(Button::use)) late_target_ = command.target;
  newest_buttons_ = command.buttons;
  newest_tick_ = tick;
}

Command CommandQueue::take(Tick tick) {
  if (const Slot& slot = slot_of(tick); slot.tick == tick) {
    last_ = slot.command;
    last_tick_ = newest_tick_ = tick;
    newest_buttons_ = last_.buttons;
  } else if (tick - last_tick_ > longest_repeat_ticks) {
    last_.move = Vec2{0};
    last_.buttons = {};
  }
  Command command = last_;
  last_.request = Nothing{};

  if (late_presses_.has(Button::use)) command.target = late_target_;
  command.buttons.bits |= std::exchange(late_presses_, {}).bits;
  if (!has_request(command) && !late_requests_.empty()) {
    command.request = late_requests_[0];
    late_requests_.erase(0);
  }
  return command;
}

}  // namespace shackle
