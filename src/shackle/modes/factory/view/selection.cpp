#include "shackle/modes/factory/view/selection.hpp"

#include "shackle/hud/team.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::factory::screens {
namespace {

constexpr float card_height = 44 * grid;
constexpr float card_gap = 1.5F * grid;
constexpr float narrowest_card = 26 * grid;
constexpr float widest_card = 35 * grid;
constexpr float showcase_metres = 3.6F;
constexpr float showcase_degrees_a_second = 35;

bool may_start_with(TurretKindId kind, const Manual& manual, const Saves& saves) {
  return manual.turrets[kind].starter || saves.has(manual.turrets.name(kind));
}

/// Those that can be chosen come first, and the cheaper before the dearer.
std::vector<TurretKindId> kinds_on_offer(const Manual& manual, const Saves& saves) {
  std::vector<TurretKindId> kinds = manual.turrets.ids();
  std::ranges::stable_sort(kinds, {}, [&](TurretKindId kind) {
    return std::pair{!may_start_with(kind, manual, saves), manual.turrets[kind].levels[0].cost};
  });
  return kinds;
}

/// Each over a bar that compares it with the best turret's.
void draw_turret_figures(const Sheet& sheet, Rect area, const TurretKind& kind) {
  const auto figure = [&](std::string_view name, std::optional<std::string_view> unit, auto measure) {
    float best = 0;
    for (const TurretKind& other : sheet.rules.manual().turrets)
      best = std::max(best, measure(other.levels[0]));
    const long amount = std::lround(measure(kind.levels[0]));
    Rect row = area.cut_top(4 * grid, grid);
    draw_meter(sheet.canvas, row.cut_bottom(5), best > 0 ? measure(kind.levels[0]) / best : 0, turret_colour);
    sheet.canvas.label(sheet.words(name), row, theme::overline.sized(15));
    sheet.canvas.label(unit ? sheet.words(*unit, {{"amount", amount}}) : std::to_string(amount), row,
                       theme::strong.sized(20), anchor::right);
  };
  figure(kind.style == TurretStyle::repair ? "factory.figure_mending" : "factory.figure_damage",
         "factory.per_second", [](const TurretLevel& level) { return level.power / level.period_seconds; });
  figure("factory.figure_range", "factory.metres", [](const TurretLevel& level) { return level.range; });
  figure("factory.figure_health", std::nullopt, [](const TurretLevel& level) { return level.health; });
}

struct CardLook {
  bool locked = false;
  bool chosen = false;
  float highlight = 0;
};

void draw_turret_card(const Sheet& sheet, const Rect& card, TurretKindId id, CardLook look) {
  Canvas& canvas = sheet.canvas;
  const TurretKind& kind = sheet.rules.manual().turrets[id];
  const Colour colour = look.locked ? theme::muted : turret_colour;
  canvas.box(card, Paint::down(ui::mix(theme::panel, colour, 0.2F * look.highlight), theme::panel),
             theme::corner);
  canvas.outline(card, look.chosen ? theme::good : ui::mix(theme::hairline, colour, look.highlight),
                 1.5F + 1.5F * look.highlight, theme::corner);
  Rect room = card.inset(2.25F * grid, 2 * grid);
  Rect head = room.cut_top(7 * grid, 1.5F * grid);
  sheet.turret_icon(id, head.cut_left(5.5F * grid, 1.5F * grid), colour.faded(look.locked ? 0.5F : 1));
  const std::string label = printable(kind.label);
  const float fit = std::min(1.0F, (head.width - 4) / canvas.width_of(label, theme::heading.sized(28)));
  canvas.label(label, head.cut_top(4 * grid),
               theme::heading.sized(std::floor(28 * std::max(fit, 0.6F)))
                   .in(look.locked ? theme::muted : theme::text));
  sheet.price(std::to_string(kind.levels[0].cost), head.at(anchor::left), 20,
              look.locked ? theme::muted : scrap_colour);

  Rect foot = room.cut_bottom(15 * grid, grid);
  canvas.paragraph(
      printable(kind.blurb), room,
      theme::body.sized(card.width < 30 * grid ? 17 : 20).in(look.locked ? theme::muted : theme::text));
  if (!look.locked) return draw_turret_figures(sheet, foot, kind);
  foot = foot.moved({0, -grid});
  foot.height += 2 * grid;
  Rect title = foot.cut_top(3 * grid, grid / 2);
  sheet.icons.draw(canvas, "lock", title.cut_left(2 * grid, grid), theme::gold);
  canvas.label(sheet.words("factory.select_locked"), title, theme::overline.in(theme::gold));
  canvas.paragraph(sheet.words("factory.select_unlock"), foot, theme::small.sized(17));
}

void draw_card_tag(const Sheet& sheet, const Rect& card, std::string_view key, std::string_view deed,
                   Colour colour) {
  Canvas& canvas = sheet.canvas;
  const TextStyle style = theme::heading.sized(20).in(theme::ink);
  const std::string text = key.empty() ? std::string{deed} : std::string{key} + " · " + std::string{deed};
  const Rect tag = Rect::around(card.at(anchor::bottom) + Vec2{0, grid},
                                {canvas.width_of(text, style) + 5 * grid, 4.5F * grid});
  canvas.slanted(tag, colour);
  canvas.text(text, tag.centre(), style, anchor::centre);
}

void draw_party_choices(const Sheet& sheet, Rect column) {
  Canvas& canvas = sheet.canvas;
  const WorldView& view = sheet.view;
  if (sheet.state.phase == Phase::choosing && sheet.state.began > 0) {
    canvas.label(sheet.words("factory.select_countdown", {{"time", time_until(sheet.state.began, view)}}),
                 column.cut_top(5 * grid, grid), theme::figure.sized(26).in(theme::gold).shadowed(),
                 anchor::right);
  }
  if (party_size(view) < 2) return;
  for (std::size_t seat = 0; seat < std::min(view.players.size(), sheet.state.robots.size()); ++seat) {
    if (view.players[seat].name.empty()) continue;
    Rect row = column.cut_top(6 * grid, grid / 2);
    canvas.slanted(row, plate_colour);
    row = row.inset(2.5F * grid, 0);
    hud::draw_member_badge(canvas, hud::place_in_team(view, ActorId{seat}),
                           row.cut_left(2 * grid, 1.5F * grid).centre(), 7);
    const Rect choice = row.cut_right(15 * grid, grid);
    canvas.label(view.players[seat].name, row, theme::strong.sized(20));
    const TurretKindId kind = sheet.state.robots[seat].chosen;
    // Nobody waits for a bot.
    const std::string_view undecided =
        view.players[seat].bot ? "factory.select_ready" : "factory.select_choosing";
    canvas.label(kind ? turret_label(kind, sheet.rules.manual()) : sheet.words(undecided), choice,
                 theme::strong.sized(20).in(kind ? turret_colour : theme::muted), anchor::right);
  }
}

}  // namespace

