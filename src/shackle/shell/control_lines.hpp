#pragma once

// What each game's controls do, for the controls page and the loading page.

#include <span>

#include "shackle/input/bindings.hpp"
#include "shackle/ui/words.hpp"

namespace shackle::shell {

/// What a line shows in place of one binding.
enum class Gesture : std::uint8_t { press, move, look };

struct ControlLine {
  std::string_view purpose;  ///< A key of the words.
  input::Action action = input::Action::forward;
  /// Whose gamepad button the game gives it, when the player has bound it none.
  std::optional<input::Action> lender{};
  Gesture gesture = Gesture::press;
};

/// What to press for it, with the player's own bindings. Empty if that kind of device has nothing.
std::string control_label(const ControlLine& line, const input::Labels& labels, const ui::Words& words,
                          bool on_pad);

// Each begins with what a new player needs most.
std::span<const ControlLine> royale_controls();
std::span<const ControlLine> chained_controls();
std::span<const ControlLine> factory_controls();
std::span<const ControlLine> race_controls();
std::span<const ControlLine> course_controls();

}  // namespace shackle::shell
