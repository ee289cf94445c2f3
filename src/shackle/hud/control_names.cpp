#include "shackle/hud/control_names.hpp"

namespace shackle::hud {

input::ControlNames control_names(const ui::Words& words) {
  input::ControlNames called;
  called.unbound = words("controls.unbound");
  for (const input::Control control : input::all<input::Control>()) {
    const std::string& row = words.among("controls.name", control);
    if (row != ui::Words::missing) called.of[control] = row;
  }
  return called;
}

}  // namespace shackle::hud
