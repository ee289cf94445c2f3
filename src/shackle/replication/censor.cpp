#include "shackle/replication/censor.hpp"

#include <cmath>

#include "shackle/sim/seen_things.hpp"

namespace shackle {
namespace {

/// A round or grenade that comes this near is heard, seen or not.
constexpr float close_call_metres = 4;
/// A hidden shooter's round is followed in steps, and looked for while it is this near.
constexpr float tracer_metres = 60;
constexpr float tracer_step_metres = 1.5F;
/// A damage marker points one of sixteen ways, at a made-up distance.
constexpr float marker_degrees = 22.5F;
constexpr float marker_metres = 20;
/// A grenade's client draws it a little late, from eyes that have moved on.
constexpr float grenade_lead_seconds = 0.25F;
/// Lifts a point off the surface that it is on.
constexpr float clearance_metres = 0.1F;

/// A falling round's way is traced in chords of this length.
constexpr float chord_metres = 50;

Vec3 snapped(Vec3 point, const FogSettings& settings) {
  return (glm::floor(point / settings.sound_grid_metres) + 0.5F) * settings.sound_grid_metres;
}

/// Where a shot's round is after some distance, if nothing stops it.
Ballistic round_after(float metres, const ShotEvent& shot, const Weapon& weapon) {
  if (weapon.bullet_speed == 0) return {shot.from + shot.direction * metres, shot.direction};
  return Ballistic{shot.from, shot.direction * weapon.bullet_speed}.after(metres / weapon.bullet_speed,
                                                                          weapon.bullet_gravity);
}

}  // namespace

float clear_metres_of(const Event& event, const World& world) {
  const auto* const shot = event.as<ShotEvent>();
  if (shot == nullptr || !world.tables.fog.enabled) return 0;
  const Weapon& weapon = *world.tables.items[shot->weapon].weapon;
  if (is_dodgeable(weapon)) return 0;
  for (float flown = 0; flown < weapon.range;) {
    const float next = std::min(flown + chord_metres, weapon.range);
    const Hit hit = world.space().ray(round_after(flown, *shot, weapon).position,
                                      round_after(next, *shot, weapon).position, Blocks::shots);
    if (hit) return glm::mix(flown, next, hit.fraction);
    flown = next;
  }
  return weapon.range;
}

Footfall footfall_of(ActorId actor, SoundEvent sound, const FogSettings& settings) {
  sound.position = snapped(sound.position, settings);
  return {actor, sound, settings.footstep_metres * std::sqrt(sound.loudness)};
}

Censor::Censor(const World& world, const Sight& sight, const ActorSet& known,
               std::span<const ActorId> watched)
    : world_(world), sight_(sight), known_(known), watched_(watched) {
  for (const ActorId actor : watched) eyes_.push_back(eye_position(world[actor].mover, world.tables.body));
}

void Censor::pass(const RoutedEvent& routed, std::vector<Event>& told) const {
  const Event& event = routed.event;
  if (const auto* const shot = event.as<ShotEvent>(); shot != nullptr && !knows(shot->actor)) {
    told.push_back({event.tick, SoundEvent{shot->weapon, snapped(shot->from, world_.tables.fog)}});
    if (const auto tracer = tracer_of(*shot, routed.clear_metres)) told.push_back({event.tick, *tracer});
    return;
  }
  std::visit(
      [&]<class What>(const What& what) {
        if constexpr (requires { this->pass(event.tick, what, told); }) {
          this->pass(event.tick, what, told);
        } else if constexpr (std::derived_from<What, ItemEvent>) {
          if (knows(what.actor)) told.push_back(event);
        } else {
          told.push_back(event);
        }
      },
      event.what);
}

void Censor::pass(Tick tick, ImpactEvent impact, std::vector<Event>& told) const {
  const bool harmless = !impact.on_body && knows(impact.actor);
  const bool close_call = !impact.on_body && within(close_call_metres, impact.position);
  if (!harmless && !close_call && !sees(impact.position + impact.normal * clearance_metres)) return;
  if (!knows(impact.actor)) impact.actor = {};
  told.push_back({tick, impact});
}

void Censor::pass(Tick tick, HitEvent hit, std::vector<Event>& told) const {
  if (!watches(hit.actor) && !knows(hit.target)) return;
  if (hit.actor && !knows(hit.actor)) {
    const Vec3 victim = world_[hit.target].mover.position;
    const float bearing = std::round(yaw_of(hit.from - victim) / marker_degrees) * marker_degrees;
    hit.from = victim + forward_of(bearing) * marker_metres;
  }
  told.push_back({tick, hit});
}

void Censor::pass(Tick tick, BlastEvent blast, std::vector<Event>& told) const {
  const Throwable& grenade = *world_.tables.items[blast.item].throwable;
  if (!within(2 * grenade.blast_radius, blast.position) && !sees(blast.position) &&
      !sees(blast.position + up))
    return told.push_back({tick, SoundEvent{blast.item, snapped(blast.position, world_.tables.fog)}});
  if (!knows(blast.actor)) blast.actor = {};
  told.push_back({tick, blast});
}

std::optional<TracerEvent> Censor::tracer_of(const ShotEvent& shot, float clear_metres) const {
  const Weapon& weapon = *world_.tables.items[shot.weapon].weapon;
  const float reach = std::min(tracer_metres, world_.tables.fog.range_metres);
  const auto round_at = [&](std::size_t step) {
    return round_after(static_cast<float>(step) * tracer_step_metres, shot, weapon);
  };
  std::optional<std::size_t> soonest;
  for (const Vec3 eye : eyes_) {
    const float along = glm::dot(eye - shot.from, shot.direction);
    const auto step_at = [&](float metres) {
      return static_cast<std::size_t>(std::clamp(metres, 0.0F, clear_metres) / tracer_step_metres);
    };
    if (length_squared(map_point(eye - shot.from - shot.direction * std::clamp(along, 0.0F, clear_metres))) >
        square(reach))
      continue;
    const std::size_t last = soonest.value_or(step_at(along + reach));
    SightMemory memory;
    for (std::size_t first = step_at(along - reach) + 1; first <= last; first += lane_count) {
      PointLanes points;
      LaneSet near = 0;
      for (std::size_t lane = 0; lane < lane_count && first + lane <= last; ++lane) {
        const Vec3 point = round_at(first + lane).position;
        points.set(lane, point);
        near |= length_squared(point - eye) <= square(reach) ? 1U << lane : 0;
      }
      const std::optional<std::size_t> seen =
          near != 0 ? sight_.first_seen(PointLanes::all(eye), points, near, memory) : std::nullopt;
      if (!seen) continue;
      soonest = first + *seen;
      break;
    }
  }
  if (!soonest) return std::nullopt;
  const Ballistic round = round_at(*soonest);
  return TracerEvent{shot.weapon, round.position, glm::normalize(round.velocity)};
}

bool Censor::shows(const Grenade& grenade) const {
  const Vec3 place = grenade.flight.position;
  const auto threw_it = [&](ActorId actor) { return world_[actor].team == world_[grenade.owner].team; };
  if (std::ranges::any_of(watched_, threw_it) || within(close_call_metres, place) || sees(place)) return true;
  const Vec3 onward = place + grenade.flight.velocity * grenade_lead_seconds;
  return sees(onward) && !world_.space().ray(place, onward, Blocks::movement);
}

bool Censor::sees(Vec3 point) const {
  SightMemory memory;
  return within(world_.tables.fog.range_metres, point) &&
         std::ranges::any_of(eyes_, [&](Vec3 eye) { return sight_.sees(eye, point, memory); });
}

}  // namespace shackle
