#include "shackle/hud/kit.hpp"

#include "shackle/hud/upgrade_menu.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

constexpr float kit_row_height = 5.5F * grid;
constexpr float kit_key_height = 24;

/// A plate with a bar along its foot. Returns the room on it.
Rect draw_gauge(Canvas& canvas, const Rect& plate, float share, Colour colour) {
  canvas.slanted(plate, theme::glass);
  const Rect bar = plate.inset(1.5F * grid, 4).place({plate.width - 3.5F * grid, 4}, anchor::bottom_left);
  canvas.box(bar, theme::hairline);
  canvas.box(bar.left_part(share), colour);
  return plate.inset(1.75F * grid, 0).moved({0, -3});
}

void draw_dodge_gauge(Canvas& canvas, const Rect& plate, const WorldView& view, const input::Labels& labels) {
  const float readiness = dodge_readiness(view);
  Rect room = draw_gauge(canvas, plate, readiness, readiness < 1 ? theme::muted : theme::info);
  const Canvas::Layer dim = canvas.faded(readiness < 1 ? 0.45F : 1);
  canvas.label(canvas.say("hud.kit.dodge"), room, theme::overline.sized(15).in(theme::text));
  if (view.watched == view.self)
    ui::key_cap(canvas, labels.of(input::Action::dodge), room.at(anchor::right), anchor::right,
                kit_key_height);
}

void draw_chain_gauge(Canvas& canvas, const Icons& icons, const Rect& plate, const WorldView& view) {
  const ChainSettings& settings = view.tables().chain;
  const auto own = std::ranges::find_if(view.chains, [&](const ShownChain& chain) {
    return chain.first == view.watched || chain.last == view.watched;
  });
  const bool chained = own != view.chains.end();
  const float strain = chained ? strain_of(own->path, settings) : 0;
  const Colour colour = strain > 0 ? ui::mix(theme::gold, theme::danger, strain) : theme::muted;
  Rect room = draw_gauge(canvas, plate, chained ? own->path.length() / settings.longest_metres : 0, colour);
  icons.draw(canvas, "chain", room.cut_left(3.5F * grid, grid), colour);
  const std::string_view state = strain > 0 ? "hud.kit.taut" : "hud.kit.slack";
  canvas.label(canvas.say(view.character.chained_to ? state : "hud.kit.free"), room,
               theme::overline.sized(15).in(strain > 0 ? colour : theme::text));
}

void draw_token_gauge(Canvas& canvas, const Icons& icons, const Rect& plate, const WorldView& view) {
  const UpgradeSettings& settings = view.tables().upgrades;
  const int tokens = view.character.inventory.count(settings.token_item);
  std::optional<int> cheapest;
  for (std::size_t path = 0; path < settings.paths.size(); ++path) {
    if (const UpgradeLevel* next = next_level(view.character.upgraded, path, settings))
      cheapest = std::min(next->cost, cheapest.value_or(next->cost));
  }
  Rect room = draw_gauge(
      canvas, plate, cheapest ? static_cast<float>(tokens) / static_cast<float>(*cheapest) : 1, theme::gold);
  icons.draw(canvas, "token", room.cut_left(20, grid), theme::gold);
  const Rect count = canvas.label(std::to_string(tokens), room, theme::figure.sized(26));
  if (cheapest) {
    canvas.text("/ " + std::to_string(*cheapest), count.at(anchor::bottom_right) + Vec2{6, 0}, theme::small,
                anchor::bottom_left);
  }
}

}  // namespace

float dodge_readiness(const WorldView& view) {
  const Tick wait = view.character.mover.dodge_wait_ticks;
  return wait == 0 ? 1 : fraction_between(view.tables().movement.dodge.cooldown_seconds, 0, to_seconds(wait));
}

void draw_kit(Canvas& canvas, const Icons& icons, const WorldView& view, const input::Labels& labels,
              Rect& column) {
  const Tables& tables = view.tables();
  if (!tables.movement.dodge.enabled && !tables.chain.enabled && !tables.upgrades.enabled) return;
  Rect row = column.cut_bottom(kit_row_height, grid / 2).moved({grid, 0});
  if (tables.movement.dodge.enabled)
    draw_dodge_gauge(canvas, row.cut_left(20 * grid, grid / 2), view, labels);
  if (tables.chain.enabled) draw_chain_gauge(canvas, icons, row.cut_left(17 * grid, grid / 2), view);
  if (tables.upgrades.enabled) draw_token_gauge(canvas, icons, row.cut_left(16 * grid), view);
}

}  // namespace shackle::hud
