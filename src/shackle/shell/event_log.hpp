#pragma once

#include <ostream>

#include "shackle/sim/world_view.hpp"

namespace shackle::shell {

/// Writes what this client sees as JSON Lines: the match's events, each change of screen, and now and then
/// the player's own state. Every line is flushed, so another program can follow along.
class EventLog {
 public:
  /// The player's state is also written whenever their way of moving changes.
  static constexpr Tick ticks_between_states = 15;

  /// With no stream it does nothing.
  explicit EventLog(std::ostream* out) : out_(out) {}

  /// Writes a line if it is not the screen of the last call.
  void note_screen(std::string_view screen);
  /// Writes a line if it is not the room of the last call.
  void note_room(std::string_view code, std::string_view address);
  void note_frame(const WorldView& view);

 private:
  void write_state(const WorldView& view, std::span<const std::string> names);

  std::ostream* out_;
  std::string screen_;
  std::string room_;
  Tick tick_ = 0;
  std::optional<Tick> state_tick_;
  Move state_move_ = Move::dead;
};

}  // namespace shackle::shell
