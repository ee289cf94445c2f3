#include "shackle/modes/factory/view/floor_map.hpp"

#include "shackle/hud/compass.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::factory::screens {
namespace {

using hud::MapWindow;

constexpr float minimap_metres = 64;
constexpr float least_map_metres = 90;
constexpr float doorway_metres = 3.6F;
constexpr Colour unknown_colour = Colour::rgb(0x0A0D12);
constexpr Colour floor_colour = Colour::rgb(0x273140);
constexpr Colour own_floor_colour = Colour::rgb(0x364559);
constexpr Colour wall_colour = Colour::rgb(0x8593A6);

enum class Symbol : std::uint8_t { door, container, lever, pulled_lever, bearing, teleporter, turret, enemy };

/// A door runs across `bearing`, and the way to a lever along it.
void draw_symbol(const Sheet& sheet, Symbol symbol, Vec2 point, float bearing = 0) {
  Canvas& canvas = sheet.canvas;
  const auto badge = [&](std::string_view icon, Colour colour, float radius) {
    canvas.disc(point, radius + 2, theme::ink);
    canvas.disc(point, radius, colour);
    sheet.icons.draw(canvas, icon, Rect::around(point, Vec2{1.3F * radius}), theme::ink);
  };
  const Vec2 way = ui::clock_direction(bearing);
  const Vec2 across{-way.y, way.x};
  switch (symbol) {
    case Symbol::door:
      canvas.line(point - across * 11.0F, point + across * 11.0F, theme::ink, 11);
      return canvas.line(point - across * 9.0F, point + across * 9.0F, theme::good, 7);
    case Symbol::container:
      return sheet.icons.draw(canvas, "container", Rect::around(point, Vec2{13}), scrap_colour);
    case Symbol::lever:
      return badge("lever", lever_colour, 13);
    case Symbol::pulled_lever:
      return badge("lever", theme::muted.faded(0.6F), 10);
    case Symbol::bearing:
      canvas.polygon(std::array{point + way * 19.0F, point + way * 8.0F + across * 8.0F,
                                point + way * 8.0F - across * 8.0F},
                     lever_colour);
      canvas.disc(point, 11, theme::ink);
      canvas.ring(point, 11, lever_colour, 2);
      return sheet.icons.draw(canvas, "lever", Rect::around(point, Vec2{13}), lever_colour);
    case Symbol::teleporter:
      return badge("teleporter", teleporter_colour.faded(sheet.state.teleporter_works() ? 1 : 0.7F), 12);
    case Symbol::turret:
      canvas.disc(point, 6.5F, theme::ink);
      return canvas.disc(point, 4.5F, turret_colour);
    case Symbol::enemy:
      return canvas.polygon(
          std::array{point + Vec2{0, -5}, point + Vec2{5, 0}, point + Vec2{0, 5}, point + Vec2{-5, 0}},
          theme::danger);
  }
}

bool in_arena(const Sheet& sheet) {
  return sheet.rules.layout().arena.holds(hud::watched_position(sheet.view));
}

bool is_explored(const Sheet& sheet, RoomId room) { return room && sheet.state.rooms[room.index()].open; }

/// Whether a point is on the map that is being shown.
bool is_charted(const Sheet& sheet, Vec3 point) {
  const Layout& layout = sheet.rules.layout();
  return in_arena(sheet) ? layout.arena.holds(point) : is_explored(sheet, layout.room_at(point));
}

Rect area_of(const Box& bounds, const MapWindow& window) {
  return Rect::around(window.to_canvas(map_point(bounds.centre())),
                      map_point(bounds.size()) * window.units_per_metre);
}

void draw_floor(Canvas& canvas, const Rect& area, bool own) {
  canvas.box(area, own ? own_floor_colour : floor_colour);
  canvas.outline(area.inset(-1.5F), wall_colour, 3);
}

void draw_doorways(const Sheet& sheet, const MapWindow& window) {
  const Layout& layout = sheet.rules.layout();
  for (std::size_t door = 0; door < std::min(layout.passages.size(), sheet.view.doors.size()); ++door) {
    const Passage& passage = layout.passages[door];
    const auto explored =
        std::ranges::count_if(passage.rooms, [&](RoomId room) { return is_explored(sheet, room); });
    if (explored == 0) continue;
    const Box& bounds = layout[passage.rooms[0]].bounds;
    const Vec2 from_walls =
        map_point(bounds.size()) / 2.0F - glm::abs(map_point(passage.at - bounds.centre()));
    const float bearing = from_walls.x < from_walls.y ? 90 : 0;
    const Vec2 point = window.to_canvas(map_point(passage.at));
    const Vec2 half = ui::clock_direction(bearing + 90) * doorway_metres * window.units_per_metre / 2.0F;
    if (explored == 1) {
      draw_symbol(sheet, Symbol::door, point, bearing);
    } else {
      sheet.canvas.line(point - half, point + half, sheet.view.doors[door].open ? floor_colour : theme::text,
                        6);
    }
  }
}

void draw_ground(const Sheet& sheet, const MapWindow& window) {
  const Layout& layout = sheet.rules.layout();
  sheet.canvas.box(window.area, unknown_colour.faded(0.92F));
  if (in_arena(sheet)) return draw_floor(sheet.canvas, area_of(layout.arena.bounds, window), true);
  const RoomId own = layout.room_at(hud::watched_position(sheet.view));
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    if (is_explored(sheet, RoomId{room}))
      draw_floor(sheet.canvas, area_of(layout.rooms[room].bounds, window), RoomId{room} == own);
  }
  draw_doorways(sheet, window);
}

