#include "shackle/modes/royale/view/zone_display.hpp"

#include <fmt/format.h>

#include "shackle/hud/team.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::royale {
namespace {

using hud::Canvas;
using hud::grid;
using hud::Rect;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

constexpr float hurry_seconds = 10;

void draw_circles(Canvas& canvas, const hud::MapWindow& window, const ZoneStage& zone, float tick, Vec2 here,
                  const ZoneLook& look) {
  const Circle wall = zone.wall_at(tick);
  const Vec2 wall_centre = window.to_canvas(wall.centre);
  const float wall_radius = wall.radius * window.units_per_metre;
  const float farthest = glm::distance(wall_centre, window.area.centre()) + glm::length(window.area.size());
  const Colour storm = ui::mix(look.colour, theme::ink, 0.35F).faded(0.4F);
  canvas.halo(wall_centre, wall_radius, farthest, storm, storm);
  canvas.ring(wall_centre, wall_radius, look.colour, 3.5F);

  const Vec2 safe_centre = window.to_canvas(zone.safe.centre);
  const float safe_radius = std::max(zone.safe.radius * window.units_per_metre, 2.0F);
  canvas.ring(safe_centre, safe_radius, theme::ink.faded(0.4F), 5);
  canvas.ring(safe_centre, safe_radius, theme::text, 2.5F);
  if (const float metres = metres_to_safety(zone, here); metres > 0) {
    const Vec2 nearest = approach(here, zone.safe.centre, metres);
    hud::draw_dashes(canvas, window.to_canvas(here), window.to_canvas(nearest), theme::text, 2);
  }
}

void draw_flight(Canvas& canvas, const hud::Icons& icons, const hud::MapWindow& window, const Flight& flight,
                 float tick) {
  const auto point_at = [&](float when) { return window.to_canvas(map_point(flight.position_at(when))); };
  const Vec2 first = point_at(static_cast<float>(flight.first_jump));
  const Vec2 last = point_at(static_cast<float>(flight.last_jump));
  const float bearing = hud::bearing_between(flight.from, flight.to);
  canvas.line(window.to_canvas(flight.from), window.to_canvas(flight.to), theme::ink.faded(0.4F), 7);
  hud::draw_dashes(canvas, first, last, theme::gold, 3);
  canvas.disc(first, 6, theme::gold);
  hud::draw_pointer(canvas, last, 12, bearing, theme::gold);
  const Rect plane = Rect::around(point_at(tick), Vec2{6 * grid});
  icons.draw(canvas, "plane", plane.moved({2, 3}), theme::glass, bearing);
  icons.draw(canvas, "plane", plane, theme::gold, bearing);
}

std::string capitalised(std::string word) {
  if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
  return word;
}

void draw_alarm(Canvas& canvas, const WorldView& view, Vec2 centre, Colour shade, std::string_view headline,
                std::string_view detail) {
  const float beat = canvas.pulse(view.tick * tick_seconds, 1);
  hud::draw_ribbon(canvas, Rect::around(centre, {100 * grid, 11 * grid}), shade.faded(0.65F + 0.2F * beat));
  canvas.text(headline, centre - Vec2{0, 1.75F * grid}, theme::heading.sized(32), anchor::centre);
  canvas.text(detail, centre + Vec2{0, 2.25F * grid}, {.size = 20, .colour = theme::text, .tabular = true},
              anchor::centre);
}

void draw_counter(Canvas& canvas, const hud::Icons& icons, Rect area, std::string_view icon,
                  std::ptrdiff_t count, std::string_view name) {
  canvas.box(area, theme::glass, 3);
  area = area.inset(1.5F * grid, 0);
  icons.draw(canvas, icon, area.cut_left(17, grid), theme::muted);
  canvas.text(std::to_string(count), area.at(anchor::left), theme::figure.sized(24));
  canvas.text(name, area.at(anchor::right), theme::overline.sized(13), anchor::right);
}

}  // namespace

ZoneClock ZoneClock::at(const State& state, float tick) {
  const auto between = [tick](Step step, Tick start, Tick end) {
    return ZoneClock{step, (static_cast<float>(end) - tick) / ticks_per_second,
                     fraction_between(static_cast<float>(start), static_cast<float>(end), tick)};
  };
  const ZoneStage& zone = state.zone;
  if (tick < static_cast<float>(zone.shrink_start) && zone.phase > 0) {
    return between(Step::waiting, zone.announced, zone.shrink_start);
  }
  if (tick < static_cast<float>(zone.shrink_end) && zone.phase > 0) {
    return between(Step::closing, zone.shrink_start, zone.shrink_end);
  }
  if (state.next_announcement > 0) return between(Step::hidden, zone.shrink_end, state.next_announcement);
  return {};
}

float metres_to_safety(const ZoneStage& zone, Vec2 point) {
  return zone.phase > 0 ? std::max(0.0F, glm::distance(point, zone.safe.centre) - zone.safe.radius) : 0;
}

