#include "shackle/modes/factory/view/turret_bar.hpp"

#include <fmt/format.h>

#include "shackle/hud/item_look.hpp"
#include "shackle/hud/loadout.hpp"
#include "shackle/modes/factory/view/builder.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::factory::screens {
namespace {

constexpr float slot_height = 12 * grid;
constexpr float widest_slot = 12.5F * grid;
constexpr float blaster_width = 20 * grid;
constexpr float slot_gap = 0.75F * grid;
constexpr float change_seconds = 1.6F;

void draw_slot_plate(Canvas& canvas, const Rect& area, Colour colour, float lit) {
  canvas.box(area, Paint::down(plate_colour, ui::mix(plate_colour, colour, 0.35F * lit)), theme::corner);
  canvas.outline(area, ui::mix(theme::hairline, colour, lit), 1 + 2 * lit, theme::corner);
}

void draw_blaster_slot(const Sheet& sheet, const Rect& area, bool in_hand) {
  const Character& character = sheet.view.character;
  const Weapon* weapon = weapon_in_hand(character, sheet.view.tables());
  if (weapon == nullptr) return;
  Canvas& canvas = sheet.canvas;
  const Stack& blaster = character.inventory.in_hand();
  draw_slot_plate(canvas, area, theme::text.faded(0.5F), in_hand ? 0.5F : 0);
  const Canvas::Layer dim = canvas.faded(in_hand ? 1 : 0.5F);
  Rect room = area.inset(1.75F * grid);
  const bool reloading = character.arms.task == Task::reloading;
  const float charge = static_cast<float>(blaster.amount) / static_cast<float>(std::max(weapon->magazine, 1));
  draw_meter(canvas, room.cut_bottom(grid, 1.5F * grid), reloading ? character.arms.progress() : charge,
             reloading ? theme::muted : theme::accent);
  canvas.label(std::to_string(blaster.amount), room.cut_right(6.5F * grid),
               theme::figure.in(blaster.amount == 0 ? theme::danger : theme::text), anchor::right);
  sheet.icons.draw(canvas, hud::icon_of(sheet.icons, blaster.item, sheet.view.tables().items), room,
                   theme::text);
}

void draw_building_hint(const Sheet& sheet, Rect row) {
  const std::string key = sheet.key(sheet.on_pad ? Action::next_weapon : Action::weapon_1);
  const std::string deed = sheet.words("factory.build_hint");
  const TextStyle style = theme::heading.sized(22).in(theme::ink);
  const float key_width = ui::key_cap_width(sheet.canvas, key, 28);
  Rect plate = row.cut_right(key_width + sheet.canvas.width_of(deed, style) + 6 * grid);
  sheet.canvas.slanted(plate,
                       ui::mix(turret_colour, theme::info, sheet.canvas.pulse(sheet.clock_seconds, 0.8F)));
  plate = plate.inset(2 * grid, 0);
  ui::key_cap(sheet.canvas, key, plate.cut_left(key_width, 1.5F * grid).centre(), anchor::centre, 28);
  sheet.canvas.text(deed, plate.at(anchor::left), style);
}

}  // namespace

void TurretBar::observe(const WorldView& view, TurretKindId held, float seconds) {
  const State& state = rules_of(view).state;
  held_ = held;
  has_built_ |= !state.turrets.empty();
  for (std::size_t slot = 0; slot < std::min(state.arsenal.size(), lift_.size()); ++slot)
    lift_[slot] = ui::smoothed(lift_[slot], state.arsenal[slot] == held ? 1.0F : 0.0F, 0.04F, seconds);

  change_age_ += seconds;
  if (change_age_ > change_seconds) change_ = 0;
  const int change = state.scrap - scrap_.value_or(state.scrap);
  scrap_ = state.playing() ? std::optional{state.scrap} : std::nullopt;
  if (change == 0) return;
  change_ = change + ((change > 0) == (change_ > 0) ? change_ : 0);
  change_age_ = 0;
}

