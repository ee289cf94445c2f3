#include "shackle/hud/pings.hpp"

#include <cmath>

#include "shackle/hud/team.hpp"

namespace shackle::hud {
namespace {

constexpr float farthest_ping_metres = 600;
/// How far the crosshair may miss a thing that it is meant to point at.
constexpr float ping_slack_metres = 1;
constexpr float ping_ripple_seconds = 0.8F;
constexpr float ping_ripples = 3;

float opacity_of(const PingMark& mark) {
  return ui::fade_over(static_cast<float>(mark.age_seconds), float{Conversation::ping_seconds});
}

/// Its maker's badge in a diamond, which ripples while it is new.
void draw_ping(Canvas& canvas, const WorldView& view, const PingMark& mark, Vec2 centre, float radius) {
  const std::size_t member = place_in_team(view, mark.by);
  const Colour colour = mark.kind == PingKind::enemy ? theme::danger : member_colour(member);
  const auto age = static_cast<float>(mark.age_seconds);
  if (const float ripples = age / ping_ripple_seconds;
      ripples < ping_ripples && !canvas.preferences().reduced_motion) {
    const float spread = ui::ease_out(std::fmod(ripples, 1.0F));
    canvas.ring(centre, radius * (1 + 2 * spread), colour.faded(1 - spread), 3);
  }
  const float reach = radius * (0.4F + 0.6F * canvas.arrived(ui::ease_overshoot(age / 0.25F)));
  const std::array diamond{centre + Vec2{0, -reach}, centre + Vec2{reach, 0}, centre + Vec2{0, reach},
                           centre + Vec2{-reach, 0}};
  canvas.polygon(diamond, theme::ink.faded(0.7F));
  canvas.polyline(diamond, colour, 3, true);
  draw_member_badge(canvas, member, centre, radius * 0.28F);
}

}  // namespace

std::optional<PlacePing> ping_under_crosshair(const WorldView& view, const render::Camera& camera) {
  const Vec3 ahead = camera.transform().rotation * Vec3{0, 0, -1};
  const Hit hit =
      view.space().ray(camera.position, camera.position + ahead * farthest_ping_metres, Blocks::shots);
  const float reach = hit.fraction * farthest_ping_metres;
  const auto pointed_at = [&](Vec3 point) {
    const float along = glm::dot(point - camera.position, ahead);
    return along > 0 && along < reach + ping_slack_metres &&
           glm::distance(point, camera.position + ahead * along) < ping_slack_metres &&
           view.space().sees(camera.position, point);
  };
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    const Figure* figure = view.is_teammate(ActorId{seat}) ? nullptr : placed_figure(view, ActorId{seat});
    if (figure != nullptr && pointed_at(figure->pose.position + up))
      return PlacePing{.kind = PingKind::enemy, .position = figure->pose.position + up};
  }
  for (const SeenItem& seen : view.items) {
    if (pointed_at(seen.item.position + up * 0.1F))
      return PlacePing{.kind = PingKind::loot, .position = seen.item.position};
  }
  if (!hit) return std::nullopt;
  return PlacePing{.position = camera.position + ahead * reach};
}

PlacePing ping_near(const WorldView& view, Vec3 point) {
  const auto is_near = [&](Vec3 thing) {
    return glm::distance(map_point(thing), map_point(point)) < ping_slack_metres;
  };
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    const Figure* figure = view.is_teammate(ActorId{seat}) ? nullptr : placed_figure(view, ActorId{seat});
    if (figure != nullptr && is_near(figure->pose.position))
      return {.kind = PingKind::enemy, .position = figure->pose.position + up};
  }
  for (const SeenItem& seen : view.items) {
    if (is_near(seen.item.position)) return {.kind = PingKind::loot, .position = seen.item.position};
  }
  return {.position = at_height(map_point(point), watched_position(view).y)};
}

Vec3 surface_at(const WorldView& view, Vec2 point) {
  const Vec3 sea{point.x, 0, point.y};
  const Vec3 sky = sea + up * farthest_ping_metres;
  return glm::mix(sky, sea, view.space().ray(sky, sea, Blocks::movement).fraction);
}

void draw_pings(Canvas& canvas, const WorldView& view, const render::Camera& camera,
                std::span<const PingMark> marks) {
  const Rect screen = canvas.bounds();
  // Clear of the readouts in the corners.
  const Vec2 room = screen.size() * Vec2{0.3F, 0.32F};
  for (const PingMark& mark : marks) {
    const Canvas::Layer layer = canvas.faded(opacity_of(mark));
    std::optional<Vec2> point = camera.to_screen(mark.position, screen.size());
    if (!point || !screen.inset(4 * grid).contains(*point)) {
      const float turn =
          bearing_between(map_point(camera.position), map_point(mark.position)) - bearing_of(camera.yaw);
      const Vec2 way = point ? glm::normalize(*point - screen.centre()) : ui::clock_direction(turn);
      point = screen.centre() + way * room;
      draw_pointer(canvas, *point + way * 4.5F * grid, 10, bearing_between(Vec2{0}, way), theme::text);
    }
    draw_ping(canvas, view, mark, *point, 18);
    canvas.text(
        canvas.say(
            names("hud.ping.place", "hud.ping.enemy", "hud.ping.loot")[static_cast<std::size_t>(mark.kind)],
            {{"distance", metres_text(canvas, glm::distance(mark.position, watched_position(view)))}}),
        *point - Vec2{0, 4 * grid}, theme::strong.sized(17).shadowed(), anchor::centre);
  }
}

void draw_pings_on_map(Canvas& canvas, const MapWindow& window, const WorldView& view,
                       std::span<const PingMark> marks) {
  for (const PingMark& mark : marks) {
    const Canvas::Layer layer = canvas.faded(opacity_of(mark));
    draw_ping(canvas, view, mark, window.to_canvas_within(map_point(mark.position), 2 * grid), 13);
  }
}

}  // namespace shackle::hud