hud::Landmarks landmarks_of(Canvas& canvas, const hud::Icons& icons, const WorldView& view,
                            const State& state, const ZoneLook& look) {
  const Vec2 here = map_point(hud::watched_position(view));
  hud::Landmarks landmarks;
  landmarks.overlay = [&canvas, &icons, &view, &state, &look, here](const hud::MapWindow& window) {
    if (state.zone.phase > 0) draw_circles(canvas, window, state.zone, view.tick, here, look);
    // The path tells where others landed, which is worth knowing until the wall first moves.
    const bool wall_has_moved =
        state.zone.phase > 1 ||
        (state.zone.phase == 1 && view.tick >= static_cast<float>(state.zone.shrink_start));
    if (state.flight.flies() && !wall_has_moved) draw_flight(canvas, icons, window, state.flight, view.tick);
  };
  if (const float metres = metres_to_safety(state.zone, here); metres > 0) {
    landmarks.compass.push_back(
        {hud::bearing_between(here, state.zone.safe.centre), [&canvas, &look, metres](Vec2 centre) {
           canvas.disc(centre, 10, look.colour);
           canvas.ring(centre, 5.5F, theme::text, 2.5F);
           canvas.text(hud::metres_text(canvas, std::ceil(metres)), centre + Vec2{0, 2 * grid},
                       theme::strong.sized(17).shadowed(), anchor::top);
         }});
  }
  return landmarks;
}

void draw_match_status(Canvas& canvas, const hud::Icons& icons, const WorldView& view, const State& state,
                       const ZoneLook& look) {
  const Rect minimap = hud::Hud::minimap_area(canvas).inset(-4);
  Rect column{minimap.x, minimap.bottom() + grid / 2, minimap.width, 12 * grid};

  constexpr auto captions =
      names("royale.zone.next", "royale.zone.closes_in", "royale.zone.closing", "royale.zone.final");
  const ZoneClock clock = ZoneClock::at(state, view.tick);
  const bool closing = clock.step == ZoneClock::Step::closing;
  const bool hurry = clock.step == ZoneClock::Step::waiting && clock.seconds_left <= hurry_seconds;
  Rect timer = column.cut_top(6 * grid, grid / 2);
  canvas.box(timer, closing ? look.shade().faded(0.8F) : theme::glass, 3);
  canvas.box(timer.cut_bottom(4).left_part(1 - clock.progress), look.colour);
  timer = timer.inset(1.5F * grid, 0);
  icons.draw(canvas, icons.has(look.name) ? look.name : "zone", timer.cut_left(17, grid), look.colour);
  canvas.label(canvas.say(captions[static_cast<std::size_t>(clock.step)], {{"zone", capitalised(look.name)}}),
               timer, theme::overline.sized(15).in(theme::text));
  if (clock.step != ZoneClock::Step::closed) {
    canvas.label(hud::clock_text(clock.seconds_left), timer,
                 theme::figure.sized(26).in(hurry ? theme::gold : theme::text), anchor::right);
  }

  const auto alive =
      std::ranges::count_if(view.players, [](const Player& one) { return one.life != Life::dead; });
  draw_counter(canvas, icons, column.cut_left(column.width * 0.53F, grid / 2), "person", alive,
               canvas.say("royale.alive"));
  draw_counter(canvas, icons, column, "skull", view.watched ? view.players[view.watched.index()].kills : 0,
               canvas.say("royale.kills"));
}

void draw_zone_warning(Canvas& canvas, const WorldView& view, const ZoneStage& zone, const ZoneLook& look,
                       Vec2 centre) {
  const float metres = metres_to_safety(zone, map_point(hud::watched_position(view)));
  draw_alarm(
      canvas, view, centre, look.shade(),
      canvas.say(look.names_safety() ? "royale.zone.outside" : "royale.zone.within", {{"zone", look.name}}),
      canvas.say("royale.zone.hurts", {{"distance", hud::metres_text(canvas, std::ceil(metres))},
                                       {"harm", fmt::format("{:g}", zone.damage_per_second)}}));
}

void draw_acid_warning(Canvas& canvas, const WorldView& view, float harm, Vec2 centre) {
  draw_alarm(canvas, view, centre, Colour::rgb(0x3C6410), canvas.say("royale.acid.title"),
             canvas.say("royale.acid.hurts", {{"harm", fmt::format("{:g}", harm)}}));
}

void draw_way_to_safety(Canvas& canvas, const hud::Frame& frame, const ZoneStage& zone,
                        const ZoneLook& look) {
  const WorldView& view = frame.view;
  if (!view.watched || !view.character.alive() || view.outcome) return;
  const Vec3 feet = hud::watched_position(view);
  const float metres = metres_to_safety(zone, map_point(feet));
  const std::optional<Vec2> body = frame.camera.to_screen(feet, canvas.bounds().size());
  if (metres <= 0 || !body) return;
  const float bearing = hud::bearing_between(map_point(feet), zone.safe.centre);
  const Vec2 way = ui::clock_direction(bearing);
  hud::draw_pointer(canvas, *body + way * 24.0F * grid, 15, bearing, look.colour);
  canvas.text(hud::metres_text(canvas, std::ceil(metres)), *body + way * 19.0F * grid,
              theme::strong.sized(17).in(look.colour).shadowed(), anchor::centre);
}

}  // namespace shackle::royale