void draw_fixtures(const Sheet& sheet, const MapWindow& window) {
  constexpr float edge = 2.75F * grid;
  const Layout& layout = sheet.rules.layout();
  const Vec2 here = map_point(hud::watched_position(sheet.view));
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    const Hall& hall = layout.rooms[room];
    const RoomState& known = sheet.state.rooms[room];
    for (std::size_t index = 0; known.open && index < hall.containers.size(); ++index) {
      if (!known.is_emptied(index))
        draw_symbol(sheet, Symbol::container, window.to_canvas(map_point(hall.containers[index].at)));
    }
    if (!hall.lever) continue;
    const Vec2 lever = map_point(hall.lever->at);
    if (known.lever_pulled) {
      draw_symbol(sheet, Symbol::pulled_lever, window.to_canvas(lever));
    } else if (known.open) {
      draw_symbol(sheet, Symbol::lever, window.to_canvas_within(lever, edge));
    } else {
      constexpr float beyond_any_map = 1e4F;
      draw_symbol(sheet, Symbol::bearing,
                  window.to_canvas_within(here + normalized_or(lever - here) * beyond_any_map, edge),
                  hud::bearing_between(here, lever));
    }
  }
  const Vec2 pad = map_point(layout.teleporter.at);
  draw_symbol(sheet, Symbol::teleporter,
              sheet.state.teleporter_works() ? window.to_canvas_within(pad, edge) : window.to_canvas(pad));
}

void draw_contents(const Sheet& sheet, const MapWindow& window) {
  if (!in_arena(sheet)) draw_fixtures(sheet, window);
  for (const Emplacement& turret : sheet.state.turrets) {
    if (is_charted(sheet, turret.at))
      draw_symbol(sheet, Symbol::turret, window.to_canvas(map_point(turret.at)));
  }
  for (const Entity& entity : sheet.view.entities) {
    if (family_of(entity) != Family::enemy || !is_charted(sheet, entity.position)) continue;
    const Vec2 point = window.to_canvas(map_point(entity.position));
    if (has_mark(entity, Mark::boss)) {
      sheet.icons.draw(sheet.canvas, "monster", Rect::around(point, Vec2{28}), theme::danger);
    } else {
      draw_symbol(sheet, Symbol::enemy, point);
    }
  }
  hud::draw_pings_on_map(sheet.canvas, window, sheet.view, sheet.frame.pings);
  hud::draw_team_on_map(sheet.canvas, window, sheet.frame);
}

