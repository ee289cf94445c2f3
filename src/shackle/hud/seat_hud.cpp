#include "shackle/hud/seat_hud.hpp"

#include "shackle/hud/item_look.hpp"
#include "shackle/hud/kit.hpp"
#include "shackle/hud/loadout.hpp"
#include "shackle/hud/prompts.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::hud {
namespace {

constexpr float aim_line_start_metres = 0.9F;
constexpr float aim_mark_radius = 15;
constexpr float overhead_wound_radius = 9 * grid;

void draw_aim_mark(Canvas& canvas, Vec2 centre, Colour colour) {
  const Colour edge = theme::ink.faded(0.7F);
  canvas.ring(centre, aim_mark_radius, edge, 6);
  canvas.ring(centre, aim_mark_radius, colour, 3);
  for (const float angle : {0.0F, 90.0F, 180.0F, 270.0F}) {
    const Vec2 way = ui::clock_direction(angle) * aim_mark_radius;
    canvas.line(centre + way * 0.6F, centre + way * 1.6F, edge, 6);
    canvas.line(centre + way * 0.65F, centre + way * 1.55F, colour, 3);
  }
  draw_dot(canvas, centre);
}

void draw_note(Canvas& canvas, Vec2 centre, std::string_view words, Colour colour) {
  const TextStyle style{.size = 20, .weight = ui::Weight::bold, .colour = colour, .tabular = true};
  canvas.slanted(Rect::around(centre, {canvas.width_of(words, style) + 4 * grid, 4.5F * grid}), theme::glass);
  canvas.text(words, centre, style, anchor::centre);
}

/// What a player has to know or do, beside their character at `body`.
void draw_plight(Canvas& canvas, const Icons& icons, const Frame& own, Vec2 body, bool shared) {
  const WorldView& view = own.view;
  const Character& character = view.character;
  const Vec2 below = body + Vec2{0, 12 * grid};
  if (character.revive.partner) {
    // Two who share the screen would each draw the same ring.
    if (!shared || character.standing()) draw_task(canvas, view, body);
    return;
  }
  if (character.downed()) {
    const float seconds = health_share(view) * view.tables().combat.bleed_out_seconds;
    draw_note(canvas, body + Vec2{0, 6 * grid},
              canvas.say("hud.downed.note", {{"time", clock_text(seconds)}}), theme::danger);
    return;
  }
  if (character.arms.task == Task::healing) draw_task(canvas, view, body);
  if (view.watched != view.self) return;
  if (!std::holds_alternative<Nothing>(own.target)) return draw_use_prompt(canvas, icons, own, below);
  for (const Teammate& mate : teammates_of(view)) {
    const Player& player = view.players[mate.actor.index()];
    if (player.life == Life::downed)
      return draw_note(canvas, below, canvas.say("hud.prompt.go_to", {{"name", player.name}}), theme::gold);
  }
  if (character.arms.task == Task::none) draw_use_prompt(canvas, icons, own, below);
}

void draw_weapon_row(Canvas& canvas, const Icons& icons, Rect row, const WorldView& view) {
  const Weapon* weapon = weapon_in_hand(view.character, view.tables());
  if (weapon == nullptr) return;
  const Stack& held = view.character.inventory.in_hand();
  canvas.label(spare_rounds_text(view, *weapon), row.cut_right(6 * grid, grid / 2),
               theme::strong.in(theme::muted));
  canvas.text(std::to_string(held.amount), row.cut_right(5.5F * grid, grid).at(anchor::right),
              theme::figure.sized(28).in(held.amount == 0 ? theme::danger : theme::text), anchor::right);
  Rect picture = row.cut_right(10 * grid).inset(0, grid);
  draw_weapon_level(canvas, picture.cut_bottom(grid, 2).at(anchor::left), view);
  icons.draw(canvas, icon_of(icons, held.item, view.tables().items), picture, theme::text);
}

}  // namespace

Vec3 Aiming::point(const WorldView& view) const { return watched_muzzle(view) + forward_of(yaw) * metres; }

void SeatHud::observe(const WorldView& view, float seconds) {
  upgrades_.advance(view, seconds);
  hits_.advance(seconds);
  const float share = health_share(view);
  recent_health_share_ = std::max(share, ui::smoothed(recent_health_share_, share, 0.25F, seconds));
  if (!view.watched) return;
  for (const Event& event : view.events) {
    if (const auto* hit = event.as<HitEvent>()) {
      if (hit->target == view.watched) {
        hits_.taken(map_point(hit->from));
      } else if (hit->actor == view.watched) {
        hits_.dealt(Strike::body, hit->damage);
      }
    }
    const CasualtyEvent* fall = event.as<DownedEvent>();
    if (fall == nullptr) fall = event.as<DeathEvent>();
    if (fall != nullptr && fall->by == view.watched && fall->actor != view.watched)
      hits_.dealt(Strike::finish, 0);
  }
}

