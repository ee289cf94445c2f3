#include "shackle/hud/upgrade_menu.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/hud/item_look.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

using input::Control;

constexpr float upgrade_card_height = 14 * grid;
constexpr float refusal_seconds = 0.35F;

/// Every path until one is chosen, and then only that.
std::vector<std::size_t> paths_on_offer(const WorldView& view) {
  const Upgraded& upgraded = view.character.upgraded;
  std::vector<std::size_t> paths;
  for (std::size_t path = 0; path < view.tables().upgrades.paths.size(); ++path) {
    if (upgraded.level == 0 || upgraded.path == path) paths.push_back(path);
  }
  return paths;
}

bool can_afford(const WorldView& view, std::size_t path) {
  const UpgradeSettings& settings = view.tables().upgrades;
  const UpgradeLevel* next = next_level(view.character.upgraded, path, settings);
  return next != nullptr && view.character.inventory.count(settings.token_item) >= next->cost;
}

bool may_shop(const WorldView& view) {
  return view.tables().upgrades.enabled && view.self && view.watched == view.self &&
         view.character.standing() && !view.outcome;
}

Control digit_of(std::size_t path) {
  return static_cast<Control>(static_cast<std::size_t>(Control::digit_1) + path);
}

/// What the weapon would do at `next`, after what it does now if that differs.
void draw_weapon_figures(Canvas& canvas, Rect row, const Weapon& weapon, const UpgradeLevel& now,
                         const UpgradeLevel& next) {
  const auto damage = [&](const UpgradeLevel& level) {
    return fmt::format("{:.0f}", weapon.damage * level.damage_share);
  };
  const auto rate = [&](const UpgradeLevel& level) {
    return fmt::format("{:.1f}", level.rate_share / weapon.shot_seconds);
  };
  const auto cell = [&](float share, std::string_view name, const std::string& from, const std::string& to) {
    const Rect area = row.cut_left(row.width * share);
    const bool changes = from != to;
    const Rect figure = canvas.label(changes ? fmt::format("{} › {}", from, to) : to, area,
                                     theme::strong.sized(19).in(changes ? theme::good : theme::text));
    canvas.text(name, figure.at(anchor::right) + Vec2{6, 1}, theme::small.sized(15));
  };
  cell(0.39F, canvas.say("hud.upgrades.damage", {{"count", weapon.pellets}}), damage(now), damage(next));
  cell(0.66F, canvas.say("hud.upgrades.rate"), rate(now), rate(next));
  const std::string range = fmt::format("{:.0f}", weapon.range);
  cell(1, canvas.say("hud.upgrades.range"), range, range);
}

void draw_upgrade_card(Canvas& canvas, const Icons& icons, Rect card, const WorldView& view,
                       std::size_t index, std::string_view key) {
  const Tables& tables = view.tables();
  const UpgradePath& path = tables.upgrades.paths[index];
  const Item& item = tables.items[path.weapon_item];
  const Upgraded& upgraded = view.character.upgraded;
  const UpgradeLevel* next = next_level(upgraded, index, tables.upgrades);
  const bool affordable = can_afford(view, index);

  card = card.inset(2 * grid, 1.5F * grid);
  const UpgradeLevel now =
      upgraded.level == 0 ? path.levels.front() : level_of(path.weapon_item, upgraded, tables.upgrades);
  draw_weapon_figures(canvas, card.cut_bottom(3 * grid), *item.weapon, now, next != nullptr ? *next : now);
  canvas.label(printable(path.blurb), card.cut_bottom(3.5F * grid), theme::small.sized(17));

  if (next == nullptr) {
    canvas.label(canvas.say("hud.upgrades.most"), card.cut_right(7 * grid), theme::overline.in(theme::gold),
                 anchor::right);
  } else {
    const Canvas::Layer dim = canvas.faded(affordable ? 1 : 0.45F);
    const Rect cap = card.cut_right(4 * grid, 1.5F * grid);
    if (!key.empty()) ui::key_cap(canvas, key, cap.at(anchor::right), anchor::right, 30);
    canvas.label(std::to_string(next->cost), card.cut_right(4 * grid, grid / 2),
                 theme::figure.sized(26).in(theme::gold));
    icons.draw(canvas, "token", card.cut_right(20, grid), theme::gold);
  }
  icons.draw(canvas, icon_of(icons, path.weapon_item, tables.items), card.cut_left(11 * grid, 1.5F * grid),
             theme::text);
  draw_level_pips(canvas, card.cut_bottom(grid).at(anchor::left), upgraded.level, path.levels.size());
  canvas.label(upgraded.level == 0 || next == nullptr
                   ? item.label
                   : canvas.say("hud.upgrades.level", {{"level", upgraded.level + 1}}),
               card, theme::strong, anchor::top_left);
}

}  // namespace

bool can_afford_upgrade(const WorldView& view) {
  return std::ranges::any_of(paths_on_offer(view), [&](std::size_t path) { return can_afford(view, path); });
}

void draw_level_pips(Canvas& canvas, Vec2 left, std::size_t reached, std::size_t levels) {
  Rect row = Rect::around(left, {0, 7}, anchor::left);
  for (std::size_t level = 0; level < levels; ++level)
    canvas.slanted(row.cut_left(14, 3), level < reached ? theme::gold : theme::text.faded(0.25F));
}

