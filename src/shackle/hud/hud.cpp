#include "shackle/hud/hud.hpp"

#include "shackle/hud/inventory_screen.hpp"
#include "shackle/hud/kit.hpp"
#include "shackle/hud/loadout.hpp"
#include "shackle/hud/prompts.hpp"
#include "shackle/hud/seat_hud.hpp"
#include "shackle/hud/shot_overlay.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

constexpr float minimap_side = 35 * grid;
constexpr float minimap_metres_on_foot = 150;
constexpr float minimap_metres_from_above = 90;
constexpr float minimap_metres_aloft = 420;
constexpr float map_cursor_step = 1.0F / 40;

bool is_aloft(const Character& character) { return character.standing() && !character.on_foot(); }

void draw_waypoint(Canvas& canvas, Vec2 tip) {
  const Vec2 head = tip - Vec2{0, 16};
  canvas.disc(head, 10, theme::ink.faded(0.8F));
  canvas.polygon(std::array{tip, head + Vec2{-7, 4}, head + Vec2{7, 4}}, theme::accent);
  canvas.disc(head, 8, theme::accent);
  canvas.disc(head, 3, theme::ink);
}

}  // namespace

void Hud::observe(const WorldView& view, float seconds) {
  const Character& character = view.character;
  const float grounded_metres =
      view.tables().view.top_down ? minimap_metres_from_above : minimap_metres_on_foot;
  const float minimap_metres = is_aloft(character) ? minimap_metres_aloft : grounded_metres;
  if (std::exchange(watched_, view.watched) != view.watched || minimap_metres_ == 0)
    minimap_metres_ = minimap_metres;
  minimap_metres_ = ui::smoothed(minimap_metres_, minimap_metres, 0.3F, seconds);
  visor_.observe(view, icons_, seconds);
}

Rect Hud::minimap_area(const Canvas& canvas) {
  return safe_area(canvas).place(Vec2{minimap_side}, anchor::top_right);
}

void Hud::draw_readouts(Canvas& canvas, const Frame& frame, const Landmarks& landmarks) const {
  const WorldView& view = frame.view;
  // From above, north is always up.
  if (!frame.from_above) draw_bearings(canvas, frame, landmarks);
  draw_minimap(canvas, frame, landmarks);
  visor_.feed().draw(canvas, icons_, safe_area(canvas).at(anchor::top_left) + Vec2{0, 9 * grid});
  if (!view.watched || !view.character.alive()) return;

  const bool shared = frame.seats.size() > 1;
  std::array columns{safe_area(canvas).cut_left(vitals_width),
                     safe_area(canvas).cut_right(vitals_width).moved({-2 * grid, 0})};
  if (!shared) draw_vitals(canvas, frame, columns[0]);
  for (std::size_t index = 0; index < std::min(frame.seats.size(), columns.size()); ++index) {
    const SeatFrame& seat = frame.seats[index];
    if (shared) seat.hud.draw_panel(canvas, icons_, seat, columns[index]);
    seat.hud.draw_upgrades(canvas, icons_, seat, columns[index]);
  }
  draw_rewind_warning(canvas, view, safe_area(canvas).at(anchor::bottom_right) - Vec2{0, 30 * grid});
  if (is_aloft(view.character)) return;
  if (view.character.standing() && !shared) draw_loadout(canvas, icons_, frame);
  if (frame.panel == Panel::none) draw_aim(canvas, frame);
}

void Hud::draw_vitals(Canvas& canvas, const Frame& frame, Rect& column) const {
  const WorldView& view = frame.view;
  draw_health(canvas, icons_, column.cut_bottom(6.5F * grid, grid / 2), view, visor_.recent_health_share());
  const auto& armour = view.character.inventory.armour.values;
  if (!frame.from_above || std::ranges::any_of(armour, [](const Stack& worn) { return bool{worn}; }))
    draw_armour_worn(canvas, icons_, column.cut_bottom(5 * grid, grid / 2).moved({grid, 0}), view);
  draw_kit(canvas, icons_, view, frame.labels, column);
  column.cut_bottom(grid / 2);
  draw_team_list(canvas, icons_, view, column);
}

void Hud::draw_aim(Canvas& canvas, const Frame& frame) const {
  if (frame.from_above) {
    for (const SeatFrame& seat : frame.seats) seat.hud.draw_aim(canvas, icons_, frame, seat);
  } else {
    draw_crosshair_and_prompts(canvas, frame);
  }
  if (frame.view.character.standing())
    visor_.kill_banner().draw(
        canvas, canvas.bounds().centre() + Vec2{0, std::min(33 * grid, 0.245F * canvas.bounds().height)});
}

void Hud::draw_crosshair_and_prompts(Canvas& canvas, const Frame& frame) const {
  const WorldView& view = frame.view;
  const Vec2 middle = canvas.bounds().centre();
  const bool busy = draw_task(canvas, view, middle);
  if (view.character.downed()) draw_downed(canvas, view);
  const bool can_use =
      view.watched == view.self && view.character.standing() && !view.character.revive.partner;
  if (can_use && (!busy || !std::holds_alternative<Nothing>(frame.target)))
    draw_use_prompt(canvas, icons_, frame, prompt_point(canvas));
  visor_.draw_reticle(canvas, frame, !busy);
}