void SeatHud::draw_aim(Canvas& canvas, const Icons& icons, const Frame& frame, const SeatFrame& seat) const {
  const WorldView& view = seat.view;
  const bool shared = frame.seats.size() > 1;
  if (!view.watched || !view.character.alive() || (shared && view.watched != view.self)) return;
  const auto on_canvas = [&](Vec3 point) {
    return frame.camera.to_screen(point, canvas.bounds().size()).value_or(canvas.bounds().centre());
  };
  const Vec3 muzzle = watched_muzzle(view);
  const Vec2 body = on_canvas(muzzle);
  const std::size_t member = place_in_team(view, view.watched);
  const Colour colour = shared ? member_colour(member) : theme::text;
  if (shared) draw_member_badge(canvas, member, body - Vec2{0, 6 * grid}, 8);
  hits_.draw_wounds(canvas, map_point(muzzle), frame.camera.yaw, body, overhead_wound_radius);
  draw_plight(canvas, icons, {view, frame.camera, seat.labels, seat.target}, body, shared);

  const Aiming& aiming = seat.aiming;
  const Vec2 mark =
      aiming.pointer ? *aiming.pointer / canvas.pixels_per_unit() : on_canvas(aiming.point(view));
  if (aiming.pointer) {
    draw_aim_mark(canvas, mark, colour);
  } else if (view.character.standing() && view.watched == view.self) {
    const Vec2 start = on_canvas(muzzle + forward_of(aiming.yaw) * aim_line_start_metres);
    draw_dashes(canvas, start, mark, colour.faded(0.7F), 2.5F);
    draw_pointer(canvas, mark, 11, bearing_between(start, mark), colour);
  }
  if (view.character.arms.task == Task::reloading && view.watched == view.self) {
    canvas.ring(mark, 4 * grid, theme::ink.faded(0.45F), 7);
    canvas.arc(mark, 4 * grid, 0, 360 * view.character.arms.progress(), colour, 4);
  }
  hits_.draw_marker(canvas, mark);
}

void SeatHud::draw_panel(Canvas& canvas, const Icons& icons, const SeatFrame& seat, Rect& column) const {
  const WorldView& view = seat.view;
  if (!view.self) return;
  const bool alive = view.watched == view.self && view.character.alive();
  if (alive) {
    draw_health(canvas, icons, column.cut_bottom(6.5F * grid, grid / 2), view, recent_health_share_);
    draw_kit(canvas, icons, view, seat.labels, column);
  }
  Rect head = column.cut_bottom(6.5F * grid, grid).moved({2 * grid, 0});
  const std::size_t member = place_in_team(view, view.self);
  canvas.slanted(head, theme::glass);
  canvas.slanted(head.place({5, head.height}, anchor::left), member_colour(member));
  head = head.inset(2.5F * grid, 0);
  draw_member_badge(canvas, member, head.cut_left(2 * grid, 1.5F * grid).centre(), 8);
  if (alive) {
    draw_weapon_row(canvas, icons, head.cut_right(23 * grid), view);
  } else {
    canvas.label(canvas.say("hud.eliminated"), head.cut_right(18 * grid), theme::overline.in(theme::danger),
                 anchor::right);
  }
  canvas.label(view.players[view.self.index()].name, head, theme::strong);
  if (alive && seat.lacks_pad)
    draw_note(canvas, column.cut_bottom(4.5F * grid, grid).centre(), canvas.say("hud.prompt.no_pad"),
              theme::gold);
}

void SeatHud::draw_upgrades(Canvas& canvas, const Icons& icons, const SeatFrame& seat, Rect column) {
  const WorldView& view = seat.view;
  upgrades_.draw(canvas, icons, view, seat.labels, column);
  if (upgrades_.is_open() || view.watched != view.self || !view.character.standing() ||
      !can_afford_upgrade(view))
    return;
  const std::string key = seat.labels.of(input::Action::upgrades);
  const std::string_view words =
      canvas.say(view.character.upgraded.level == 0 ? "hud.upgrades.first_ready" : "hud.upgrades.ready");
  const TextStyle style = theme::heading.sized(22).in(theme::ink);
  const float key_width = ui::key_cap_width(canvas, key, 28);
  Rect plate =
      column.place({key_width + canvas.width_of(words, style) + 6 * grid, 5.5F * grid}, anchor::bottom_left)
          .moved({2 * grid, 0});
  canvas.slanted(plate, ui::mix(theme::gold, theme::accent, canvas.pulse(view.tick * tick_seconds, 0.8F)));
  plate = plate.inset(2 * grid, 0);
  ui::key_cap(canvas, key, plate.cut_left(key_width, 1.5F * grid).centre(), anchor::centre, 28);
  canvas.text(words, plate.at(anchor::left), style);
}

}  // namespace shackle::hud