std::optional<BuyUpgrade> UpgradeMenu::read(const input::Devices& devices, input::Bindings& bindings,
                                            const WorldView& view) {
  on_pad_ = devices.using_pad();
  if (!may_shop(view)) return std::nullopt;
  const bool toggled = std::ranges::any_of(bindings[input::Action::upgrades],
                                           [&](Control control) { return devices.pressed(control); });
  if (toggled) open_ = !open_;
  if (!open_ || toggled) return std::nullopt;

  for (const Control control : {Control::pad_a, Control::pad_b, Control::pad_left, Control::pad_right})
    input::unbind(bindings, control);
  if (devices.pressed(Control::pad_b)) close();
  const std::optional<std::size_t> path = read_choice(devices, bindings, view);
  if (!path) return std::nullopt;
  selected_ = *path;
  if (can_afford(view, *path)) return BuyUpgrade{static_cast<std::uint8_t>(*path)};
  refused_seconds_ = refusal_seconds;
  return std::nullopt;
}

std::optional<std::size_t> UpgradeMenu::read_choice(const input::Devices& devices, input::Bindings& bindings,
                                                    const WorldView& view) {
  const std::vector<std::size_t> paths = paths_on_offer(view);
  if (paths.empty()) return std::nullopt;
  // The cards stand in a column, and up is the button that opens them.
  input::unbind(bindings, Control::pad_down);
  const bool onwards = devices.pressed(Control::pad_down) || devices.pressed(Control::pad_right);
  const std::size_t step = onwards ? 1 : (devices.pressed(Control::pad_left) ? paths.size() - 1 : 0);
  selected_ = paths[(selected_ + step) % paths.size()];

  std::optional<std::size_t> chosen;
  if (devices.pressed(Control::pad_a)) chosen = selected_;
  for (const std::size_t path : paths) {
    input::unbind(bindings, digit_of(path));
    if (devices.pressed(digit_of(path))) chosen = path;
  }
  for (const Card& card : cards_) {
    if (on_pad_ || !card.pixels.contains(devices.pointer())) continue;
    selected_ = card.path;
    // Only the press is taken, so that fire which is held goes on as the pointer crosses a card.
    if (!devices.pressed(Control::mouse_left)) continue;
    input::unbind(bindings, Control::mouse_left);
    chosen = card.path;
  }
  return chosen;
}

void UpgradeMenu::advance(const WorldView& view, float seconds) {
  const bool bought = std::exchange(level_, view.character.upgraded.level) < view.character.upgraded.level;
  if (!may_shop(view) || (bought && !can_afford_upgrade(view))) close();
  opening_.update(open_, seconds);
  refused_seconds_ = std::max(refused_seconds_ - seconds, 0.0F);
}

std::string UpgradeMenu::key_for(std::size_t path, const input::Labels& labels) const {
  if (!on_pad_) return labels.of(digit_of(path));
  return path == selected_ ? labels.of(Control::pad_a) : "";
}

void UpgradeMenu::draw(Canvas& canvas, const Icons& icons, const WorldView& view, const input::Labels& labels,
                       const Rect& column) {
  cards_.clear();
  if (!opening_.visible()) return;
  const Canvas::Layer layer = canvas.faded(opening_.amount());
  Rect room = column.moved({0, (1 - canvas.arrived(opening_.amount())) * 3 * grid});
  const std::vector<std::size_t> paths = paths_on_offer(view);
  for (std::size_t index = paths.size(); index-- > 0;) {
    const std::size_t path = paths[index];
    const bool selected = path == selected_ || paths.size() == 1;
    const bool refused = selected && refused_seconds_ > 0;
    const Rect card = room.cut_bottom(upgrade_card_height, grid / 2);
    canvas.box(card, theme::ink.faded(0.82F), theme::corner);
    const Colour edge = can_afford(view, path) ? theme::gold : theme::muted;
    canvas.outline(card, refused ? theme::danger : edge.faded(selected ? 1 : 0.3F), selected ? 3 : 1.5F,
                   theme::corner);
    draw_upgrade_card(canvas, icons, card, view, path, key_for(path, labels));
    const float scale = canvas.pixels_per_unit();
    cards_.push_back({path, {card.x * scale, card.y * scale, card.width * scale, card.height * scale}});
  }
  Rect head = room.cut_bottom(4.5F * grid);
  canvas.box(head, theme::ink.faded(0.82F), theme::corner);
  head = head.inset(2 * grid, 0);
  const Item& first =
      view.tables().items[view.tables().upgrades.paths[paths.empty() ? 0 : paths[0]].weapon_item];
  canvas.label(view.character.upgraded.level == 0 ? canvas.say("hud.upgrades.choose") : first.label, head,
               theme::overline.in(theme::text));
  const Rect close = canvas.label(canvas.say("hud.close"), head, theme::overline.sized(14), anchor::right);
  ui::key_cap(canvas, on_pad_ ? labels.of(Control::pad_b) : labels.of(input::Action::upgrades),
              close.at(anchor::left) - Vec2{grid, 0}, anchor::right, 24);
}

}  // namespace shackle::hud
