#include "shackle/bots/fighter.hpp"

#include "shackle/bots/gear.hpp"
#include "shackle/bots/scramble.hpp"

namespace shackle {
namespace {

constexpr float on_target_degrees = 4;
constexpr float hip_fire_metres = 9;
constexpr float all_round_metres = 20;
constexpr float kneeling_metres = 25;
constexpr float crowded_metres = 4;
constexpr float step_done_metres = 0.4F;
// A finger cannot click as fast as a pistol cycles.
constexpr Tick click_ticks = 8;

bool can_reload(Stack weapon, const Situation& at) {
  if (!weapon) return false;
  const Weapon& kind = *at.tables.items[weapon.item].weapon;
  return weapon.amount < kind.magazine && at.self.inventory.count(kind.ammo_item) > 0;
}

}  // namespace

void Fighter::attack(const Situation& at, const Contact& enemy, Controls& controls) {
  controls.buttons.set(Button::sprint, false);
  const Inventory& inventory = at.self.inventory;
  const float distance = at.distance_to(enemy.position);
  const auto slot = best_weapon_slot(inventory, at.tables.items, distance);
  if (slot && *slot != inventory.selected) {
    if (at.self.arms.task != Task::drawing) controls.request = SelectWeapon{*slot};
  } else if (slot && inventory.in_hand().amount == 0) {
    controls.press(Button::reload, at.self);
  }
  if (!enemy.visible) {
    controls.look_along(enemy.position - at.feet);
    return;
  }

  controls.look = aim_.at_enemy(at, enemy);
  if (at.now < enemy.reacts || !enemy.shootable) return;
  const float off_target = angle_between({at.self.yaw, at.self.pitch}, *controls.look);
  const bool loaded = slot == inventory.selected && inventory.in_hand().amount > 0;
  if (loaded) {
    const Weapon& weapon = *weapon_in_hand(at.self, at.tables);
    controls.buttons.set(Button::aim, distance > hip_fire_metres);
    // Near by, a body fills more of the view.
    const float slack = on_target_degrees + atan2_degrees(at.tables.body.width, distance);
    if (off_target < slack && distance < weapon.range) pull_trigger(at, weapon, distance, controls);
  } else if (distance < at.tables.combat.blow_reach && off_target < at.tables.combat.blow_half_angle) {
    controls.press(Button::melee, at.self);
  }
}

void Fighter::pull_trigger(const Situation& at, const Weapon& weapon, float distance, Controls& controls) {
  const Arms& arms = at.self.arms;
  if (distance > hip_fire_metres && arms.aim < 1 && arms.task != Task::healing) return;
  if (at.now >= pause_ends_) {
    burst_ends_ = at.in_seconds(at.skill.burst_seconds * at.random.uniform(0.7F, 1.3F));
    pause_ends_ = burst_ends_ + to_ticks(at.skill.pause_seconds * at.random.uniform(0.7F, 1.3F));
  }
  if (at.now >= burst_ends_) return;
  if (weapon.automatic) {
    controls.buttons.set(Button::fire);
  } else if (arms.cooldown_ticks == 0 && at.every(click_ticks)) {
    controls.press(Button::fire, at.self);
  }
}

void Fighter::dodge(const Situation& at, const Contact& enemy, Controls& controls) {
  if (at.now >= step_ends_) choose_step(at, enemy);
  controls.buttons.set(Button::crouch, kneeling_);
  if (!step_to_) return;
  const Vec2 offset = map_point(*step_to_ - at.feet);
  if (glm::length(offset) > step_done_metres) controls.heading = glm::normalize(offset);
}

void Fighter::choose_step(const Situation& at, const Contact& enemy) {
  step_ends_ = at.in_seconds(at.random.uniform(0.5F, 1.2F));
  step_to_.reset();
  const float distance = at.distance_to(enemy.position);
  const auto keeps_line = [&](Vec3 eyes) {
    return !at.world.space().ray(eyes, enemy.exposed, Blocks::shots);
  };
  if (!at.random.chance(at.skill.strafe_chance)) {
    kneeling_ = distance > kneeling_metres && keeps_line(eye_position(at.feet, 1, at.tables.body));
    return;
  }
  kneeling_ = false;
  const auto footing = footing_at(at, at.feet, Range::anywhere);
  if (!footing) return;
  const float yaw = yaw_of(enemy.position - at.feet);
  const Vec3 back = distance < crowded_metres ? -forward_of(yaw) : Vec3{0};
  const float stride = at.random.uniform(1.5F, 3.5F);
  const float first_side = at.random.chance(0.5F) ? 1.0F : -1.0F;
  for (const float side : {first_side, -first_side}) {
    const Vec3 step = right_of(yaw) * (side * stride) + back;
    if (at.commons.nav.straight_walk(*footing, at.feet + step) == 1 && keeps_line(at.eyes + step)) {
      step_to_ = at.feet + step;
      return;
    }
  }
}

void ready_weapons(const Situation& at, Controls& controls) {
  const Inventory& inventory = at.self.inventory;
  if (at.self.arms.task != Task::none) return;
  if (can_reload(inventory.in_hand(), at)) {
    controls.press(Button::reload, at.self);
    return;
  }
  auto slot = best_weapon_slot(inventory, at.tables.items, all_round_metres);
  for (std::uint8_t other = 0; other < std::uint8_t{weapon_slots}; ++other) {
    if (can_reload(inventory.weapons[other], at)) slot = other;
  }
  if (slot && *slot != inventory.selected) controls.request = SelectWeapon{*slot};
}

}  // namespace shackle
