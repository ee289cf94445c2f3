#include "shackle/hud/loadout.hpp"

#include <cmath>

#include "shackle/hud/item_look.hpp"
#include "shackle/hud/upgrade_menu.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

constexpr float low_health_share = 0.3F;
constexpr Vec2 weapon_slot_size{23 * grid, 9 * grid};
constexpr float slot_key_height = 22;

void draw_worn(Canvas& canvas, const Icons& icons, Rect area, ArmourSlot slot, const WorldView& view) {
  canvas.slanted(area, theme::glass);
  area = area.inset(1.5F * grid, 0);
  const Stack& worn = view.character.inventory.armour[slot];
  const Item* item = worn ? &view.tables().items[worn.item] : nullptr;
  const bool is_worn = item != nullptr && item->armour;
  icons.draw(canvas, name_of(slot), area.cut_left(26, grid).place({26, 24}),
             is_worn ? colour_of(*item) : theme::text.faded(0.25F));
  const Rect bar = area.place({area.width, grid});
  if (!is_worn) {
    canvas.slanted(bar, theme::hairline);
    return;
  }
  // One segment for each tier, so that tiers differ by more than colour.
  const auto tiers = static_cast<float>(item->armour->tier);
  const float filled = condition_of(worn, *item->armour) * tiers;
  Rect rest = bar;
  for (int tier = 0; tier < item->armour->tier; ++tier) {
    const Rect segment = rest.cut_left((bar.width - 3 * (tiers - 1)) / tiers, 3);
    canvas.slanted(segment, theme::hairline);
    canvas.slanted(segment.left_part(filled - static_cast<float>(tier)), colour_of(*item));
  }
}

/// From above, an empty slot is not worth the floor that it would hide.
bool is_only_weapon(const Frame& frame) {
  const Inventory& inventory = frame.view.character.inventory;
  return frame.from_above && inventory.in_hand() &&
         std::ranges::count_if(inventory.weapons, [](const Stack& held) { return bool{held}; }) == 1;
}

void draw_weapon_slot(Canvas& canvas, const Icons& icons, const Rect& area, std::size_t slot,
                      const Frame& frame) {
  const Inventory& inventory = frame.view.character.inventory;
  const Items& items = frame.view.tables().items;
  const Stack& stack = inventory.weapons[slot];
  const bool selected = inventory.selected == slot;
  canvas.slanted(area, selected ? Paint::down(theme::glass, ui::mix(theme::glass, theme::accent, 0.35F))
                                : Paint{theme::ink.faded(0.42F)});
  if (selected) canvas.slanted(area.place({area.width, 4}, anchor::bottom).moved({-6, 0}), theme::accent);
  const Rect picture = area.place({14 * grid, stack ? 5 * grid : 4 * grid}).moved({grid, 0});
  if (stack) {
    icons.draw(canvas, icon_of(icons, stack.item, items), picture, theme::text.faded(selected ? 1 : 0.6F));
  } else if (selected) {
    icons.draw(canvas, "melee", picture, theme::text.faded(0.8F));
  }
  if (selected)
    draw_weapon_level(canvas, area.at(anchor::bottom_left) + Vec2{1.5F * grid, -1.5F * grid}, frame.view);
  if (frame.view.watched != frame.view.self || is_only_weapon(frame)) return;
  const auto action = static_cast<input::Action>(static_cast<std::size_t>(input::Action::weapon_1) + slot);
  const Canvas::Layer dim = canvas.faded(selected ? 1 : 0.65F);
  ui::key_cap(canvas, frame.labels.of(action), area.at(anchor::top_left) + Vec2{1.75F * grid, grid},
              anchor::top_left, slot_key_height);
}

void draw_rounds(Canvas& canvas, Vec2 corner, const WorldView& view) {
  const Weapon* weapon = weapon_in_hand(view.character, view.tables());
  if (weapon == nullptr) return;
  const Inventory& inventory = view.character.inventory;
  const int loaded = inventory.in_hand().amount;
  const bool spare = view.tables().items[weapon->ammo_item].endless || inventory.count(weapon->ammo_item) > 0;
  const Rect spare_box = canvas.text(
      spare_rounds_text(view, *weapon), corner,
      theme::figure.in(spare ? theme::text.faded(0.75F) : theme::danger).shadowed(), anchor::bottom_right);
  const Colour colour =
      loaded == 0 ? theme::danger : (loaded * 4 <= weapon->magazine ? theme::gold : theme::text);
  const Rect loaded_box = canvas.text(std::to_string(loaded), {spare_box.x - 1.5F * grid, corner.y},
                                      theme::figure.sized(64).in(colour).shadowed(), anchor::bottom_right);
  canvas.text(view.tables().items[inventory.in_hand().item].label, {loaded_box.x - 2 * grid, corner.y},
              theme::overline.sized(18).in(theme::text).shadowed(), anchor::bottom_right);
}

