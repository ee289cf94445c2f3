#include "shackle/hud/shot_overlay.hpp"

#include <cmath>

#include "shackle/hud/style.hpp"

namespace shackle::hud {
namespace {

void outline_hitboxes(render::DebugLines& lines, const Pose& pose, const Body& body, Colour colour) {
  for (const PlacedHitbox& hitbox : hitboxes_of(pose, body)) {
    if (hitbox.radius > 0) {
      lines.add_capsule(hitbox.box, hitbox.radius, {colour}, hitbox.frame);
    } else {
      lines.add_box(hitbox.box, {colour}, hitbox.frame);
    }
  }
}

std::string verdict_of(const Canvas& canvas, const std::optional<ShotReport>& shot) {
  if (!shot) return canvas.say("hud.shot.none");
  return canvas.say(shot->mark && shot->mark->hit ? "hud.shot.hit" : "hud.shot.miss",
                    {{"ms", std::lround(shot->rewound_ticks * tick_seconds * 1000)}});
}

}  // namespace

void draw_shot_overlay(Canvas& canvas, render::DebugLines& lines, const WorldView& view) {
  const std::array<std::pair<std::string_view, Colour>, 3> keys{
      {{canvas.say("hud.shot.trace"), theme::gold},
       {canvas.say("hud.shot.rewound"), theme::good},
       {canvas.say("hud.shot.live"), theme::danger}}};
  if (const std::optional<ShotReport>& shot = view.last_shot) {
    lines.add(shot->from, shot->to, {keys[0].second, 3});
    lines.add_box(Box::around(shot->to, Vec3{0.02F}), {keys[0].second, 3});
    if (shot->mark) {
      outline_hitboxes(lines, shot->mark->rewound, view.tables().body, keys[1].second);
      outline_hitboxes(lines, shot->mark->live, view.tables().body, keys[2].second);
    }
  }

  const Rect panel = safe_area(canvas).place({42 * grid, 10 * grid}, anchor::left).moved({0, 24.5F * grid});
  canvas.box(panel, theme::ink.faded(0.82F), theme::corner);
  Rect room = panel.inset(2 * grid, 1.5F * grid);
  const Rect heading = room.cut_top(3.5F * grid);
  canvas.label(canvas.say("hud.shot.title"), heading, theme::overline);
  canvas.label(verdict_of(canvas, view.last_shot), heading, theme::strong, anchor::right);
  for (const auto& [name, colour] : keys) {
    Rect key = room.cut_left(canvas.width_of(name, theme::small) + 6 * grid);
    canvas.box(key.cut_left(2.5F * grid, grid).place({2.5F * grid, 5}), colour, 2);
    canvas.label(name, key, theme::small);
  }
}

void draw_rewind_warning(Canvas& canvas, const WorldView& view, Vec2 corner) {
  if (!view.rewind_off || view.watched != view.self) return;
  const Vec2 size{36 * grid, 8 * grid};
  const Rect plate{corner.x - size.x, corner.y, size.x, size.y};
  canvas.box(plate, theme::ink.faded(0.82F), theme::corner);
  Rect room = plate.inset(2 * grid, grid);
  canvas.label(canvas.say("hud.shot.ping_over", {{"ms", std::lround(view.tables().rewind.ping_limit_ms)}}),
               room.cut_top(room.height / 2), theme::strong.in(theme::gold));
  canvas.label(canvas.say("hud.shot.rewind_off"), room, theme::small.in(theme::text));
}

}  // namespace shackle::hud
