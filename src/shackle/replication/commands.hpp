#pragma once

// Commands on their way from a client to the tick that they name.

#include <array>

#include "shackle/replication/checks.hpp"
#include "shackle/replication/delta_stream.hpp"

namespace shackle {

/// How far past the server's tick a command may be, and so how far a client may predict.
inline constexpr Tick max_ticks_ahead = 120;
/// Of all seats together: this many fit a datagram whatever they hold.
inline constexpr std::size_t max_commands_per_packet = 40;

/// One for each of a client's seats.
using SeatCommands = FixedVector<Command, max_local_seats>;

/// The datagram that a client sends. It repeats earlier commands, so that a lost one rarely matters.
struct CommandPacket {
  MatchNumber match = 0;
  Tick stamp = 0;  ///< The client's local time, which the server only measures against its own.
  Acks acks;
  Tick first_tick = 0;
  std::vector<SeatCommands> ticks;  ///< Quantised, from `first_tick` on.

  /// All but the commands, each of which goes as a difference from the one before.
  static void fields(auto& field) {
    field("match", &CommandPacket::match);
    field("stamp", &CommandPacket::stamp, tick_limits);
    field("acks", &CommandPacket::acks);
    field("first_tick", &CommandPacket::first_tick, tick_limits);
  }
};

Bytes encode_commands(const CommandPacket& packet);
/// None if it is damaged. Ids in commands are the simulation's to check.
std::optional<CommandPacket> decode_commands(ByteSpan datagram, std::size_t seats);

/// Does nothing, and keeps looking the same way. Both ends assume it until a player's commands start.
Command idle_command(const Character& character);

/// One seat's commands on the server. It gives out exactly one a tick, however many or few arrive.
class CommandQueue {
 public:
  /// A missing command repeats the last one for this long. After that the player stands still.
  static constexpr Tick longest_repeat_ticks = 30;

  explicit CommandQueue(const Command& first) : last_(first) {}

  /// `now` is the next tick to run. The first command for a tick stands. A late one adds only its buttons and
  /// its request to those to come, and one that is too late or too early is dropped.
  void add(Tick tick, const Command& command, Tick now);
  /// Call once for each tick, in order. Each press comes out once, after a tick with its button released.
  Command take(Tick tick);

 private:
  struct Slot {
    Tick tick = -1;
    Command command;
  };

  struct Press {
    Button button{};
    Target target;
  };

  Slot& slot_of(Tick tick) { return slots_[static_cast<std::size_t>(tick) % slots_.size()]; }
  /// Those of the first command that has come for a tick from `first` towards `end`, which is left out.
  std::optional<Buttons> first_buttons(Tick first, Tick end);
  void add_late(Tick tick, const Command& command, Tick now);
  void owe(Buttons pressed, const Target& target);
  void give_presses(Command& command);

  std::array<Slot, max_ticks_ahead + longest_repeat_ticks> slots_{};
  Command last_;  ///< The newest that came in time, with the buttons and target of any newer late one.
  Tick last_tick_ = -1;
  Buttons expired_buttons_;  ///< Of the newest command that is too old for `slots_`.
  Buttons given_buttons_;
  FixedVector<Press, 16> owed_presses_;    ///< Oldest first. Further ones are dropped.
  FixedVector<Request, 4> late_requests_;  ///< Further ones are dropped.
};

}  // namespace shackle