void Selection::observe(bool open, float seconds) {
  open_ = open;
  opening_.update(open, seconds);
  open_seconds_ = opening_.visible() ? open_seconds_ + seconds : 0;
  until_sending_seconds_ -= seconds;
}

void Selection::add_to_scene(const WorldView& view, const WorldDisplay& world, render::Scene& scene) const {
  if (!opening_.visible()) return;
  const Layout& layout = rules_of(view).layout();
  const Vec3 pad = layout.teleporter.at;
  const Vec3 way = normalized_or(flattened(pad - layout.start.at), -forward_of(layout.teleporter.yaw));
  // It looks below the turret, which then stands clear of the cards.
  const render::Camera showing{.position = pad - way * showcase_metres + up * 1.7F,
                               .yaw = yaw_of(way),
                               .pitch = -26,
                               .vertical_fov = 52};
  render::Camera& camera = scene.camera;
  const float swung = scene.reduced_motion ? std::round(opened()) : opened();
  camera.position = glm::mix(camera.position, showing.position, swung);
  camera.yaw = mix_degrees(camera.yaw, showing.yaw, swung);
  camera.pitch = glm::mix(camera.pitch, showing.pitch, swung);
  camera.vertical_fov = glm::mix(camera.vertical_fov, showing.vertical_fov, swung);
  scene.first_person.clear();
  if (in_focus_ && open_)
    world.add_showcase(view, in_focus_, pad, showing.yaw + 110 + showcase_degrees_a_second * open_seconds_,
                       scene);
}

