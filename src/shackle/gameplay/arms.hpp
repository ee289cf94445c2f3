#pragma once

#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/gameplay/inventory.hpp"

namespace shackle {

/// How weapons are handled, whichever they are.
struct HandlingSettings {
  float draw_seconds = 0.35F;
  float aim_seconds = 0.18F;
  float trigger_grace_seconds = 0.12F;  ///< At 0, clicking a little too fast halves the rate of fire.
  float throw_seconds = 0.6F;
  float blow_seconds = 0.6F;
  float recoil_recovery = 5;  ///< The share of the recoil that a second takes away, as a rate.
  float crouched_spread_share = 0.7F;
  float aiming_speed_share = 0.6F;
  float healing_speed_share = 0.4F;
  /// For a view from above: shots leave from the chest, level, and several pellets make an even fan.
  bool level_shots = false;

  static void fields(auto& field) {
    using S = HandlingSettings;
    field("draw_seconds", &S::draw_seconds, {0.02, 10});
    field("aim_seconds", &S::aim_seconds, {0.02, 10});
    field("trigger_grace_seconds", &S::trigger_grace_seconds, {0, 1});
    field("throw_seconds", &S::throw_seconds, {0.02, 10});
    field("blow_seconds", &S::blow_seconds, {0.02, 10});
    field("recoil_recovery", &S::recoil_recovery, {0, 60});
    field("crouched_spread_share", &S::crouched_spread_share, {0, 1});
    field("aiming_speed_share", &S::aiming_speed_share, {0, 1});
    field("healing_speed_share", &S::healing_speed_share, {0, 1});
    field("level_shots", &S::level_shots);
  }
};

/// Whatever keeps the hands from firing.
enum class Task : std::uint8_t { none, drawing, reloading, punching, throwing, healing };
constexpr auto names_of(Task /*tag*/) {
  return names("none", "drawing", "reloading", "punching", "throwing", "healing");
}

/// What a character's hands are busy with. A client predicts its own.
struct Arms {
  Task task = Task::none;
  ItemId task_item;  ///< What is being thrown or applied.
  Tick task_ticks = 0;
  Tick task_ticks_left = 0;
  Tick cooldown_ticks = 0;  ///< Until the next shot or blow. Nothing shortens it.
  Tick trigger_ticks = 0;   ///< How much longer a pull of the trigger that came too soon still counts.
  float aim = 0;            ///< From 0, at the hip, to 1, down the sights.
  Vec2 recoil{0};           ///< Yaw and pitch that are added to the aim, and to the camera.
  Random random;            ///< For spread and recoil. The owner knows it, and so predicts its shots exactly.

  /// From 0 to 1.
  float progress() const {
    return task_ticks > 0 ? 1 - static_cast<float>(task_ticks_left) / static_cast<float>(task_ticks) : 0;
  }

  bool operator==(const Arms&) const = default;
  static void fields(auto& field) {
    field("task", &Arms::task);
    field("task_item", &Arms::task_item);
    field("task_ticks", &Arms::task_ticks, {0, 4095});
    field("task_ticks_left", &Arms::task_ticks_left, {0, 4095});
    field("cooldown_ticks", &Arms::cooldown_ticks, {0, 4095});
    field("trigger_ticks", &Arms::trigger_ticks, {0, 63});
    field("aim", &Arms::aim, {0, 1});
    field("recoil", &Arms::recoil, {-90, 90});
    field("random", &Arms::random);
  }
};

/// How steady the shooter is.
struct Stance {
  float pace = 0;  ///< Ground speed over walking speed.
  bool crouched = false;
  bool airborne = false;
};

/// What a player asks of their hands on one tick.
struct ArmsInput {
  float yaw = 0;
  float pitch = 0;
  Stance stance;
  float health = 0;  ///< Healing that would do nothing is refused.
  bool fire_held = false;
  bool fire_pressed = false;
  bool aim = false;
  bool reload = false;
  bool blow = false;
  std::optional<std::uint8_t> select;  ///< A weapon slot to switch to.
  ItemId apply;                        ///< Something in the bag to throw or heal with.
  float rate_share = 1;                ///< Of the weapon's own rates of firing and reloading.
};

/// What the hands did on one tick. The caller works out whom it touches.
struct ArmsResult {
  Vec3 direction{0};  ///< Of the aim, with its recoil.
  ItemId fired;
  FixedVector<Vec3, most_pellets> pellets;  ///< Their directions.
  ItemId thrown;
  ItemId healed_with;
  bool struck = false;
};

ArmsResult step_arms(Arms& arms, Inventory& inventory, const ArmsInput& input, const Items& items,
                     const HandlingSettings& settings);

/// One tick in place of `step_arms`, for hands that cannot be used: gives up any task, and lowers the sights.
void rest_arms(Arms& arms, const HandlingSettings& settings);
/// Starts bringing up whatever is now in hand.
void draw_weapon(Arms& arms, const HandlingSettings& settings);

/// The half angle of the cone that the next shot leaves in.
float spread_degrees(const Weapon& weapon, float aim, const Stance& stance, const HandlingSettings& settings);

}  // namespace shackle
