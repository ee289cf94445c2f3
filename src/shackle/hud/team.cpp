#include "shackle/hud/team.hpp"

namespace shackle::hud {
namespace {

/// A modded team may be larger; the rest still have markers.
constexpr std::size_t most_listed_teammates = 7;
constexpr float marker_metres_overhead = 0.45F;
constexpr float marker_shows_distance_from = 25;

/// Lifts a name above those that it would cover, and adds it to them.
Rect lifted_clear(Rect plate, std::vector<Rect>& taken) {
  for (std::size_t pass = 0; pass < taken.size(); ++pass) {
    for (const Rect& other : taken) {
      if (!plate.overlap(other).empty()) plate.y = other.y - plate.height - 2;
    }
  }
  return taken.emplace_back(plate);
}

}  // namespace

std::vector<Teammate> teammates_of(const WorldView& view) {
  std::vector<Teammate> team;
  std::size_t member = 0;
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    const ActorId actor{seat};
    if (!view.is_teammate(actor)) continue;
    // A seat with no name is one that nobody took, in a room without bots.
    if (actor != view.watched && !view.players[seat].name.empty()) team.push_back({actor, member});
    ++member;
  }
  return team;
}

const Figure* placed_figure(const WorldView& view, ActorId actor) {
  const Figure* figure = view.figure(actor);
  const bool alive = view.players[actor.index()].life != Life::dead;
  return alive && figure != nullptr && figure->pose.move != Move::ride ? figure : nullptr;
}

Vec3 watched_position(const WorldView& view) {
  const Figure* figure = view.figure(view.watched);
  return figure != nullptr ? figure->pose.position : view.character.mover.position;
}

Vec3 watched_muzzle(const WorldView& view) {
  const Mover& mover = view.character.mover;
  return watched_position(view) + muzzle_of(mover, view.tables()) - mover.position;
}

std::size_t place_in_team(const WorldView& view, ActorId actor) {
  if (actor.index() >= view.players.size()) return 0;
  const auto before = std::span{view.players}.first(actor.index());
  return static_cast<std::size_t>(
      std::ranges::count(before, view.players[actor.index()].team, &Player::team));
}

void draw_team_list(Canvas& canvas, const Icons& icons, const WorldView& view, Rect& column) {
  std::vector<Teammate> team = teammates_of(view);
  team.resize(std::min(team.size(), most_listed_teammates));
  constexpr float row_height = 5.5F * grid;
  constexpr float row_pitch = row_height + grid / 2;
  Rect rows =
      column.cut_bottom(row_pitch * static_cast<float>(team.size())).cut_left(30.5F * grid).moved({grid, 0});
  for (const Teammate& mate : team) {
    const Player& player = view.players[mate.actor.index()];
    const Canvas::Layer dim = canvas.faded(player.life == Life::dead ? 0.55F : 1);
    Rect row = rows.cut_top(row_height, row_pitch - row_height);
    canvas.slanted(row, theme::ink.faded(0.5F));
    row = row.inset(2 * grid, grid);
    draw_member_badge(canvas, mate.member, row.cut_left(2 * grid, 1.5F * grid).centre(), 7);
    if (player.life != Life::standing) {
      const bool downed = player.life == Life::downed;
      icons.draw(canvas, downed ? "downed" : "skull", row.cut_right(18, grid),
                 downed ? theme::danger : theme::text);
    }
    if (const Figure* figure = view.figure(mate.actor); figure != nullptr && player.life != Life::dead) {
      const Rect bar = row.cut_bottom(6, grid / 2);
      canvas.slanted(bar, theme::hairline);
      canvas.slanted(bar.left_part(figure->health),
                     player.life == Life::downed ? theme::danger : theme::text);
    }
    canvas.label(player.name, row, theme::strong.sized(18));
  }
}

void draw_team_markers(Canvas& canvas, const Icons& icons, const Frame& frame) {
  const WorldView& view = frame.view;
  std::vector<Rect> plates;
  for (const Teammate& mate : teammates_of(view)) {
    const Figure* figure = placed_figure(view, mate.actor);
    if (figure == nullptr) continue;
    const auto plays_it = [&](const SeatFrame& seat) { return seat.view.self == mate.actor; };
    if (frame.seats.size() > 1 && std::ranges::any_of(frame.seats, plays_it)) continue;
    const Player& player = view.players[mate.actor.index()];
    // From above, the ring at their feet tells who is a teammate, and a marker would hide a neighbour.
    if (frame.from_above && player.life != Life::downed) continue;
    const Vec3 overhead = eye_position(figure->pose.position, figure->pose.crouch, view.tables().body) +
                          up * marker_metres_overhead;
    std::optional<Vec2> point = frame.camera.to_screen(overhead, canvas.bounds().size());
    if (!point || !canvas.bounds().contains(*point)) continue;

    // From above, over the head is on top of the body.
    if (frame.from_above) point->y -= 3 * grid;

    // A marker must not hide what the player is aiming at.
    const float off_centre = glm::distance(*point, canvas.bounds().centre());
    const Canvas::Layer dim = canvas.faded(
        frame.from_above ? 1 : 0.35F + 0.65F * fraction_between(4 * grid, 16 * grid, off_centre));
    const bool downed = player.life == Life::downed;
    if (downed) {
      icons.draw(canvas, "downed", Rect::around(*point, {22, 22}), theme::danger);
    } else {
      draw_member_badge(canvas, mate.member, *point, 7);
    }
    const float metres = glm::distance(figure->pose.position, watched_position(view));
    const std::string caption =
        metres < marker_shows_distance_from ? player.name : player.name + " · " + metres_text(canvas, metres);
    const TextStyle style = theme::strong.sized(16).in(downed ? theme::danger : theme::text);
    const Rect plate = lifted_clear(
        Rect::around(*point - Vec2{0, 3.5F * grid}, {canvas.width_of(caption, style) + 2 * grid, 3 * grid}),
        plates);
    canvas.slanted(plate, theme::ink.faded(0.5F));
    canvas.text(caption, plate.centre(), style, anchor::centre);
  }
}

void draw_team_on_map(Canvas& canvas, const MapWindow& window, const Frame& frame) {
  const WorldView& view = frame.view;
  for (std::size_t seat = 0; view.vantage == Vantage::replay && seat < view.figures.size(); ++seat) {
    const Figure* figure = view.figure(ActorId{seat});
    if (figure != nullptr && figure->pose.move != Move::dead && !view.is_teammate(ActorId{seat}))
      draw_cross(canvas, window.to_canvas(map_point(figure->pose.position)), 4, theme::danger);
  }
  for (const Teammate& mate : teammates_of(view)) {
    if (const Figure* figure = placed_figure(view, mate.actor)) {
      const Vec2 point = window.to_canvas_within(map_point(figure->pose.position), 1.5F * grid);
      if (view.players[mate.actor.index()].life == Life::downed) canvas.ring(point, 13, theme::danger, 3);
      draw_member_badge(canvas, mate.member, point, 6);
    }
  }
  if (!view.watched) return;
  const Vec2 point = window.to_canvas_within(map_point(watched_position(view)), 1.5F * grid);
  canvas.halo(point, 0, 4.5F * grid, theme::accent.faded(0.9F), theme::accent.faded(0));
  draw_pointer(canvas, point, 16, bearing_of(frame.from_above ? view.character.yaw : frame.camera.yaw),
               theme::text);
}

}  // namespace shackle::hud
