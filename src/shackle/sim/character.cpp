#include "shackle/sim/character.hpp"

#include <algorithm>

namespace shackle {
namespace {

Hands hands_of(const Character& character, const Tables& tables) {
  if (!character.on_foot() || is_climbing(character.mover.move)) return Hands::empty;
  if (character.revive.partner) return Hands::reviving;
  switch (character.arms.task) {
    case Task::reloading:
      return Hands::reloading;
    case Task::punching:
      return Hands::punching;
    case Task::throwing:
      return Hands::throwing;
    case Task::healing:
      return Hands::healing;
    case Task::none:
    case Task::drawing:
      break;
  }
  const Weapon* weapon = weapon_in_hand(character, tables);
  if (weapon == nullptr) return Hands::empty;
  return weapon->two_handed ? Hands::long_gun : Hands::pistol;
}

bool is_none_or(Category category, ItemId item, const Tables& tables) {
  return !item || (tables.items.has(item) && tables.items[item].category() == category);
}

}  // namespace

void set_physique(Character& character, Physique physique, const Tables& tables) {
  character.physique = physique;
  character.health = tables.full_health(physique);
}

float most_health(const Character& character, const Tables& tables) {
  return character.downed() ? tables.combat.downed_health : tables.full_health(character.physique);
}

float health_as_medium(const Character& character, const Tables& tables) {
  return character.health / tables.full_health(character.physique) * tables.combat.health;
}

Pose pose_of(const Character& character, const Tables& tables) {
  const Mover& mover = character.mover;
  const float revived = std::min(to_seconds(character.revive.ticks) / tables.combat.revive_seconds, 1.0F);
  return {.position = mover.position,
          .velocity = map_point(mover.velocity),
          .yaw = character.yaw,
          .pitch = character.pitch,
          .stride = mover.stride,
          .crouch = mover.crouch,
          .move = mover.move,
          .hands = hands_of(character, tables),
          .action = character.revive.partner ? revived : character.arms.progress(),
          .aim = character.arms.aim,
          .physique = character.physique,
          .progress = mover.manoeuvre.progress(),
          .heading = wrap_degrees(mover.manoeuvre.yaw),
          .grip = mover.manoeuvre.grip};
}

Figure figure_of(const Character& character, const Tables& tables, bool for_teammate) {
  Figure figure;
  figure.pose = pose_of(character, tables);
  if (character.on_foot() && !character.revive.partner) {
    figure.in_hand = character.arms.task_item ? character.arms.task_item : character.inventory.in_hand().item;
  }
  std::ranges::transform(character.inventory.armour.values, figure.armour.values.begin(), &Stack::item);
  if (for_teammate) figure.health = std::min(character.health / most_health(character, tables), 1.0F);
  return figure;
}

Stance stance_of(const Character& character, const Tables& tables) {
  const Mover& mover = character.mover;
  return {glm::length(map_point(mover.velocity)) / tables.movement.walk_speed, mover.crouched,
          !mover.grounded};
}

Vec3 muzzle_of(const Mover& mover, const Tables& tables) {
  constexpr float chest_share = 0.7F;
  const Vec3 eye = eye_position(mover, tables.body);
  return tables.handling.level_shots ? glm::mix(mover.position, eye, chest_share) : eye;
}

const Weapon* weapon_in_hand(const Character& character, const Tables& tables) {
  const Stack& gun = character.inventory.in_hand();
  return gun ? &*tables.items[gun.item].weapon : nullptr;
}

bool ids_are_valid(const Character& character, const Tables& tables, std::size_t seats) {
  const Inventory& inventory = character.inventory;
  const auto is_seat = [&](ActorId actor) { return !actor || actor.index() < seats; };
  const auto is_weapon = [&](const Stack& stack) { return is_none_or(Category::weapon, stack.item, tables); };
  const auto is_armour = [&](const Stack& stack) { return is_none_or(Category::armour, stack.item, tables); };
  const auto is_item = [&](const Stack& stack) { return tables.items.has(stack.item); };
  const ItemId applied = character.arms.task_item;
  const bool task_fits = character.arms.task == Task::healing
                             ? is_none_or(Category::healing, applied, tables)
                             : is_none_or(Category::throwable, applied, tables);
  return is_seat(character.downed_by) && is_seat(character.chained_to) &&
         (!character.downed_with || tables.items.has(character.downed_with)) &&
         is_seat(character.revive.partner) && task_fits &&
         std::ranges::all_of(inventory.weapons, is_weapon) &&
         std::ranges::all_of(inventory.armour.values, is_armour) &&
         std::ranges::all_of(inventory.bag, is_item);
}

bool ids_are_valid(const Figure& figure, const Tables& tables) {
  return (!figure.in_hand || tables.items.has(figure.in_hand)) &&
         std::ranges::all_of(figure.armour.values,
                             [&](ItemId item) { return is_none_or(Category::armour, item, tables); });
}

}  // namespace shackle