void TurretBar::draw(const Sheet& sheet) const {
  const Rect screen = hud::safe_area(sheet.canvas);
  Rect column = screen.place({screen.width - hud::vitals_width - 4 * grid, screen.height}, anchor::right);
  Rect row = column.cut_bottom(slot_height, 2.5F * grid);
  const std::size_t slots = std::min(sheet.state.arsenal.size(), lift_.size());
  const float pitch =
      std::min(widest_slot + slot_gap,
               (row.width - blaster_width) / static_cast<float>(std::max<std::size_t>(slots, 1)));
  for (std::size_t slot = slots; slot-- > 0;)
    draw_slot(sheet, row.cut_right(pitch - slot_gap, slot_gap), slot);
  draw_blaster_slot(sheet, row.cut_right(blaster_width), !held_);
  draw_purse(sheet, column.cut_bottom(7 * grid, grid));
  if (!is_own_robot(sheet.view) || !sheet.view.character.standing() || !sheet.state.playing()) return;
  if (!has_built_ && !held_) {
    draw_building_hint(sheet, column.cut_bottom(5.5F * grid));
  } else if (sheet.on_pad) {
    Rect hint = column.cut_bottom(4 * grid);
    sheet.key_hint(sheet.key(Action::previous_weapon) + " / " + sheet.key(Action::next_weapon),
                   sheet.words("factory.build_hint"), hint);
  }
}

void TurretBar::draw_purse(const Sheet& sheet, Rect row) const {
  Canvas& canvas = sheet.canvas;
  constexpr float size = 40;
  const std::string scrap = std::to_string(sheet.state.scrap);
  const int most = sheet.rules.run().build.most;
  const std::string count =
      sheet.words("factory.turret_count", {{"count", sheet.state.turrets.size()}, {"most", most}});
  const TextStyle style =
      theme::overline.in(std::ssize(sheet.state.turrets) >= most ? theme::danger : turret_colour);
  const Rect plate =
      row.cut_right(sheet.price_width(scrap, size) + canvas.width_of(count, style) + 8 * grid, 1.5F * grid);
  canvas.box(plate, plate_colour, theme::corner);
  const Rect room = plate.inset(2 * grid, 0);
  sheet.price(scrap, room.at(anchor::left), size, scrap_colour);
  canvas.text(count, room.at(anchor::right), style, anchor::right);
  if (change_ == 0) return;
  const Canvas::Layer layer =
      canvas.faded(fraction_between(change_seconds, change_seconds - 0.4F, change_age_));
  canvas.text(
      fmt::format("{:+}", change_),
      row.at(anchor::right) + Vec2{0, grid * (1 - canvas.arrived(ui::ease_overshoot(change_age_ / 0.25F)))},
      theme::figure.sized(28).in(change_ > 0 ? theme::good : theme::muted).shadowed(), anchor::right);
}

void TurretBar::draw_slot(const Sheet& sheet, Rect area, std::size_t slot) const {
  Canvas& canvas = sheet.canvas;
  const TurretKindId kind = sheet.state.arsenal[slot];
  const int cost = sheet.rules.manual().turrets[kind].levels[0].cost;
  const bool affordable = cost <= sheet.state.scrap;
  area = area.moved({0, -grid * lift_[slot]});
  draw_slot_plate(canvas, area, turret_colour, lift_[slot]);
  Rect room = area.inset(grid);
  const std::string price = std::to_string(cost);
  const float size = std::min(20.0F, area.width / 3.2F);
  sheet.price(price,
              room.cut_bottom(2.75F * grid, grid / 2).centre() - Vec2{sheet.price_width(price, size) / 2, 0},
              size, affordable ? scrap_colour : theme::danger);
  sheet.turret_icon(kind, room.inset(grid / 2, grid / 4).moved({0, 3}),
                    affordable ? turret_colour : theme::muted.faded(0.6F));

  const input::BoundControls keys = Builder::controls_of_slot(slot, sheet.frame.labels.bindings());
  const auto* key = std::ranges::find(keys, sheet.on_pad, input::is_pad);
  if (key != keys.end() && is_own_robot(sheet.view))
    ui::key_cap(canvas, sheet.frame.labels.of(*key), area.at(anchor::top_left) + Vec2{-3, 3}, anchor::left,
                26);
}

}  // namespace shackle::factory::screens
