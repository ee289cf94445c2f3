#include "shackle/gameplay/inventory.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace shackle {

int Inventory::count(ItemId item) const {
  const auto* found = std::ranges::find(bag, item, &Stack::item);
  return found != bag.end() ? found->amount : 0;
}

bool Inventory::has_room_for(ItemId item, const Items& items) const {
  const Item& row = items[item];
  if (row.weapon || row.armour) return true;
  const int held = count(item);
  return held < row.carry_limit && (held > 0 || !bag.full());
}

Taken Inventory::take(Stack offered, const Items& items) {
  if (!has_room_for(offered.item, items)) return {false, offered, {}};
  const Item& row = items[offered.item];
  if (row.armour) return {true, {}, std::exchange(armour[row.armour->slot], offered)};
  if (row.weapon) {
    auto* free_slot = std::ranges::find(weapons, ItemId{}, &Stack::item);
    Stack& slot = in_hand() && free_slot != weapons.end() ? *free_slot : in_hand();
    return {true, {}, std::exchange(slot, offered)};
  }
  auto* found = std::ranges::find(bag, offered.item, &Stack::item);
  Stack& stack = found != bag.end() ? *found : bag.push_back({offered.item, 0});
  const int moved = std::min(offered.amount, row.carry_limit - stack.amount);
  stack.amount += moved;
  return {true, moved < offered.amount ? Stack{offered.item, offered.amount - moved} : Stack{}, {}};
}

void Inventory::issue(ItemId item, const Items& items) {
  take(fresh_stack(item, items), items);
  if (const auto& weapon = items[item].weapon)
    take({weapon->ammo_item, items[weapon->ammo_item].carry_limit}, items);
}

int Inventory::spend(ItemId item, int most) {
  auto* found = std::ranges::find(bag, item, &Stack::item);
  if (found == bag.end()) return 0;
  const int spent = std::clamp(most, 0, found->amount);
  found->amount -= spent;
  if (found->amount == 0) bag.erase(static_cast<std::size_t>(found - bag.begin()));
  return spent;
}

Stack Inventory::remove(Stack held, int most) {
  if (!held) return {};
  if (in_hand() == held) return std::exchange(in_hand(), {});
  for (auto slots : {std::span<Stack>{weapons}, std::span<Stack>{armour.values}}) {
    if (const auto slot = std::ranges::find(slots, held); slot != slots.end())
      return std::exchange(*slot, {});
  }
  const int removed = count(held.item) == held.amount ? spend(held.item, most) : 0;
  return removed > 0 ? Stack{held.item, removed} : Stack{};
}

Inventory::Contents Inventory::contents() const {
  Contents all;
  const auto add = [&](const auto& stacks) {
    for (const Stack& stack : stacks) {
      if (stack) all.push_back(stack);
    }
  };
  add(weapons);
  add(armour.values);
  add(bag);
  return all;
}

}  // namespace shackle
