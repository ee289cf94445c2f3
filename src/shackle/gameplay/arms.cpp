#include "shackle/gameplay/arms.hpp"

namespace shackle {
namespace {

constexpr float most_recoil_degrees = 25;

// One tick of one character's hands.
struct Handling {
  Arms& arms;
  Inventory& inventory;
  const ArmsInput& input;
  const Items& items;
  const HandlingSettings& settings;
  ArmsResult result{};

  const Weapon* weapon() const {
    return inventory.in_hand() ? &*items[inventory.in_hand().item].weapon : nullptr;
  }
  // A blow, a throw or a draw has to play out. Reloading and healing give way to anything urgent.
  bool can_interrupt() const {
    return arms.task == Task::none || arms.task == Task::reloading || arms.task == Task::healing;
  }

  void start(Task task, float seconds, ItemId item = {}) {
    arms.task = task;
    arms.task_item = item;
    arms.task_ticks = arms.task_ticks_left = std::max(to_ticks(seconds), 1);
  }

  void stop() {
    arms.task = Task::none;
    arms.task_item = {};
    arms.task_ticks = arms.task_ticks_left = 0;
  }

  void advance_task() {
    if (arms.task == Task::none || --arms.task_ticks_left > 0) return;
    if (arms.task == Task::reloading && weapon() != nullptr) {
      Stack& gun = inventory.in_hand();
      gun.amount += inventory.spend(weapon()->ammo_item, weapon()->magazine - gun.amount);
    }
    if (arms.task == Task::healing && inventory.spend(arms.task_item, 1) == 1)
      result.healed_with = arms.task_item;
    stop();
  }

  void apply(ItemId item) {
    if (inventory.count(item) == 0 || !can_interrupt() || arms.task_item == item) return;
    const Item& row = items[item];
    if (row.healing && input.health < row.healing->up_to) start(Task::healing, row.healing->seconds, item);
    if (row.throwable) {
      inventory.spend(item, 1);
      result.thrown = item;
      start(Task::throwing, settings.throw_seconds, item);
    }
  }

  void reload_if_wanted() {
    const Weapon* gun = weapon();
    if (gun == nullptr || arms.task != Task::none || inventory.count(gun->ammo_item) == 0) return;
    const int loaded = inventory.in_hand().amount;
    if (loaded == 0 || (input.reload && loaded < gun->magazine)) start(Task::reloading, gun->reload_seconds);
  }

  void shoot(const Weapon& gun) {
    --inventory.in_hand().amount;
    arms.cooldown_ticks = std::max(to_ticks(gun.shot_seconds), 1);
    arms.shot_wanted = false;
    result.fired = inventory.in_hand().item;

    const float spread = spread_degrees(gun, arms.aim, input.stance, settings);
    const Vec3 right = right_of(input.yaw + arms.recoil.x);
    const Vec3 top = glm::cross(right, result.direction);
    for (int pellet = 0; pellet < gun.pellets; ++pellet) {
      const Vec2 offset = arms.random.in_disc(sin_degrees(spread));
      result.pellets.push_back(glm::normalize(result.direction + right * offset.x + top * offset.y));
    }
    const Vec2 kick{arms.random.uniform(-gun.recoil_sideways, gun.recoil_sideways), gun.recoil_up};
    arms.recoil = glm::clamp(arms.recoil + kick, -most_recoil_degrees, most_recoil_degrees);
  }

  void pull_trigger() {
    arms.shot_wanted = input.fire_pressed || (arms.shot_wanted && input.fire_held);
    const Weapon* gun = weapon();
    const bool loaded = gun != nullptr && inventory.in_hand().amount > 0;
    if (input.fire_pressed && (arms.task == Task::healing || (arms.task == Task::reloading && loaded)))
      stop();
    const bool fists = gun == nullptr && input.fire_held && arms.task == Task::none;
    if (fists || (input.blow && can_interrupt())) {
      result.struck = true;
      start(Task::punching, settings.blow_seconds);
    }
    const bool ready = loaded && arms.task == Task::none && arms.cooldown_ticks == 0;
    if (ready && (arms.shot_wanted || (gun->automatic && input.fire_held))) shoot(*gun);
  }

  void settle() {
    arms.cooldown_ticks = std::max(arms.cooldown_ticks - 1, 0);
    // The small constant part brings it to exactly zero, so that a resting state stops changing.
    arms.recoil = approach(arms.recoil, Vec2{0},
                           (glm::length(arms.recoil) * settings.recoil_recovery + 0.2F) * tick_seconds);
    const bool aiming = input.aim && weapon() != nullptr && arms.task == Task::none;
    arms.aim = approach(arms.aim, aiming ? 1.0F : 0.0F, tick_seconds / settings.aim_seconds);
  }
};

}  // namespace

ArmsResult step_arms(Arms& arms, Inventory& inventory, const ArmsInput& input, const Items& items,
                     const HandlingSettings& settings) {
  Handling hands{arms, inventory, input, items, settings};
  hands.settle();
  hands.result.direction =
      direction_of(input.yaw + arms.recoil.x, std::min(input.pitch + arms.recoil.y, 90.0F));
  hands.advance_task();
  if (input.select && *input.select < weapon_slots && *input.select != inventory.selected) {
    inventory.selected = *input.select;
    // Switching must not cut short the wait between two blows or throws.
    if (hands.can_interrupt() || arms.task == Task::drawing) draw_weapon(arms, settings);
  }
  if (input.apply) hands.apply(input.apply);
  hands.pull_trigger();
  hands.reload_if_wanted();
  return hands.result;
}

void lower_arms(Arms& arms) {
  Arms lowered;
  lowered.random = arms.random;
  arms = lowered;
}

void draw_weapon(Arms& arms, const HandlingSettings& settings) {
  arms.task = Task::drawing;
  arms.task_item = {};
  arms.task_ticks = arms.task_ticks_left = std::max(to_ticks(settings.draw_seconds), 1);
}

float spread_degrees(const Weapon& weapon, float aim, const Stance& stance,
                     const HandlingSettings& settings) {
  const float at_rest = glm::mix(weapon.hip_spread, weapon.aimed_spread, aim);
  const float unsteadiness = stance.airborne ? 2 : std::min(stance.pace, 1.5F);
  return (at_rest + weapon.moving_spread * unsteadiness) *
         (stance.crouched ? settings.crouched_spread_share : 1);
}

}  // namespace shackle
