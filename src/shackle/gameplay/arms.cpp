#include "shackle/gameplay/arms.hpp"

namespace shackle {
namespace {

constexpr float most_recoil_degrees = 25;
/// What the counters of `Arms` can hold.
constexpr float longest_wait_seconds = 60;

void stop_task(Arms& arms) {
  arms.task = Task::none;
  arms.task_item = {};
  arms.task_ticks = arms.task_ticks_left = 0;
}

void start_task(Arms& arms, Task task, float seconds, ItemId item = {}) {
  arms.task = task;
  arms.task_item = item;
  arms.task_ticks = arms.task_ticks_left = std::max(to_ticks(seconds), 1);
}

void settle(Arms& arms, bool aiming, const HandlingSettings& settings) {
  arms.cooldown_ticks = std::max(arms.cooldown_ticks - 1, 0);
  // The small constant part brings it to exactly zero, so that a resting state stops changing.
  arms.recoil = approach(arms.recoil, Vec2{0},
                         (glm::length(arms.recoil) * settings.recoil_recovery + 0.2F) * tick_seconds);
  arms.aim = approach(arms.aim, aiming ? 1.0F : 0.0F, tick_seconds / settings.aim_seconds);
}

float fanned(int pellet, int pellets, float spread) {
  return sin_degrees(spread) * (2 * static_cast<float>(pellet) / static_cast<float>(pellets - 1) - 1);
}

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

  void advance_task() {
    if (arms.task == Task::none || --arms.task_ticks_left > 0) return;
    if (arms.task == Task::reloading && weapon() != nullptr) {
      Stack& gun = inventory.in_hand();
      const int wanted = weapon()->magazine - gun.amount;
      gun.amount +=
          items[weapon()->ammo_item].endless ? wanted : inventory.spend(weapon()->ammo_item, wanted);
    }
    if (arms.task == Task::healing && inventory.spend(arms.task_item, 1) == 1)
      result.healed_with = arms.task_item;
    stop_task(arms);
  }

  void apply(ItemId item) {
    if (inventory.count(item) == 0 || !can_interrupt() || arms.task_item == item) return;
    const Item& row = items[item];
    if (row.healing && input.health < row.healing->up_to)
      start_task(arms, Task::healing, row.healing->seconds, item);
    if (row.throwable) {
      inventory.spend(item, 1);
      result.thrown = item;
      start_task(arms, Task::throwing, settings.throw_seconds, item);
    }
  }

  void reload_if_wanted() {
    const Weapon* gun = weapon();
    if (gun == nullptr || arms.task != Task::none || inventory.count(gun->ammo_item) == 0) return;
    const int loaded = inventory.in_hand().amount;
    if (loaded == 0 || (input.reload && loaded < gun->magazine))
      start_task(arms, Task::reloading,
                 std::min(gun->reload_seconds / input.rate_share, longest_wait_seconds));
  }

  void shoot(const Weapon& gun) {
    --inventory.in_hand().amount;
    arms.cooldown_ticks =
        std::max(to_ticks(std::min(gun.shot_seconds / input.rate_share, longest_wait_seconds)), 1);
    arms.trigger_ticks = 0;
    result.fired = inventory.in_hand().item;

    const float spread = spread_degrees(gun, arms.aim, input.stance, settings);
    const Vec3 right = right_of(input.yaw + arms.recoil.x);
    const Vec3 top = glm::cross(right, result.direction);
    for (int pellet = 0; pellet < gun.pellets; ++pellet) {
      Vec2 offset = arms.random.in_disc(sin_degrees(spread));
      if (settings.level_shots)
        offset = {gun.pellets > 1 ? fanned(pellet, gun.pellets, spread) : offset.x, 0};
      result.pellets.push_back(glm::normalize(result.direction + right * offset.x + top * offset.y));
    }
    const Vec2 kick{arms.random.uniform(-gun.recoil_sideways, gun.recoil_sideways), gun.recoil_up};
    arms.recoil = glm::clamp(arms.recoil + kick, -most_recoil_degrees, most_recoil_degrees);
  }

  void pull_trigger() {
    if (input.fire_pressed) arms.trigger_ticks = to_ticks(settings.trigger_grace_seconds) + 1;
    if (!input.fire_held) arms.trigger_ticks = std::max(arms.trigger_ticks - 1, 0);
    const Weapon* gun = weapon();
    const bool loaded = gun != nullptr && inventory.in_hand().amount > 0;
    if (input.fire_pressed && (arms.task == Task::healing || (arms.task == Task::reloading && loaded)))
      stop_task(arms);
    if (arms.cooldown_ticks > 0) return;
    const bool pulled = arms.trigger_ticks > 0 || (input.fire_held && (gun == nullptr || gun->automatic));
    if ((gun == nullptr && pulled && arms.task == Task::none) || (input.blow && can_interrupt())) {
      result.struck = true;
      start_task(arms, Task::punching, settings.blow_seconds);
      arms.cooldown_ticks = arms.task_ticks;
      arms.trigger_ticks = 0;
    } else if (loaded && pulled && arms.task == Task::none) {
      shoot(*gun);
    }
  }
};

}  // namespace

ArmsResult step_arms(Arms& arms, Inventory& inventory, const ArmsInput& input, const Items& items,
                     const HandlingSettings& settings) {
  Handling hands{arms, inventory, input, items, settings};
  settle(arms, input.aim && hands.weapon() != nullptr && arms.task == Task::none, settings);
  hands.result.direction = direction_of(
      input.yaw + arms.recoil.x, settings.level_shots ? 0 : std::min(input.pitch + arms.recoil.y, 90.0F));
  hands.advance_task();
  if (input.select && *input.select < weapon_slots && *input.select != inventory.selected) {
    inventory.selected = *input.select;
    draw_weapon(arms, settings);
  }
  if (input.apply) hands.apply(input.apply);
  hands.pull_trigger();
  hands.reload_if_wanted();
  return hands.result;
}

void rest_arms(Arms& arms, const HandlingSettings& settings) {
  stop_task(arms);
  arms.trigger_ticks = 0;
  settle(arms, false, settings);
}

void draw_weapon(Arms& arms, const HandlingSettings& settings) {
  start_task(arms, Task::drawing, settings.draw_seconds);
}

float spread_degrees(const Weapon& weapon, float aim, const Stance& stance,
                     const HandlingSettings& settings) {
  const float at_rest = glm::mix(weapon.hip_spread, weapon.aimed_spread, aim);
  const float unsteadiness = stance.airborne ? 2 : std::min(stance.pace, 1.5F);
  return (at_rest + weapon.moving_spread * unsteadiness) *
         (stance.crouched ? settings.crouched_spread_share : 1);
}

}  // namespace shackle