MapWindow window_on(const Box& bounds, const Rect& area, float margin) {
  const Vec2 fit = area.inset(margin).size() / glm::max(map_point(bounds.size()), 1.0F);
  return {area, map_point(bounds.centre()), std::min(fit.x, fit.y)};
}

/// Fitted to what is explored, or its frame would give away the factory's extent.
MapWindow whole_window(const Sheet& sheet, const Rect& area) {
  const Layout& layout = sheet.rules.layout();
  if (in_arena(sheet)) return window_on(layout.arena.bounds, area, 6 * grid);
  Box charted = layout.rooms[0].bounds;
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    if (is_explored(sheet, RoomId{room})) charted.include(layout.rooms[room].bounds);
  }
  charted.include(Box::around(charted.centre(), Vec3{least_map_metres / 2}));
  return window_on(charted, area, 6 * grid);
}

/// Small enough that no word is broken; left out if that is too small to read.
void draw_room_name(Canvas& canvas, std::string_view name, const Rect& room) {
  constexpr float least_size = 12;
  TextStyle style = theme::strong.sized(17).in(theme::text.faded(0.65F));
  std::vector<std::string_view> rows;
  const auto breaks_a_word = [&](std::string_view row) {
    const auto end = static_cast<std::size_t>(row.data() - name.data()) + row.size();
    return end < name.size() && name[end] != ' ';
  };
  for (; style.size >= least_size; style.size -= 1) {
    rows = ui::wrapped(canvas.fonts(), name, style, room.width);
    if (std::ranges::none_of(rows, breaks_a_word)) break;
  }
  if (style.size < least_size) return;
  Vec2 point = room.at({0.5F, 0.3F}) - Vec2{0, style.size * 0.6F * (static_cast<float>(rows.size()) - 1)};
  for (const std::string_view row : rows) {
    canvas.text(row, point, style, anchor::centre);
    point.y += style.size * 1.2F;
  }
}

void draw_room_names(const Sheet& sheet, const MapWindow& window) {
  const Layout& layout = sheet.rules.layout();
  for (std::size_t room = 0; room < layout.rooms.size() && !in_arena(sheet); ++room) {
    if (is_explored(sheet, RoomId{room}))
      draw_room_name(sheet.canvas, printable(layout.rooms[room].name),
                     area_of(layout.rooms[room].bounds, window).inset(3));
  }
}

void draw_legend(const Sheet& sheet, Rect column) {
  Canvas& canvas = sheet.canvas;
  canvas.label(sheet.words("factory.map_title"), column.cut_top(6 * grid), theme::heading);
  draw_stripes(canvas, column.cut_top(grid, 1.5F * grid), theme::gold);
  canvas.label(sheet.words("factory.map_explored",
                           {{"count", std::ranges::count(sheet.state.rooms, true, &RoomState::open)}}),
               column.cut_top(4 * grid, 3 * grid), theme::strong.sized(20));
  const auto entry = [&](Symbol symbol, std::string_view meaning) {
    Rect row = column.cut_top(6 * grid);
    draw_symbol(sheet, symbol, row.cut_left(4 * grid, 1.5F * grid).centre());
    canvas.label(sheet.words(meaning), row, theme::body.sized(19));
  };
  entry(Symbol::door, "factory.map_door");
  entry(Symbol::container, "factory.map_container");
  entry(Symbol::lever, "factory.map_lever");
  entry(Symbol::bearing, "factory.map_bearing");
  entry(Symbol::teleporter, "factory.map_teleporter");
  entry(Symbol::turret, "factory.map_turret");
  entry(Symbol::enemy, "factory.map_enemy");
  Rect foot = column.cut_bottom(4 * grid);
  sheet.key_hint(sheet.key(Action::map), sheet.words("factory.map_close"), foot);
}

}  // namespace

