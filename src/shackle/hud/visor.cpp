#include "shackle/hud/visor.hpp"

#include "shackle/hud/item_look.hpp"
#include "shackle/hud/loadout.hpp"
#include "shackle/hud/team.hpp"

namespace shackle::hud {
namespace {

constexpr float wound_radius = 26 * grid;
constexpr float scope_from_zoom = 3;
constexpr Colour blood = Colour::rgb(0xB3101A);

/// How far the scope has come up to the eye, from 0 to 1.
float scope_amount(const WorldView& view) {
  const Weapon* weapon = weapon_in_hand(view.character, view.tables());
  if (weapon == nullptr || weapon->zoom < scope_from_zoom) return 0;
  return fraction_between(0.55F, 0.75F, view.character.arms.aim);
}

}  // namespace

void Visor::observe(const WorldView& view, const Icons& icons, float seconds) {
  const Character& character = view.character;
  if (std::exchange(watched_, view.watched) != view.watched) {
    hits_ = {};
    last_health_ = character.health;
    recent_health_share_ = 0;
  }
  feed_.advance(seconds);
  hits_.advance(seconds);
  kill_banner_.advance(seconds);

  for (const Event& event : view.events) {
    if (const auto* hit = event.as<HitEvent>()) note(view, *hit);
    if (const auto* impact = event.as<ImpactEvent>();
        impact != nullptr && impact->on_body && view.watched && impact->actor == view.watched)
      hits_.touched();
    if (const auto* downed = event.as<DownedEvent>()) note(view, icons, *downed);
    if (const auto* death = event.as<DeathEvent>()) note(view, icons, *death);
  }
  // Falls and the like send no hit, so pain follows health itself. Bleeding out is too steady to flash.
  if (character.standing() && character.health < last_health_) hits_.hurt(last_health_ - character.health);
  last_health_ = character.health;
  const float share = health_share(view);
  recent_health_share_ = std::max(share, ui::smoothed(recent_health_share_, share, 0.25F, seconds));

  const Weapon* weapon = weapon_in_hand(character, view.tables());
  const float spread = weapon == nullptr
                           ? 0
                           : spread_degrees(*weapon, character.arms.aim, stance_of(character, view.tables()),
                                            view.tables().handling);
  spread_degrees_ = ui::smoothed(spread_degrees_, spread, 0.03F, seconds);
}

void Visor::note(const WorldView& view, const HitEvent& hit) {
  if (!view.watched || (hit.actor != view.watched && hit.target != view.watched)) return;
  if (hit.target == view.watched) {
    hits_.taken(map_point(hit.from));
  } else {
    hits_.dealt(hit.part == BodyPart::head ? Strike::head : Strike::body, hit.damage);
  }
}

template <std::derived_from<CasualtyEvent> Casualty>
void Visor::note(const WorldView& view, const Icons& icons, const Casualty& casualty) {
  constexpr bool only_downed = std::is_same_v<Casualty, DownedEvent>;
  const auto party = [&](ActorId actor) {
    return actor ? KillFeed::Party{view.players[actor.index()].name, view.is_teammate(actor),
                                   place_in_team(view, actor)}
                 : KillFeed::Party{};
  };
  const std::string_view icon = icon_of(icons, casualty, view.tables());
  const ActorId by = casualty.by != casualty.actor ? casualty.by : ActorId{};
  const KillFeed::Party victim = party(casualty.actor);
  feed_.add({party(by), std::string{icon}, victim, only_downed});

  if (!by || by != view.watched) return;
  hits_.dealt(Strike::finish, 0);
  if (by != view.self) return;
  kill_banner_.show([name = victim.name](const ui::Words& words) {
    return Banner::News{name, words(only_downed ? "hud.knocked_down" : "hud.eliminated"),
                        only_downed ? theme::gold : theme::danger};
  });
}

void Visor::draw_lens(Canvas& canvas, const Icons& icons, const Frame& frame) const {
  const WorldView& view = frame.view;
  if (!view.watched || !view.character.alive()) return;
  if (const float scope = scope_amount(view); scope > 0 && !frame.from_above) draw_scope(canvas, scope);
  const float weakness =
      view.character.downed() ? 0.8F : 0.45F * fraction_between(0.35F, 0.1F, health_share(view));
  if (const float redness =
          std::max(weakness, (canvas.preferences().reduced_motion ? 0.3F : 0.7F) * hits_.pain());
      redness > 0.02F) {
    canvas.vignette(blood.faded(redness));
  }
  draw_team_markers(canvas, icons, frame);
  draw_pings(canvas, view, frame.camera, frame.pings);
}

void Visor::draw_reticle(Canvas& canvas, const Frame& frame, bool ready) const {
  const WorldView& view = frame.view;
  const Vec2 middle = canvas.bounds().centre();
  if (!view.character.downed() && scope_amount(view) < 0.5F) {
    const Weapon* weapon = weapon_in_hand(view.character, view.tables());
    if (weapon == nullptr || !ready) {
      draw_dot(canvas, middle);
    } else {
      draw_crosshair(canvas, spread_radius(canvas, spread_degrees_, frame.camera.vertical_fov),
                     weapon->pellets > 1);
    }
  }
  hits_.draw_marker(canvas, middle);
  hits_.draw_wounds(canvas, map_point(watched_position(view)), frame.camera.yaw, middle,
                    std::min(wound_radius, 0.2F * canvas.bounds().height));
}

}  // namespace shackle::hud
