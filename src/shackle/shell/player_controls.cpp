#include "shackle/shell/player_controls.hpp"

namespace shackle::shell {
namespace {

using input::Action;

constexpr float steepest_pitch = 89;
constexpr float swing_seconds = 1.2F;
/// More than a hand that rests on the mouse turns by.
constexpr float degrees_that_end_a_swing = 5;

constexpr auto action_buttons = std::to_array<std::pair<Action, Button>>({
    {Action::parkour, Button::parkour},
    {Action::sprint, Button::sprint},
    {Action::jump, Button::jump},
    {Action::crouch, Button::crouch},
    {Action::fire, Button::fire},
    {Action::aim, Button::aim},
    {Action::reload, Button::reload},
    {Action::use, Button::use},
    {Action::melee, Button::melee},
    {Action::dodge, Button::dodge},
});

ItemId choose_grenade(const Inventory& inventory, const Items& items, float Throwable::* effect) {
  for (const Stack& stack : inventory.bag) {
    if (const auto& throwable = items[stack.item].throwable; throwable && (*throwable).*effect > 0)
      return stack.item;
  }
  return {};
}

}  // namespace

ItemId choose_healing(const Character& character, const Tables& tables) {
  ItemId best;
  std::pair<float, float> best_worth{0, 0};
  for (const Stack& stack : character.inventory.bag) {
    const std::optional<Healing>& healing = tables.items[stack.item].healing;
    if (!healing) continue;
    const std::pair worth{std::min(healing->health, healing->up_to - health_as_medium(character, tables)),
                          -healing->seconds};
    if (worth > best_worth) {
      best = stack.item;
      best_worth = worth;
    }
  }
  return best;
}

void PlayerControls::read_frame(const input::Devices& devices, const input::Bindings& bindings,
                                const input::LookSettings& look, Attention attention, const WorldView& view,
                                float seconds, const input::Grips& grips) {
  advance_swing(seconds);
  // A gamepad's stick is busy with the panel.
  const bool walks =
      attention == Attention::playing || (attention == Attention::glancing && !devices.using_pad());
  move_ = walks ? input::movement(bindings, devices) : Vec2{0};
  if (attention != Attention::playing) {
    actions_.cancel_all();
    return;
  }
  actions_.add_frame(bindings, devices, grips);
  const Vec2 turned = input::turn(look, devices, seconds);
  face(yaw_ + turned.x, pitch_ + turned.y);
  if (swing_) swing_->resisted_degrees += std::abs(turned.x);
  for (const Action action : input::all<Action>()) {
    if (input::pressed(bindings, devices, action)) ask_for(action, view);
  }
}

void PlayerControls::advance_swing(float seconds) {
  if (!swing_) return;
  if (swing_->seconds >= swing_seconds || swing_->resisted_degrees > degrees_that_end_a_swing) {
    swing_.reset();
    return;
  }
  swing_->seconds += seconds;
  const float share = glm::smoothstep(0.0F, swing_seconds, swing_->seconds);
  face(mix_degrees(swing_->from_yaw, swing_->to_yaw, share), pitch_);
}

void PlayerControls::ask_for(Action action, const WorldView& view) {
  const Inventory& inventory = view.character.inventory;
  const Items& items = view.tables().items;
  const auto select = [&](std::size_t slot) {
    ask(SelectWeapon{static_cast<std::uint8_t>(slot % weapon_slots)});
  };
  const auto apply = [&](ItemId item) {
    if (item) ask(ApplyItem{item});
  };
  switch (action) {
    case Action::weapon_1:
      select(0);
      break;
    case Action::weapon_2:
      select(1);
      break;
    case Action::next_weapon:
      select(inventory.selected + 1U);
      break;
    case Action::previous_weapon:
      select(inventory.selected + weapon_slots - 1);
      break;
    case Action::throw_frag:
      apply(choose_grenade(inventory, items, &Throwable::blast_damage));
      break;
    case Action::throw_smoke:
      apply(choose_grenade(inventory, items, &Throwable::smoke_radius));
      break;
    case Action::heal:
      apply(choose_healing(view.character, view.tables()));
      break;
    default:
      break;
  }
}

void PlayerControls::ask(const Request& request) {
  if (requests_.size() < most_waiting_requests) requests_.push_back(request);
}

void PlayerControls::face(float yaw, float pitch) {
  yaw_ = wrap_degrees(yaw);
  pitch_ = std::clamp(pitch, -steepest_pitch, steepest_pitch);
}

Command PlayerControls::take_command() {
  Command command;
  command.move = move_;
  command.yaw = yaw_;
  command.pitch = pitch_;
  const input::ActionSet actions = actions_.take();
  for (const auto& [action, button] : action_buttons) command.buttons.set(button, actions[action]);
  if (!requests_.empty()) {
    command.request = requests_.front();
    requests_.pop_front();
  }
  return command;
}

}  // namespace shackle::shell