void draw_floor_minimap(const Sheet& sheet, Rect area) {
  Canvas& canvas = sheet.canvas;
  const Vec3 here = hud::watched_position(sheet.view);
  const Layout& layout = sheet.rules.layout();
  const Rect whole = area;
  const Rect strip = area.cut_bottom(4 * grid);
  {
    const Canvas::Layer clip = canvas.clipped(area);
    const MapWindow window = in_arena(sheet) ? window_on(layout.arena.bounds, area, grid)
                                             : MapWindow{area, map_point(here), area.width / minimap_metres};
    draw_ground(sheet, window);
    draw_contents(sheet, window);
  }
  canvas.box(strip, theme::ink.faded(0.92F));
  const RoomId room = layout.room_at(here);
  const std::string place = in_arena(sheet)            ? sheet.words("factory.arena")
                            : is_explored(sheet, room) ? printable(layout[room].name)
                                                       : "";
  canvas.label(place, strip.inset(grid, 0), theme::overline.in(theme::text), anchor::centre);
  canvas.outline(whole.inset(-1), theme::hairline, 2, 2);
}

void draw_floor_map(const Sheet& sheet, float opened) {
  Canvas& canvas = sheet.canvas;
  const Canvas::Layer layer = canvas.faded(opened);
  canvas.box(canvas.bounds(), theme::scrim.faded(0.7F));
  const Rect panel =
      canvas.bounds().place({170 * grid, 126 * grid}).moved({0, (1 - canvas.arrived(opened)) * 4 * grid});
  ui::panel(canvas, panel);
  Rect area = panel.inset(3 * grid);
  draw_legend(sheet, area.cut_right(36 * grid, 3 * grid));
  const Canvas::Layer clip = canvas.clipped(area);
  const MapWindow window = whole_window(sheet, area);
  draw_ground(sheet, window);
  draw_room_names(sheet, window);
  draw_contents(sheet, window);
}

void draw_floor_compass(const Sheet& sheet) {
  const Layout& layout = sheet.rules.layout();
  const Vec2 here = map_point(hud::watched_position(sheet.view));
  std::vector<hud::CompassMark> marks;
  const auto mark = [&](Vec3 at, Symbol symbol) {
    const float bearing = hud::bearing_between(here, map_point(at));
    const float aside =
        std::clamp(wrap_degrees(bearing - hud::bearing_of(sheet.frame.camera.yaw)), -90.0F, 90.0F);
    marks.push_back({bearing, [&sheet, symbol, aside](Vec2 centre) {
                       draw_symbol(sheet, symbol, centre + Vec2{0, grid}, aside);
                     }});
  };
  for (std::size_t room = 0; room < layout.rooms.size() && sheet.state.phase == Phase::halls; ++room) {
    const RoomState& known = sheet.state.rooms[room];
    if (const std::optional<Spot>& lever = layout.rooms[room].lever; lever && !known.lever_pulled)
      mark(lever->at, known.open ? Symbol::lever : Symbol::bearing);
  }
  if (sheet.state.phase == Phase::halls && sheet.state.teleporter_works())
    mark(layout.teleporter.at, Symbol::teleporter);
  for (const hud::Teammate& mate : hud::teammates_of(sheet.view)) {
    const Figure* figure = hud::placed_figure(sheet.view, mate.actor);
    if (figure == nullptr) continue;
    marks.push_back(
        {hud::bearing_between(here, map_point(figure->pose.position)), [&sheet, mate](Vec2 centre) {
           if (sheet.view.players[mate.actor.index()].life == Life::downed) {
             sheet.icons.draw(sheet.canvas, "downed", Rect::around(centre, Vec2{22}), theme::danger);
           } else {
             hud::draw_member_badge(sheet.canvas, mate.member, centre, 6);
           }
         }});
  }
  hud::draw_compass(sheet.canvas, sheet.frame.camera.yaw, marks);
}

}  // namespace shackle::factory::screens