void Selection::draw_cards(ui::Context& context, const Sheet& sheet, const Saves& saves, Sounds& sounds) {
  const Manual& manual = sheet.rules.manual();
  const std::vector<TurretKindId> kinds = kinds_on_offer(manual, saves);
  const auto count = static_cast<float>(kinds.size());
  const Rect shelf = hud::safe_area(sheet.canvas).cut_bottom(card_height).moved({0, -3 * grid});
  const float pitch =
      std::clamp((shelf.width + card_gap) / count, narrowest_card + card_gap, widest_card + card_gap);
  const float spare = shelf.width - (count * pitch - card_gap);
  if (!in_focus_) in_focus_ = kinds.front();

  float wanted_scroll = scroll_;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const TurretKindId kind = kinds[index];
    const auto place = static_cast<float>(index);
    const Rect card{shelf.x + std::max(spare / 2, 0.0F) + place * pitch - scroll_, shelf.y, pitch - card_gap,
                    card_height};
    const ui::Interaction touch = context.control(manual.turrets.name(kind), card);
    const bool locked = !may_start_with(kind, manual, saves);
    if (touch.focused) {
      in_focus_ = kind;
      wanted_scroll =
          std::clamp(scroll_, std::min((place + 1.5F) * pitch - shelf.width, (place - 0.5F) * pitch),
                     (place - 0.5F) * pitch);
    }
    // Space has just moved the dialogue on, so it must work here too.
    if (touch.activated() || (touch.focused && context.input().typed == " ")) {
      sounds.emplace_back(locked ? "factory_refuse" : "factory_select");
      if (!locked) wanted_ = kind;
    }
    const float highlight = kind == wanted_ ? 1 : touch.highlight;
    const float arrived = ui::ease_out((open_seconds_ - 0.05F * place) / 0.4F);
    const Rect shown =
        card.moved({0, (1 - sheet.canvas.arrived(arrived * opened())) * 20 * grid - 1.5F * grid * highlight});
    const Canvas::Layer dim = sheet.canvas.faded(arrived * (wanted_ && kind != wanted_ ? 0.5F : 1));
    draw_turret_card(sheet, shown, kind, {locked, kind == wanted_, highlight});
    if (kind == wanted_) {
      draw_card_tag(sheet, shown, {}, sheet.words("factory.select_taken"), theme::good);
    } else if (touch.focused && !locked) {
      draw_card_tag(sheet, shown, sheet.accept_key(), sheet.words("factory.select_take"), turret_colour);
    }
  }
  scroll_ = ui::smoothed(scroll_, std::clamp(wanted_scroll, 0.0F, std::max(-spare, 0.0F)), 0.06F,
                         context.frame_seconds());
}

Request Selection::draw(ui::Context& context, const Sheet& sheet, const Saves& saves, Sounds& sounds) {
  if (!opening_.visible()) return {};
  Canvas& canvas = sheet.canvas;
  const Canvas::Layer layer = canvas.faded(opened());
  const TurretKindId chosen = open_ ? sheet.state.robots[sheet.view.self.index()].chosen : TurretKindId{};
  if (chosen) in_focus_ = wanted_ = chosen;

  Rect shade = canvas.bounds();
  canvas.box(shade.cut_top(28 * grid), Paint::down(theme::ink.faded(0.85F), theme::ink.faded(0)));
  canvas.box(shade.cut_bottom(64 * grid), Paint::down(theme::ink.faded(0), theme::ink.faded(0.95F)));
  Rect top = hud::safe_area(canvas).inset(2 * grid).moved({0, (canvas.arrived(opened()) - 1) * 6 * grid});
  draw_party_choices(sheet, top.cut_right(46 * grid, 2 * grid));
  const Rect title = canvas.label(
      sheet.words(wanted_ && party_size(sheet.view) > 1 ? "factory.select_waiting" : "factory.select_title"),
      top.cut_top(7 * grid, grid), theme::heading.sized(54).shadowed());
  draw_stripes(canvas, top.cut_top(grid, grid).cut_left(title.width * canvas.arrived(opened())), theme::gold);
  canvas.label(sheet.words("factory.select_hint"), top.cut_top(4 * grid), theme::body.shadowed());
  {
    const Enabling enabling{context, open_ && !wanted_ && open_seconds_ >= deaf_seconds};
    draw_cards(context, sheet, saves, sounds);
  }

  if (!open_ || !wanted_ || chosen || until_sending_seconds_ > 0) return {};
  until_sending_seconds_ = resend_seconds;
  return ask(Verb::choose, wanted_.index());
}

}  // namespace shackle::factory::screens
