#include "shackle/replication/commands.hpp"

namespace shackle {
namespace {

Command blank_command() {
  Command command;
  quantise(command);
  return command;
}

bool has_request(const Command& command) { return !std::holds_alternative<Nothing>(command.request); }

/// `jump` and `use` stay as they were: let go, they would act again when the player's commands resume.
void stand_still(Command& command) {
  command.move = Vec2{0};
  const Buttons held = std::exchange(command.buttons, {});
  for (const Button button : {Button::jump, Button::use}) command.buttons.set(button, held.has(button));
}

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
  if (tick < now) add_late(tick, command, now);
}

std::optional<Buttons> CommandQueue::first_buttons(Tick first, Tick end) {
  for (Tick tick = first; tick != end; tick += first < end ? 1 : -1) {
    if (tick >= 0 && slot_of(tick).tick == tick) return slot_of(tick).command.buttons;
  }
  return std::nullopt;
}

void CommandQueue::add_late(Tick tick, const Command& command, Tick now) {
  if (has_request(command) && !late_requests_.full()) late_requests_.push_back(command.request);
  const Buttons before = first_buttons(tick - 1, now - longest_repeat_ticks - 1).value_or(expired_buttons_);
  const Buttons pressed = command.buttons.pressed_since(before);
  if (const std::optional<Buttons> after = first_buttons(tick + 1, now)) {
    // It was overtaken, so only a tap, or a break in a hold, has yet to be counted.
    const Buttons counted = after->pressed_since(before);
    owe(pressed.pressed_since(counted), command.target);
    owe(after->pressed_since(command.buttons).pressed_since(counted), last_.target);
    return;
  }
  owe(pressed, command.target);
  last_.buttons = command.buttons;
  last_.target = command.target;
}

void CommandQueue::owe(Buttons pressed, const Target& target) {
  for (std::size_t index = 0; index < count_of<Button> && !owed_presses_.full(); ++index) {
    const auto button = static_cast<Button>(index);
    if (pressed.has(button)) owed_presses_.push_back({button, target});
  }
}

void CommandQueue::give_presses(Command& command) {
  Buttons settled;
  for (std::size_t index = 0; index < owed_presses_.size();) {
    const Press press = owed_presses_[index];
    const bool can_press = !settled.has(press.button) && !given_buttons_.has(press.button);
    // The simulation sees a press only after a release, so a button that is down comes up for a tick first.
    if (!settled.has(press.button)) command.buttons.set(press.button, can_press);
    settled.set(press.button);
    if (can_press) {
      if (press.button == Button::use) command.target = press.target;
      owed_presses_.erase(index);
    } else {
      ++index;
    }
  }
  given_buttons_ = command.buttons;
}

Command CommandQueue::take(Tick tick) {
  if (const Slot& slot = slot_of(tick); slot.tick == tick) {
    owe(slot.command.buttons.pressed_since(last_.buttons), slot.command.target);
    last_ = slot.command;
    last_tick_ = tick;
  }
  const Tick expiring = tick - longest_repeat_ticks;
  expired_buttons_ = first_buttons(expiring, expiring + 1).value_or(expired_buttons_);

  Command command = last_;
  last_.request = Nothing{};
  if (tick - last_tick_ > longest_repeat_ticks) stand_still(command);
  give_presses(command);
  if (!has_request(command) && !late_requests_.empty()) {
    command.request = late_requests_[0];
    late_requests_.erase(0);
  }
  return command;
}

}  // namespace shackle