void Hud::draw_bearings(Canvas& canvas, const Frame& frame, const Landmarks& landmarks) const {
  const WorldView& view = frame.view;
  const Vec2 here = map_point(watched_position(view));
  std::vector<CompassMark> marks = landmarks.compass;
  for (const Teammate& mate : teammates_of(view)) {
    if (const Figure* figure = placed_figure(view, mate.actor)) {
      marks.push_back({bearing_between(here, map_point(figure->pose.position)),
                       [&canvas, mate](Vec2 centre) { draw_member_badge(canvas, mate.member, centre, 6); }});
    }
  }
  if (waypoint_) {
    marks.push_back({bearing_between(here, *waypoint_), [&](Vec2 centre) {
                       draw_waypoint(canvas, centre + Vec2{0, 2 * grid});
                       canvas.text(metres_text(canvas, glm::distance(here, *waypoint_)),
                                   centre + Vec2{2 * grid, 0}, theme::strong.sized(17).shadowed());
                     }});
  }
  draw_compass(canvas, frame.camera.yaw, marks);
}

void Hud::draw_minimap(Canvas& canvas, const Frame& frame, const Landmarks& landmarks) const {
  const WorldView& view = frame.view;
  const Vec2 here = map_point(watched_position(view));

  Rect area = minimap_area(canvas);
  map_.draw_minimap(canvas, area, here, minimap_metres_, [&](const MapWindow& window) {
    landmarks.overlay(window);
    draw_map_markers(canvas, window, frame);
  });
  if (const Place* place = place_at(view.level(), here)) {
    const Rect strip = area.cut_bottom(4 * grid);
    canvas.box(strip, theme::glass);
    canvas.label(place->name, strip.inset(grid, 0), theme::overline.in(theme::text), anchor::centre);
  }
}

void Hud::draw_map_markers(Canvas& canvas, const MapWindow& window, const Frame& frame) const {
  if (waypoint_) draw_waypoint(canvas, window.to_canvas_within(*waypoint_, 3.5F * grid));
  draw_pings_on_map(canvas, window, frame.view, frame.pings);
  draw_team_on_map(canvas, window, frame);
}

Response Hud::draw_panels(ui::Context& context, const Frame& frame, const Landmarks& landmarks) {
  map_opening_.update(frame.panel == Panel::map, context.frame_seconds());
  inventory_opening_.update(frame.panel == Panel::inventory, context.frame_seconds());
  Canvas& canvas = context.canvas();
  // The scrim is light, because the match goes on behind it.
  canvas.box(canvas.bounds(),
             theme::scrim.faded(0.7F * std::max(map_opening_.amount(), inventory_opening_.amount())));

  Response response;
  const bool enabled = context.enabled();
  if (map_opening_.visible()) {
    context.set_enabled(enabled && frame.panel == Panel::map);
    response.ping = draw_map_screen(context, frame, landmarks);
  }
  if (inventory_opening_.visible()) {
    context.set_enabled(enabled && frame.panel == Panel::inventory);
    response.request = inventory_screen(context, icons_, frame, inventory_opening_.amount());
  }
  context.set_enabled(enabled);
  return response;
}

std::optional<Vec2> Hud::draw_map_screen(ui::Context& context, const Frame& frame,
                                         const Landmarks& landmarks) {
  Canvas& canvas = context.canvas();
  const float opened = map_opening_.amount();
  const Canvas::Layer layer = canvas.faded(opened);
  constexpr float side = 118 * grid;
  Rect screen = canvas.bounds();
  const auto fit = canvas.fitted(screen, Canvas::least_size);
  Rect area = screen.place({side, side + 7 * grid}).moved({0, (1 - canvas.arrived(opened)) * 4 * grid});
  ui::panel(canvas, area.inset(-2 * grid));
  const Rect footer = area.cut_bottom(5 * grid, 2 * grid);

  const ui::Interaction touch = context.control("Map", area);
  const ui::Input& input = context.input();
  if (touch.focused && input.on_pad) {
    const Vec2 steps{int{input.right} - int{input.left}, int{input.down} - int{input.up}};
    map_cursor_ = glm::clamp(map_cursor_ + steps * map_cursor_step, 0.0F, 1.0F);
  }
  const Vec2 pointer = input.on_pad ? area.at(map_cursor_) : context.pointer();
  std::optional<Vec2> marked;
  map_.draw_whole(canvas, area, landmarks.overlay, [&](const MapWindow& window) {
    if (input.on_pad ? touch.accepted : touch.clicked) {
      const bool on_waypoint = waypoint_ && glm::distance(window.to_canvas(*waypoint_), pointer) < 3 * grid;
      waypoint_ = on_waypoint ? std::nullopt : std::optional{window.to_map(pointer)};
      marked = waypoint_;
    }
    draw_map_markers(canvas, window, frame);
    if (input.on_pad) canvas.ring(pointer, 2 * grid, theme::text, 3);
  });

  canvas.label(canvas.say("hud.map.title"), footer, theme::heading.sized(32));
  const bool alone = frame.view.tables().match.team_size == 1;
  std::string_view by_pad = alone ? "hud.map.press_to_mark" : "hud.map.press_to_ping";
  std::string_view by_mouse = alone ? "hud.map.click_to_mark" : "hud.map.click_to_ping";
  if (waypoint_) {
    by_pad = "hud.map.press_to_remove";
    by_mouse = "hud.map.click_to_remove";
  }
  canvas.label(input.on_pad ? canvas.say(by_pad, {{"key", frame.labels.of(input::Control::pad_a)}})
                            : canvas.say(by_mouse),
               footer, theme::small, anchor::centre);
  const Rect close = canvas.label(canvas.say("hud.close"), footer, theme::overline, anchor::right);
  ui::key_cap(canvas, frame.labels.of(input::Action::map), close.at(anchor::left) - Vec2{1.5F * grid, 0},
              anchor::right);
  return marked;
}

}  // namespace shackle::hud