input::Action action_for(const Item& item) {
  if (item.healing) return input::Action::heal;
  return item.throwable->blast_damage > 0 ? input::Action::throw_frag : input::Action::throw_smoke;
}

/// In the table's order, so that each keeps its place among the others.
void draw_consumables(Canvas& canvas, const Icons& icons, Rect row, const Frame& frame) {
  const Items& items = frame.view.tables().items;
  for (const Category category : {Category::throwable, Category::healing}) {
    for (const ItemId id : items.ids()) {
      const int count = frame.view.character.inventory.count(id);
      if (count == 0 || items[id].category() != category || row.width < 9 * grid) continue;
      const Rect cell = row.cut_right(9 * grid, grid / 2);
      canvas.slanted(cell, theme::ink.faded(0.5F));
      icons.draw(canvas, icon_of(icons, id, items), cell.place({30, 30}).moved({-10, 0}),
                 colour_of(items[id]));
      canvas.text(std::to_string(count), cell.inset(grid).at(anchor::bottom_right), theme::figure.sized(20),
                  anchor::bottom_right);
      if (frame.view.watched != frame.view.self) continue;
      ui::key_cap(canvas, frame.labels.of(action_for(items[id])), cell.at(anchor::top) + Vec2{4, -grid / 2},
                  anchor::bottom, slot_key_height);
    }
  }
}

}  // namespace

float health_share(const WorldView& view) {
  return fraction_between(0, most_health(view.character, view.tables()), view.character.health);
}

std::string spare_rounds_text(const WorldView& view, const Weapon& weapon) {
  if (view.tables().items[weapon.ammo_item].endless) return "/ ∞";
  return fmt::format("/ {}", view.character.inventory.count(weapon.ammo_item));
}

void draw_weapon_level(Canvas& canvas, Vec2 left, const WorldView& view) {
  const Upgraded& upgraded = view.character.upgraded;
  const std::vector<UpgradePath>& paths = view.tables().upgrades.paths;
  if (upgraded.level == 0 || upgraded.path >= paths.size()) return;
  if (const UpgradePath& path = paths[upgraded.path];
      path.weapon_item == view.character.inventory.in_hand().item)
    draw_level_pips(canvas, left, upgraded.level, path.levels.size());
}

void draw_armour_worn(Canvas& canvas, const Icons& icons, Rect row, const WorldView& view) {
  for (const ArmourSlot slot : {ArmourSlot::helmet, ArmourSlot::vest})
    draw_worn(canvas, icons, row.cut_left(15 * grid, grid / 2), slot, view);
}

void draw_health(Canvas& canvas, const Icons& icons, Rect plate, const WorldView& view, float recent_share) {
  const float share = health_share(view);
  const bool critical = view.character.downed() || share <= low_health_share;
  const Colour colour = critical ? theme::danger : theme::text;
  canvas.slanted(plate, theme::glass);
  plate = plate.inset(2 * grid, 0);
  icons.draw(canvas, view.character.downed() ? "downed" : "healing", plate.cut_left(18, grid), colour);
  canvas.text(std::to_string(shown_health(view.character.health)), plate.cut_left(8.5F * grid, grid).centre(),
              theme::figure.in(colour), anchor::centre);
  const Rect bar = plate.place({plate.width, 2.5F * grid});
  canvas.slanted(bar, theme::hairline);
  canvas.slanted(bar.left_part(recent_share), theme::accent);
  if (const Arms& arms = view.character.arms; arms.task == Task::healing && arms.task_item) {
    const Healing healing = view.tables().items[arms.task_item].healing.value_or(Healing{});
    const float promised =
        std::min(health_as_medium(view.character, view.tables()) + healing.health, healing.up_to);
    canvas.slanted(bar.left_part(promised / view.tables().combat.health), theme::good.faded(0.6F));
  }
  canvas.slanted(bar.left_part(share), Paint::down(colour, ui::mix(colour, theme::ink, 0.15F)));
}

void draw_loadout(Canvas& canvas, const Icons& icons, const Frame& frame) {
  Rect row = safe_area(canvas).place({100 * grid, weapon_slot_size.y}, anchor::bottom_right);
  draw_rounds(canvas, row.at(anchor::top_right) - Vec2{0, 2 * grid}, frame.view);
  for (std::size_t slot = weapon_slots; slot-- > 0;) {
    if (is_only_weapon(frame) && slot != frame.view.character.inventory.selected) continue;
    draw_weapon_slot(canvas, icons, row.cut_right(weapon_slot_size.x, grid / 2), slot, frame);
  }
  row.cut_right(1.5F * grid);
  draw_consumables(canvas, icons, row.cut_bottom(6.5F * grid), frame);
}

}  // namespace shackle::hud
