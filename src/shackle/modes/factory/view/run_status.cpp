#include "shackle/modes/factory/view/run_status.hpp"

#include "shackle/hud/loadout.hpp"
#include "shackle/hud/team.hpp"

namespace shackle::factory::screens {
namespace {

constexpr float health_bars_metres = 26;

/// None when all are pulled.
std::optional<int> next_lever_price(const Sheet& sheet) {
  if (sheet.state.teleporter_works()) return std::nullopt;
  return sheet.rules.run().scrap.for_lever[static_cast<std::size_t>(sheet.state.levers)];
}

/// The nearest explored room whose lever is yet to be pulled, or null.
const Hall* known_lever(const Sheet& sheet) {
  const Vec2 here = map_point(hud::watched_position(sheet.view));
  const Hall* nearest = nullptr;
  for (std::size_t room = 0; room < sheet.state.rooms.size(); ++room) {
    const Hall& hall = sheet.rules.layout().rooms[room];
    if (!hall.lever || !sheet.state.rooms[room].open || sheet.state.rooms[room].lever_pulled) continue;
    if (nearest == nullptr || glm::distance(hall.centre(), here) < glm::distance(nearest->centre(), here))
      nearest = &hall;
  }
  return nearest;
}

std::pair<std::string, Colour> goal_of(const Sheet& sheet, std::string_view boss) {
  const Words& words = sheet.words;
  for (const hud::Teammate& mate : hud::teammates_of(sheet.view)) {
    const Player& player = sheet.view.players[mate.actor.index()];
    if (player.life == Life::downed && sheet.view.character.standing())
      return {words("factory.goal_revive", {{"name", player.name}}), theme::danger};
  }
  if (sheet.state.phase == Phase::arena) return {words("factory.goal_boss", {{"boss", boss}}), theme::text};
  const std::optional<int> price = next_lever_price(sheet);
  if (!price) return {words("factory.goal_teleport"), teleporter_colour};
  const Hall* hall = known_lever(sheet);
  if (hall == nullptr) return {words("factory.goal_explore"), theme::text};
  if (sheet.state.scrap >= *price)
    return {words("factory.goal_pull", {{"room", printable(hall->name)}}), theme::good};
  return {words("factory.goal_gather", {{"missing", *price - sheet.state.scrap}}), theme::text};
}

void draw_health_bar(const Sheet& sheet, const Entity& entity, const Space& space) {
  const Vec3 eye = sheet.frame.camera.position;
  const float metres = glm::distance(eye, entity.position);
  const bool turret = family_of(entity) == Family::turret;
  // Shots pass through a turret, so its entity need not have a height.
  const Vec3 top = entity.position + up * (turret ? sheet.rules.run().build.height : entity.height);
  const std::optional<Vec2> point = sheet.on_canvas(top + up * 0.35F);
  if (metres > health_bars_metres || !point || space.ray(eye, top, Blocks::sight)) return;
  const Canvas::Layer layer =
      sheet.canvas.faded(fraction_between(health_bars_metres, health_bars_metres - 4, metres));
  const Rect bar = Rect::around(*point, {glm::mix(76.0F, 38.0F, metres / health_bars_metres), 6});
  sheet.canvas.box(bar.inset(-2), plate_colour, 3);
  sheet.canvas.box(bar.left_part(entity.health), turret ? turret_colour : theme::danger, 1);
}

}  // namespace

void draw_objective(const Sheet& sheet, std::string_view boss, Rect& column) {
  if (sheet.state.over()) return;
  Canvas& canvas = sheet.canvas;
  const auto [goal, colour] = goal_of(sheet, boss);
  const TextStyle style = theme::strong.sized(21).in(colour);
  const auto rows =
      std::clamp<std::size_t>(ui::wrapped(canvas.fonts(), goal, style, column.width - 4 * grid).size(), 1, 2);
  const Rect plate = column.cut_top(9.5F * grid + static_cast<float>(rows) * style.line_height(), grid);
  canvas.box(plate, plate_colour, theme::corner);
  Rect room = plate.inset(2 * grid, 1.25F * grid);
  Rect head = room.cut_top(4.5F * grid, 0.75F * grid);
  for (int lever = 0; lever < static_cast<int>(lever_count); ++lever) {
    sheet.icons.draw(canvas, "lever", head.cut_left(3.5F * grid, grid),
                     lever < sheet.state.levers ? lever_colour : theme::text.faded(0.25F));
  }
  float saved = 1;
  if (const std::optional<int> price = next_lever_price(sheet)) {
    const std::string text = sheet.words("factory.lever_price", {{"cost", *price}});
    sheet.price(text, head.at(anchor::right) - Vec2{sheet.price_width(text, 20), 0}, 20, scrap_colour);
    if (*price > 0) saved = static_cast<float>(sheet.state.scrap) / static_cast<float>(*price);
  }
  draw_meter(canvas, room.cut_top(4, grid), saved,
             sheet.state.teleporter_works() ? lever_colour : scrap_colour);
  canvas.paragraph(goal, room, style);
}

void draw_calendar(const Sheet& sheet, Rect plate) {
  Canvas& canvas = sheet.canvas;
  const auto now = static_cast<Tick>(sheet.view.tick);
  const Tick day_ticks = to_ticks(sheet.rules.run().day_seconds);
  const Tick left = day_ticks - sheet.state.ticks(now) % day_ticks;
  canvas.box(plate, plate_colour, theme::corner);
  plate = plate.inset(2 * grid, grid);
  const Rect head = plate.cut_top(4 * grid, grid / 2);
  canvas.label(sheet.words("factory.day", {{"day", sheet.state.day(now, sheet.rules.run())}}), head,
               theme::heading.sized(26));
  canvas.label(hud::clock_text(to_seconds(left)), head, theme::figure.sized(22).in(theme::muted),
               anchor::right);
  draw_meter(canvas, plate.cut_top(4, grid / 2), to_seconds(left) / to_seconds(day_ticks), theme::text);
  for (int level = enemy_levels; level > 0; --level) {
    canvas.slanted(plate.cut_right(14, 4).place({14, 14}),
                   level <= sheet.state.enemy_level() ? theme::danger : theme::hairline);
  }
  canvas.label(sheet.words("factory.enemy_level"), plate, theme::overline.sized(15));
}

void draw_party(const Sheet& sheet, float recent_health_share) {
  const WorldView& view = sheet.view;
  if (!view.watched) return;
  Canvas& canvas = sheet.canvas;
  Rect column = hud::safe_area(canvas).cut_left(hud::vitals_width);
  hud::draw_health(canvas, sheet.icons, column.cut_bottom(6.5F * grid, grid), view, recent_health_share);
  hud::draw_team_list(canvas, sheet.icons, view, column);
  for (const hud::Teammate& mate : hud::teammates_of(view)) {
    const std::optional<Tick> rebuilt = sheet.state.robots[mate.actor.index()].rebuilt;
    if (!rebuilt || mate.actor == view.self || sheet.state.over()) continue;
    canvas.label(sheet.words("factory.ally_destroyed", {{"name", view.players[mate.actor.index()].name},
                                                        {"time", time_until(*rebuilt, view)}}),
                 column.cut_bottom(4 * grid).inset(grid, 0), theme::strong.sized(18).shadowed());
  }
}

void draw_health_bars(const Sheet& sheet) {
  constexpr float unhurt = 0.995F;
  const LevelSpace space = sheet.view.space();
  for (const Entity& entity : sheet.view.entities) {
    const Family family = family_of(entity);
    const bool has_bar =
        family == Family::turret || (family == Family::enemy && !has_mark(entity, Mark::boss));
    if (has_bar && entity.health < unhurt) draw_health_bar(sheet, entity, space);
  }
}

}  // namespace shackle::factory::screens
