#pragma once

// How items are named, pictured and described.

#include <string>

#include "shackle/gameplay/inventory.hpp"
#include "shackle/hud/icons.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/movement/physique.hpp"
#include "shackle/sim/events.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle::hud {

/// The icon of the item's own name, else of its kind.
std::string_view icon_of(const Icons& icons, ItemId item, const Items& items);
/// The icon of the weapon, or else of the cause.
std::string_view icon_of(const Icons& icons, const CasualtyEvent& casualty, const Tables& tables);
/// Armour shows its tier; everything else, its category.
Colour colour_of(const Item& item);
/// One line on what a stack is good for to that body, such as "Heals 15, up to 75".
std::string describe(const ui::Words& words, const Stack& stack, const Items& items,
                     const PhysiqueTraits& body);
/// Whether it is carried in the bag, where its amount is a count.
inline bool is_bagged(const Item& item) { return !item.weapon && !item.armour; }
/// What is left of an armour, from 0 to 1.
inline float condition_of(const Stack& stack, const Armour& armour) {
  return fraction_between(0, static_cast<float>(armour.durability), static_cast<float>(stack.amount));
}

}  // namespace shackle::hud
