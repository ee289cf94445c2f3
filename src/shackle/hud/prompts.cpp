#include "shackle/hud/prompts.hpp"

#include "shackle/hud/item_look.hpp"
#include "shackle/hud/loadout.hpp"
#include "shackle/hud/reticle.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

/// What picking an item up would give up for it, if anything.
Stack displaced_by(const Item& item, const Inventory& inventory) {
  if (item.armour) return inventory.armour[item.armour->slot];
  const bool slot_free = std::ranges::any_of(inventory.weapons, [](const Stack& held) { return !held; });
  return item.weapon && !slot_free ? inventory.in_hand() : Stack{};
}

void draw_item_card(Canvas& canvas, const Icons& icons, const Frame& frame, const Stack& stack, Vec2 centre) {
  const Items& items = frame.view.tables().items;
  const Inventory& inventory = frame.view.character.inventory;
  const Item& item = items[stack.item];
  const bool fits = inventory.has_room_for(stack.item, items);
  const std::string key = frame.labels.of(input::Action::use);
  const std::string name =
      is_bagged(item) && stack.amount > 1 ? fmt::format("{} ×{}", item.label, stack.amount) : item.label;
  std::string note =
      describe(canvas.words(), stack, items, frame.view.tables().physiques[frame.view.character.physique]);
  if (!fits) {
    note = canvas.say("hud.prompt.full");
  } else if (const Stack lost = displaced_by(item, inventory)) {
    note = canvas.say("hud.prompt.replaces", {{"note", note}, {"item", items[lost.item].label}});
  }

  const float key_width = ui::key_cap_width(canvas, key, 36);
  const float icon_width = item.weapon ? 12 * grid : 5 * grid;
  const float text_width =
      std::max(canvas.width_of(name, theme::strong.sized(24)), canvas.width_of(note, theme::small));
  Rect card = Rect::around(centre, {key_width + icon_width + text_width + 10 * grid, 9.5F * grid});
  canvas.slanted(card, theme::ink.faded(0.78F));
  canvas.slanted(card.place({5, card.height}, anchor::left), fits ? colour_of(item) : theme::danger);
  card = card.inset(3 * grid, 2 * grid);
  {
    const Canvas::Layer dim = canvas.faded(fits ? 1 : 0.3F);
    ui::key_cap(canvas, key, card.cut_left(key_width, 2 * grid).centre(), anchor::centre, 36);
  }
  icons.draw(canvas, icon_of(icons, stack.item, items), card.cut_left(icon_width, 2 * grid).inset(0, 3),
             colour_of(item));
  canvas.text(name, card.at(anchor::top_left), theme::strong.sized(24), anchor::top_left);
  canvas.text(note, card.at(anchor::bottom_left), theme::small.in(fits ? theme::muted : theme::danger),
              anchor::bottom_left);
}

void draw_empty_weapon_prompt(Canvas& canvas, const Frame& frame, Vec2 centre) {
  const Character& character = frame.view.character;
  const Weapon* weapon = weapon_in_hand(character, frame.view.tables());
  if (weapon == nullptr || character.inventory.in_hand().amount > 0) return;
  if (frame.view.tables().items[weapon->ammo_item].endless ||
      character.inventory.count(weapon->ammo_item) > 0) {
    draw_prompt(canvas, centre, frame.labels.of(input::Action::reload), canvas.say("hud.prompt.reload"));
  } else {
    canvas.text(canvas.say("hud.prompt.no_ammunition"), centre,
                theme::heading.sized(24).in(theme::danger).shadowed(), anchor::centre);
  }
}

}  // namespace

Vec2 prompt_point(const Canvas& canvas) {
  return canvas.bounds().centre() + Vec2{0, std::min(20 * grid, 0.15F * canvas.bounds().height)};
}

