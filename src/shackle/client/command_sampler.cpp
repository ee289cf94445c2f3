#include "shackle/client/command_sampler.hpp"

#include <cmath>
#include <utility>

#include "shackle/core/wire.hpp"

namespace shackle {

void CommandSampler::add_frame(const Command& command) {
  const Buttons pressed = command.buttons.pressed_since(latest_.buttons);
  presses_.bits |= pressed.bits;
  if (pressed.has(Button::use)) pressed_target_ = command.target;
  if (!std::holds_alternative<Nothing>(command.request) && !requests_.full())
    requests_.push_back(command.request);
  latest_ = command;
  latest_.request = Nothing{};
  latest_.yaw = std::isfinite(command.yaw) ? wrap_degrees(command.yaw) : 0;
  quantise(latest_);
}

Command CommandSampler::take_tick(float view_delay_ticks) {
  Command command = latest_;
  if (presses_.has(Button::use)) command.target = pressed_target_;
  command.buttons.bits |= std::exchange(presses_, {}).bits;
  if (!requests_.empty()) {
    command.request = requests_[0];
    requests_.erase(0);
  }
  // An unchanged field costs one bit. Between shots it only has to be near, for a press that arrives late.
  const bool attacks = command.buttons.has(Button::fire) || command.buttons.has(Button::melee);
  if (attacks || std::abs(view_delay_ticks - sent_view_delay_) > 1) sent_view_delay_ = view_delay_ticks;
  command.view_delay_ticks = sent_view_delay_;
  quantise(command);
  return command;
}

}  // namespace shackle
