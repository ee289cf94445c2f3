#include "shackle/hud/inventory_screen.hpp"

#include <fmt/format.h>

#include "shackle/hud/item_look.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

constexpr Vec2 inventory_size{160 * grid, 98 * grid};
constexpr Vec2 item_button_size{11 * grid, 4.5F * grid};
constexpr float tallest_bag_row = 8 * grid;

class InventoryScreen {
 public:
  InventoryScreen(ui::Context& context, const Icons& icons, const WorldView& view)
      : context_(context),
        canvas_(context.canvas()),
        icons_(icons),
        items_(view.tables().items),
        character_(view.character),
        body_(view.tables().physiques[view.character.physique]),
        health_(health_as_medium(view.character, view.tables())),
        can_act_(view.watched == view.self && view.character.standing() && view.character.on_foot()) {}

  const Request& request() const { return request_; }

  void draw_equipment(Rect column) {
    draw_section(column, canvas_.say("hud.inventory.weapons"));
    for (std::uint8_t slot = 0; slot < weapon_slots; ++slot)
      draw_weapon(column.cut_top(20 * grid, grid), slot);
    column.cut_top(2 * grid);
    draw_section(column, canvas_.say("hud.inventory.armour"));
    draw_armour(column.cut_top((column.height - grid) / 2, grid), ArmourSlot::helmet);
    draw_armour(column, ArmourSlot::vest);
  }

  void draw_bag(Rect column) {
    const auto& bag = character_.inventory.bag;
    draw_section(column, canvas_.say("hud.inventory.bag"));
    if (bag.empty()) {
      draw_empty(column, canvas_.say("hud.inventory.empty_bag"));
      return;
    }
    const float pitch =
        std::min(tallest_bag_row + grid, (column.height + grid) / static_cast<float>(bag.size()));
    for (const Stack& stack : bag) draw_stack(column.cut_top(pitch - grid, grid), stack);
  }

 private:
  void draw_section(Rect& column, std::string_view title) {
    canvas_.label(title, column.cut_top(3 * grid, grid), theme::overline);
  }

  void draw_empty(const Rect& area, std::string_view text) {
    canvas_.outline(area, theme::raised, 2, theme::corner);
    canvas_.label(text, area, theme::small.in(theme::muted.faded(0.7F)), anchor::centre);
  }

  /// Takes the button's room from the right of a row, whether or not it is offered.
  bool offer(Rect& row, std::string_view label, bool offered = true) {
    const Rect area = row.cut_right(item_button_size.x, grid).place(item_button_size);
    return can_act_ && offered && ui::button(context_, area, label, ui::ButtonKind::compact);
  }

  void draw_name(const Rect& area, const Stack& stack) {
    const Rect lines = area.place({area.width, std::min(area.height, 5 * grid)});
    canvas_.label(items_[stack.item].label, lines, theme::strong, anchor::top_left);
    canvas_.label(describe(canvas_.words(), stack, items_, body_), lines, theme::small.sized(17),
                  anchor::bottom_left);
  }

  void draw_picture(const Rect& area, const Stack& stack) {
    icons_.draw(canvas_, icon_of(icons_, stack.item, items_), area, colour_of(items_[stack.item]));
  }

  void draw_weapon(Rect card, std::uint8_t slot) {
    const Stack& stack = character_.inventory.weapons[slot];
    if (!stack || !items_[stack.item].weapon) {
      draw_empty(card, canvas_.say("hud.inventory.no_weapon"));
      return;
    }
    const bool in_hand = character_.inventory.selected == slot;
    canvas_.box(card, theme::raised, theme::corner);
    if (in_hand) canvas_.outline(card, theme::accent, 2, theme::corner);
    card = card.inset(2.5F * grid, 2 * grid);
    Rect foot = card.cut_bottom(5 * grid, grid);
    Rect buttons = foot.cut_right(2 * (item_button_size.x + grid));
    Rect first = buttons.cut_left(item_button_size.x + grid);
    if (offer(first, canvas_.say("hud.inventory.equip"), !in_hand)) request_ = SelectWeapon{slot};
    if (offer(buttons, canvas_.say("hud.inventory.drop"), !items_[stack.item].bound))
      request_ = DropItem{stack, stack.amount};
    draw_name(foot, stack);
    const ItemId ammo = items_[stack.item].weapon->ammo_item;
    const std::string spare = items_[ammo].endless ? "∞" : std::to_string(character_.inventory.count(ammo));
    canvas_.text(fmt::format("{} / {}", stack.amount, spare), card.at(anchor::top_right) + Vec2{0, grid},
                 theme::figure.sized(28), anchor::top_right);
    draw_picture(
        card.place({icons_.width_of(icon_of(icons_, stack.item, items_), 8 * grid), 8 * grid}, anchor::left),
        stack);
  }

