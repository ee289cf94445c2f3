#pragma once

#include "shackle/gameplay/item.hpp"

namespace shackle {

inline constexpr std::size_t weapon_slots = 2;
inline constexpr std::size_t bag_slots = 12;

/// What came of offering a stack to an inventory.
struct Taken {
  bool any = false;
  Stack left;      ///< The part that did not fit.
  Stack replaced;  ///< The weapon or armour that made room.
};

/// What one character carries. A stack with no item is an empty slot.
struct Inventory {
  std::array<Stack, weapon_slots> weapons{};
  std::uint8_t selected = 0;  ///< The weapon slot in hand. An empty one means fists.
  EnumArray<ArmourSlot, Stack> armour;
  FixedVector<Stack, bag_slots> bag;  ///< One stack for each kind, up to its `carry_limit`.

  Stack& in_hand() { return weapons[selected]; }
  const Stack& in_hand() const { return weapons[selected]; }
  /// How many of an item are in the bag.
  int count(ItemId item) const;
  /// Whether `take` would take any of it.
  bool has_room_for(ItemId item, const Items& items) const;
  /// A weapon goes to an empty slot, else replaces the one in hand. Armour replaces what is worn.
  Taken take(Stack offered, const Items& items);
  /// Takes a fresh item, and for a weapon as much ammunition as fits. Whatever that pushes out is gone.
  void issue(ItemId item, const Items& items);
  /// Takes up to `most` out of the bag, and returns how many it got.
  int spend(ItemId item, int most);
  /// Removes up to `most` of a bag stack, or a whole weapon or armour, but only if exactly `held` is carried.
  /// So asking twice, or for something else, gives nothing.
  Stack remove(Stack held, int most);
  using Contents = FixedVector<Stack, weapon_slots + count_of<ArmourSlot> + bag_slots>;
  /// Everything carried: weapons, armour, then the bag.
  Contents contents() const;

  bool operator==(const Inventory&) const = default;
  static void fields(auto& field) {
    field("weapons", &Inventory::weapons);
    field("selected", &Inventory::selected, {0, weapon_slots - 1});
    field("armour", &Inventory::armour);
    field("bag", &Inventory::bag);
  }
};

}  // namespace shackle
