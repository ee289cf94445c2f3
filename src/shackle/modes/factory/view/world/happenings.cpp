#include "shackle/modes/factory/view/world/happenings.hpp"

namespace shackle::factory::world {
namespace {

/// Whose `kind` an effect gives.
Family maker_of(Effect effect) {
  if (effect <= Effect::turret_wrecked) return Family::turret;
  return effect <= Effect::overload_burst ? Family::enemy : Family::scrap;
}

Occasion occasion_of(const Showing& showing, const EffectEvent& event, const Look& look,
                     const Puppet* maker) {
  Occasion occasion{event.from, event.from, showing.floor_under(event.from)};
  switch (effect_of(event)) {
    case Effect::turret_fired:
    case Effect::enemy_attacked: {
      occasion.to = event.to;
      occasion.way = normalized_or(event.to - event.from, up);
      occasion.radius = event.size;
      if (effect_of(event) == Effect::enemy_attacked) occasion.floor = showing.floor_under(event.to);
      if (maker == nullptr) break;
      if (effect_of(event) == Effect::turret_fired) occasion.floor = maker->footing();
      if (const std::optional<Transform> muzzle = muzzle_of(look, maker->stance(showing.looks))) {
        occasion.from = muzzle->position;
        occasion.way = -muzzle->rotation[2];
      }
      break;
    }
    case Effect::leap:
      occasion.to = event.to;
      break;
    case Effect::shell_burst:
    case Effect::overload_burst:
      occasion.radius = event.size;
      break;
    case Effect::enemy_hit:
    case Effect::missile_burst:
    case Effect::scrap_taken:
      break;
    // The rest are about the whole of something.
    default: {
      const Vec3 feet = maker != nullptr ? maker->entity.position : event.from;
      occasion.from = occasion.to = feet + up * ((maker != nullptr ? maker->height() : look.height) / 2);
    }
  }
  return occasion;
}

}  // namespace

void start_effect(const Showing& showing, const EffectEvent& event, Puppets& puppets, Fireworks& fireworks,
                  audio::Cues& cues) {
  if (event.effect >= effect_count) return;
  const Effect effect = effect_of(event);
  const Look& look = showing.looks.of(maker_of(effect), event.kind, showing.rules.manual());
  const Spectacle& spectacle = showing.looks.of(static_cast<Moment>(effect), look);
  Puppet* maker =
      maker_of(effect) != Family::scrap ? puppets.nearest(maker_of(effect), event.kind, event.from) : nullptr;
  const Occasion occasion = occasion_of(showing, event, look, maker);
  fireworks.start(spectacle, occasion, cues);
  if (event.actor && event.actor == showing.view.watched && !spectacle.own_sound.empty())
    cues.sounds.push_back({spectacle.own_sound});

  if (effect == Effect::overload_began) puppets.expect_overload({event.size, event.to.x});
  if (maker == nullptr) return;
  if (effect == Effect::turret_fired || effect == Effect::enemy_attacked) maker->drives[Drive::recoil] = 1;
  // The boss is shot at all the time, and would never show its own colour.
  if (effect == Effect::enemy_hit && !has_mark(maker->entity, Mark::boss)) maker->flash = 1;
  if (spectacle.shatters)
    fireworks.shatter(parts_of(look, maker->stance(showing.looks)), maker->entity.position, maker->floor);
}

}  // namespace shackle::factory::world
