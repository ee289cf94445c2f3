#include "shackle/render/stage.hpp"

#include <algorithm>

#include "shackle/render/cast.hpp"
#include "shackle/render/chains.hpp"
#include "shackle/render/dust.hpp"
#include "shackle/render/effects.hpp"
#include "shackle/render/first_person.hpp"
#include "shackle/render/props.hpp"
#include "shackle/render/sight_line.hpp"
#include "shackle/render/signs.hpp"
#include "shackle/render/team_sight.hpp"

namespace shackle::render {
namespace {

/// How many straight pieces stand for a projectile's curve when looking for where it ends.
constexpr int flight_pieces = 12;
constexpr int most_pellet_tracers = 5;
constexpr float shake_metres = 30;

/// How long a shot flies before it meets something, or runs out of range.
float flight_seconds(const WorldView& view, ActorId shooter, const Tracer& tracer, float range) {
  const int pieces = tracer.gravity > 0 ? flight_pieces : 1;
  const float piece_seconds = range / glm::length(tracer.start.velocity) / static_cast<float>(pieces);
  float seconds = 0;
  for (int piece = 0; piece < pieces; ++piece) {
    const float share = free_share(view, shooter, tracer.start.after(seconds, tracer.gravity).position,
                                   tracer.start.after(seconds + piece_seconds, tracer.gravity).position);
    seconds += piece_seconds * share;
    if (share < 1) break;
  }
  return seconds;
}

}  // namespace

struct Stage::Parts {
  explicit Parts(const Staging& borrowed)
      : staging(borrowed),
        cast(borrowed),
        chains(borrowed),
        first_person(borrowed),
        effects(borrowed.effects),
        dust(borrowed.effects) {}

  void start_shot(const WorldView& view, const CameraRig& rig, const ShotEvent& shot);
  void start_impact(const WorldView& view, const ImpactEvent& impact);
  void start_blast(const WorldView& view, const CameraRig& rig, const BlastEvent& blast);

