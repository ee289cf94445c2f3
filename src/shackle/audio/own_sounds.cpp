#include "shackle/audio/own_sounds.hpp"

namespace shackle::audio {
namespace {

bool fires_dry(const Character& before, const Character& now, const Tables& tables) {
  if (!now.on_foot() || !now.held.pressed_since(before.held).has(Button::fire)) return false;
  // The press that spends the last round was a shot.
  return weapon_in_hand(now, tables) != nullptr && now.inventory.in_hand().amount == 0 &&
         before.inventory.in_hand() == now.inventory.in_hand();
}

bool lands_hard(const Character& before, const Character& now, const Tables& tables) {
  const float fallen_metres = square(std::min(before.mover.velocity.y, 0.0F)) / (2 * tables.movement.gravity);
  return before.mover.move == Move::air && now.mover.move != Move::air &&
         fallen_metres > tables.movement.safe_fall_metres;
}

}  // namespace

void play_own(const Earshot& earshot, const Character& before, const Character& now) {
  if (fires_dry(before, now, earshot.view.tables())) earshot.mixer.play(earshot.sound(Effect::dry_fire));
  if (lands_hard(before, now, earshot.view.tables())) earshot.mixer.play(earshot.sound(Effect::hard_landing));
}

}  // namespace shackle::audio
