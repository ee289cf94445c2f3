#include "shackle/modes/factory/view/sheet.hpp"

#include "shackle/replication/printable.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::factory::screens {

const Rules& rules_of(const WorldView& view) {
  const auto* rules = dynamic_cast<const Rules*>(view.rules);
  SHACKLE_ASSERT(rules != nullptr);
  return *rules;
}

bool is_own_robot(const WorldView& view) {
  return view.self && view.watched == view.self && view.vantage == Vantage::live;
}

const Entity* find_entity(const WorldView& view, std::uint16_t serial) {
  const auto found = std::ranges::find(view.entities, serial, &Entity::serial);
  return found == view.entities.end() ? nullptr : &*found;
}

const Entity* find_boss(const WorldView& view) {
  const auto found = std::ranges::find_if(view.entities, [](const Entity& entity) {
    return family_of(entity) == Family::enemy && has_mark(entity, Mark::boss);
  });
  return found == view.entities.end() ? nullptr : &*found;
}

std::string enemy_label(const Entity& enemy, const Manual& manual) {
  const EnemyKind* kind = row_of(manual.enemies, enemy.kind);
  return kind == nullptr ? std::string{} : printable(kind->label);
}

std::string turret_label(TurretKindId kind, const Manual& manual) {
  return printable(manual.turrets[kind].label);
}

int party_size(const WorldView& view) {
  return static_cast<int>(
      std::ranges::count_if(view.players, [](const Player& player) { return !player.name.empty(); }));
}

std::string time_until(Tick tick, const WorldView& view) {
  return hud::clock_text((static_cast<float>(tick) - view.tick) * tick_seconds);
}

Sheet::Sheet(ui::Context& context, const hud::Frame& drawn, const hud::Icons& drawings)
    : canvas(context.canvas()),
      frame(drawn),
      view(drawn.view),
      icons(drawings),
      rules(rules_of(view)),
      state(rules.state),
      words(canvas.words()),
      clock_seconds(context.clock_seconds()),
      on_pad(context.input().on_pad) {}

std::optional<Vec2> Sheet::on_canvas(Vec3 point) const {
  const std::optional<Vec2> shown = frame.camera.to_screen(point, canvas.bounds().size());
  return shown && canvas.bounds().contains(*shown) ? shown : std::nullopt;
}

std::string Sheet::accept_key() const {
  return frame.labels.of(on_pad ? input::Control::pad_a : input::Control::enter);
}

std::string Sheet::back_key() const {
  return frame.labels.of(on_pad ? input::Control::pad_b : input::Control::escape);
}

void Sheet::turret_icon(TurretKindId kind, const Rect& area, Colour colour) const {
  const Catalogue<TurretKind>& kinds = rules.manual().turrets;
  const std::string own = "turret_" + kinds.name(kind);
  icons.draw(canvas, icons.has(own) ? own : "turret_" + std::string{name_of(kinds[kind].style)}, area,
             colour);
}

void Sheet::price(std::string_view amount, Vec2 left, float size, Colour colour) const {
  icons.draw(canvas, "scrap", Rect::around(left, Vec2{0.85F * size}, anchor::left), colour);
  canvas.text(amount, left + Vec2{1.1F * size, 0}, theme::figure.sized(size).in(colour));
}

float Sheet::price_width(std::string_view amount, float size) const {
  return 1.1F * size + canvas.width_of(amount, theme::figure.sized(size));
}

Rect Sheet::key_hint(std::string_view cap, std::string_view deed, Rect& row) const {
  constexpr float cap_height = 28;
  const TextStyle style = theme::overline.in(theme::text);
  const float cap_width = ui::key_cap_width(canvas, cap, cap_height);
  const Rect box = row.cut_right(cap_width + grid + canvas.width_of(deed, style), 3 * grid);
  ui::key_cap(canvas, cap, box.at(anchor::left), anchor::left, cap_height);
  canvas.text(deed, box.at(anchor::right), style, anchor::right);
  return box;
}

void draw_stripes(Canvas& canvas, const Rect& area, Colour colour, float shift) {
  constexpr float pitch = 4 * grid;
  const Canvas::Layer clip = canvas.clipped(area);
  if (canvas.preferences().reduced_motion) shift = 0;
  canvas.box(area, theme::ink);
  const Vec2 lean{area.height, -area.height};
  const Vec2 width{pitch / 2, 0};
  for (int stripe = -2; static_cast<float>(stripe - 1) * pitch < area.width; ++stripe) {
    const Vec2 foot{area.x + static_cast<float>(stripe) * pitch + std::fmod(shift, pitch), area.bottom()};
    canvas.polygon(std::array{foot, foot + lean, foot + lean + width, foot + width}, colour);
  }
}

void draw_meter(Canvas& canvas, const Rect& area, float share, Colour colour) {
  canvas.box(area, theme::hairline, 2);
  canvas.box(area.left_part(share), colour, 2);
}

}  // namespace shackle::factory::screens