  const Staging& staging;
  Cast cast;
  Chains chains;
  FirstPerson first_person;
  Effects effects;
  Dust dust;
  Random random;
  float shake = 0;  ///< From 0 to 1.
  double clock_seconds = 0;
};

void Stage::Parts::start_shot(const WorldView& view, const CameraRig& rig, const ShotEvent& shot) {
  if (!shot.weapon || !view.tables().items[shot.weapon].weapon) return;
  const Weapon& weapon = *view.tables().items[shot.weapon].weapon;
  const Vec3 direction = normalized_or(shot.direction, up);
  const bool own_eyes = shot.actor == view.watched && rig.first_person();
  const std::optional<Vec3> shown = own_eyes ? first_person.muzzle() : cast.muzzle_of(shot.actor);
  const Vec3 muzzle = shown.value_or(shot.actor ? shot.from + direction * 0.8F - up * 0.2F : shot.from);
  if (shown) {
    // One's own flash must not hide the target.
    const float size = (0.26F + 0.07F * weapon.recoil_up) * (own_eyes ? 0.55F : 1.0F);
    effects.add_muzzle_flash(muzzle, direction, size);
  }

  // The view itself holds slow bullets, since where they are matters.
  if (is_dodgeable(weapon)) return;

  // The event carries only the first pellet. The others are for show, and their impacts come as events.
  const bool projectile = weapon.bullet_speed > 0;
  const float speed = projectile ? weapon.bullet_speed : staging.effects.tracer_speed;
  for (int pellet = 0; pellet < std::min(weapon.pellets, most_pellet_tracers); ++pellet) {
    const Vec2 stray = random.in_disc(pellet == 0 ? 0 : weapon.aimed_spread);
    const Vec3 way = direction_of(yaw_of(direction) + stray.x, pitch_of(direction) + stray.y);
    Tracer tracer{{shot.from, way * speed}, projectile ? weapon.bullet_gravity : 0, 0, muzzle, projectile};
    tracer.flight_seconds = flight_seconds(view, shot.actor, tracer, weapon.range);
    if (tracer.flight_seconds * speed > glm::distance(shot.from, muzzle)) effects.add_tracer(tracer);
  }
}

void Stage::Parts::start_impact(const WorldView& view, const ImpactEvent& impact) {
  const Vec3 normal = normalized_or(impact.normal, up);
  const Items& items = view.tables().items;
  if (impact.weapon && items[impact.weapon].weapon && is_dodgeable(*items[impact.weapon].weapon)) {
    const Colour colour = bullet_colour(view, impact.actor, staging.bullets);
    effects.add_bursts(staging.effects.slow_impact, impact.position, normal, colour);
  }
  if (impact.on_body) {
    effects.add_bursts(staging.effects.wound, impact.position, normal);
  } else if (impact.surface) {
    const Material& material = view.level().materials[impact.surface];
    effects.add_bursts(staging.effects.impacts[material.footing], impact.position, normal, material.colour);
  }
}

void Stage::Parts::start_blast(const WorldView& view, const CameraRig& rig, const BlastEvent& blast) {
  if (!blast.item || !view.tables().items[blast.item].throwable) return;
  const Throwable& grenade = *view.tables().items[blast.item].throwable;
  if (grenade.smoke_radius > 0) effects.add_bursts(staging.effects.smoke_pop, blast.position, up);
  if (grenade.blast_damage > 0) {
    effects.add_bursts(staging.effects.blast, blast.position, up);
    effects.add_light(blast.position + up, 2.5F * grenade.blast_radius, 7, 0.35F);
    const float distance =
        glm::distance(blast.position, rig.cutaway() ? rig.cutaway()->middle : rig.camera().position);
    shake = std::max(shake, fraction_between(shake_metres, 0, distance));
  }
}

Stage::Stage(const Staging& staging) : parts_(std::make_unique<Parts>(staging)) {}
Stage::Stage(Stage&& other) noexcept = default;
Stage& Stage::operator=(Stage&& other) noexcept = default;
Stage::~Stage() = default;

void Stage::show(const WorldView& view, const CameraRig& rig, float seconds, Scene& scene) {
  Parts& parts = *parts_;
  scene.clear();
  scene.camera = rig.camera();
  scene.cutaway = rig.cutaway();
  parts.clock_seconds += seconds;
  scene.darkness = darkness_of(view, parts.staging.sight, scene, parts.clock_seconds);
  // A blast only rolls the picture, which leaves the crosshair on its target.
  parts.shake = approach(parts.shake, 0.0F, 1.8F * seconds);
  if (!scene.reduced_motion)
    scene.camera.roll += 2.5F * square(parts.shake) * std::sin(view.tick * tick_seconds * 45);

  for (const DoorState& door : view.doors) scene.door_openness.push_back(door.openness(view.tick));
  parts.cast.show(view, rig, seconds, scene);
  parts.chains.show(view, parts.cast, seconds, scene);
  if (rig.top_down()) show_marks(view, rig.companion(), parts.staging.marks, scene);
  show_blots(view, scene);
  show_bullets(view, parts.staging.bullets, scene);
  parts.first_person.show(view, rig, seconds, scene);
  show_loot(view, parts.staging, scene);
  show_grenades(view, parts.staging, scene);
  // Players in smoke still see their own figure.
  const Figure* own = view.figure(view.watched);
  const float clear_metres =
      0.8F + (own != nullptr ? glm::distance(own->pose.position + up, scene.camera.position) : 0);
  for (const Smoke& smoke : view.smokes) {
    show_smoke(smoke, view.tick, parts.staging.effects.smoke_colour, clear_metres, scene);
  }

  parts.effects.advance(seconds);
  parts.dust.raise(view, parts.effects);
  for (const Event& event : view.events) {
    if (const auto* shot = event.as<ShotEvent>()) parts.start_shot(view, rig, *shot);
    if (const auto* tracer = event.as<TracerEvent>())
      parts.start_shot(view, rig, {{}, tracer->weapon, tracer->from, tracer->direction});
    if (const auto* impact = event.as<ImpactEvent>()) parts.start_impact(view, *impact);
    if (const auto* blast = event.as<BlastEvent>()) parts.start_blast(view, rig, *blast);
  }
  parts.effects.show(scene);
}

}  // namespace shackle::render