Vec2 prompt_size(Canvas& canvas, std::string_view key, std::string_view deed) {
  return {ui::key_cap_width(canvas, key) + canvas.width_of(deed, theme::strong) + 6.5F * grid, 6.5F * grid};
}

void draw_prompt(Canvas& canvas, Vec2 centre, std::string_view key, std::string_view deed) {
  const float key_width = ui::key_cap_width(canvas, key);
  Rect plate = Rect::around(centre, prompt_size(canvas, key, deed));
  canvas.slanted(plate, theme::ink.faded(0.7F));
  plate = plate.inset(2.5F * grid, 0);
  ui::key_cap(canvas, key, plate.cut_left(key_width, 1.5F * grid).centre(), anchor::centre);
  canvas.text(deed, plate.at(anchor::left), theme::strong);
}

void draw_use_prompt(Canvas& canvas, const Icons& icons, const Frame& frame, Vec2 centre) {
  const WorldView& view = frame.view;
  const std::string key = frame.labels.of(input::Action::use);
  // The target may have been chosen from an earlier view, and be gone.
  if (const auto* handle = std::get_if<ItemHandle>(&frame.target)) {
    const auto seen = std::ranges::find(view.items, *handle, &SeenItem::handle);
    if (seen != view.items.end()) draw_item_card(canvas, icons, frame, seen->item.stack, centre);
  } else if (const auto* door = std::get_if<DoorId>(&frame.target);
             door && door->index() < view.doors.size()) {
    draw_prompt(canvas, centre, key,
                view.doors[door->index()].open ? canvas.say("hud.prompt.close_door")
                                               : canvas.say("hud.prompt.open_door"));
  } else if (const auto* mate = std::get_if<ActorId>(&frame.target);
             mate && mate->index() < view.players.size()) {
    draw_prompt(canvas, centre, key,
                canvas.say("hud.prompt.revive", {{"name", view.players[mate->index()].name}}));
  } else {
    draw_empty_weapon_prompt(canvas, frame, centre);
  }
}

bool draw_task(Canvas& canvas, const WorldView& view, Vec2 centre) {
  const Character& character = view.character;
  if (const Revive& revive = character.revive; revive.partner) {
    const std::string& partner = view.players[revive.partner.index()].name;
    draw_progress(canvas, centre,
                  canvas.say(character.downed() ? "hud.prompt.being_revived" : "hud.prompt.reviving",
                             {{"name", partner}}),
                  fraction_between(0, view.tables().combat.revive_seconds, to_seconds(revive.ticks)),
                  theme::good);
  } else if (character.arms.task == Task::healing && character.arms.task_item) {
    draw_progress(canvas, centre, view.tables().items[character.arms.task_item].label,
                  character.arms.progress(), theme::good);
  } else if (character.arms.task == Task::reloading) {
    draw_progress(canvas, centre, canvas.say("hud.prompt.reloading"), character.arms.progress(), theme::text);
  } else {
    return false;
  }
  return true;
}

void draw_downed(Canvas& canvas, const WorldView& view) {
  const Vec2 centre = prompt_point(canvas) + Vec2{0, 6 * grid};
  const float share = health_share(view);
  draw_ribbon(canvas, Rect::around(centre, {90 * grid, 15 * grid}), theme::glass);
  canvas.text(canvas.say("hud.downed.title"), centre - Vec2{0, 3 * grid}, theme::heading.in(theme::danger),
              anchor::centre);
  ui::progress_bar(canvas, Rect::around(centre + Vec2{0, grid}, {36 * grid, 6}), share, theme::danger);
  const std::string time_left = clock_text(share * view.tables().combat.bleed_out_seconds);
  canvas.text(view.character.revive.partner ? canvas.say("hud.downed.stay")
                                            : canvas.say("hud.downed.crawl", {{"time", time_left}}),
              centre + Vec2{0, 4 * grid}, {.size = 20, .colour = theme::text, .tabular = true},
              anchor::centre);
}

}  // namespace shackle::hud