  void draw_armour(Rect card, ArmourSlot slot) {
    const Stack& stack = character_.inventory.armour[slot];
    if (!stack || !items_[stack.item].armour) {
      draw_empty(card, canvas_.words().among("hud.inventory.lacks", slot));
      return;
    }
    const Item& item = items_[stack.item];
    canvas_.box(card, theme::raised, theme::corner);
    card = card.inset(2.5F * grid, 2 * grid);
    draw_picture(card.cut_left(7 * grid, 2.5F * grid), stack);
    if (offer(card, canvas_.say("hud.inventory.drop"))) request_ = DropItem{stack, stack.amount};
    card = card.place({card.width - 2 * grid, 7.5F * grid}, anchor::left);
    ui::progress_bar(canvas_, card.cut_bottom(6, 1.5F * grid), condition_of(stack, *item.armour),
                     colour_of(item));
    draw_name(card, stack);
  }

  void draw_stack(Rect row, const Stack& stack) {
    const Item& item = items_[stack.item];
    canvas_.box(row, theme::raised, theme::corner);
    row = row.inset(2 * grid, 0);
    draw_picture(row.cut_left(4 * grid, 2 * grid).inset(0, grid), stack);
    Rect last = row.cut_right(item_button_size.x, grid);
    if (offer(row, canvas_.say("hud.inventory.use"), item.healing && health_ < item.healing->up_to))
      request_ = ApplyItem{stack.item};
    // Ammunition goes a pile at a time, so that some can be shared.
    const int count = item.category() == Category::ammo ? std::min(stack.amount, item.found_count) : 1;
    if (offer(last, canvas_.say("hud.inventory.drop"), !item.bound)) request_ = DropItem{stack, count};

    const bool full = stack.amount >= item.carry_limit;
    Rect amount = row.cut_right(15 * grid, grid).place({13 * grid, 4 * grid});
    ui::progress_bar(canvas_, amount.cut_bottom(4),
                     static_cast<float>(stack.amount) / static_cast<float>(item.carry_limit),
                     full ? theme::gold : theme::muted);
    canvas_.text(fmt::format("{} / {}", stack.amount, item.carry_limit), amount.at(anchor::top),
                 theme::strong.sized(20).in(full ? theme::gold : theme::text), anchor::top);
    draw_name(row, stack);
  }

  ui::Context& context_;
  Canvas& canvas_;
  const Icons& icons_;
  const Items& items_;
  const Character& character_;
  const PhysiqueTraits& body_;
  float health_;
  bool can_act_;
  Request request_;
};

}  // namespace

Request inventory_screen(ui::Context& context, const Icons& icons, const Frame& frame, float opened) {
  Canvas& canvas = context.canvas();
  const Canvas::Layer layer = canvas.faded(opened);
  Rect window = canvas.bounds();
  const auto fit = canvas.fitted(window, inventory_size + 8 * grid);
  Rect area = window.place(inventory_size).moved({0, (1 - canvas.arrived(opened)) * 4 * grid - 2 * grid});
  ui::panel(canvas, area);
  area = area.inset(4 * grid);

  const Rect header = area.cut_top(5 * grid, 3 * grid);
  // The focus starts here, so that a stray press drops nothing.
  context.control("Inventory", header, {.preferred = true});
  canvas.label(canvas.say("hud.inventory.title"), header, theme::heading);
  const Rect close = canvas.label(canvas.say("hud.close"), header, theme::overline, anchor::right);
  ui::key_cap(canvas, frame.labels.of(input::Action::inventory),
              close.at(anchor::left) - Vec2{1.5F * grid, 0}, anchor::right);

  InventoryScreen screen{context, icons, frame.view};
  screen.draw_equipment(area.cut_left(64 * grid, 4 * grid));
  screen.draw_bag(area);
  return screen.request();
}

}  // namespace shackle::hud
