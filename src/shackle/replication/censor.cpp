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

}  // namespace

void Censor::pass(const Event& event, std::vector<Event>& told) const {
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

void Censor::pass(Tick tick, const ShotEvent& shot, std::vector<Event>& told) const {
  if (knows(shot.actor)) return told.push_back({tick, shot});
  told.push_back({tick, SoundEvent{shot.weapon, snapped(shot.from)}});
  if (const std::optional<TracerEvent> tracer = tracer_of(shot)) told.push_back({tick, *tracer});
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
    return told.push_back({tick, SoundEvent{blast.item, snapped(blast.position)}});
  if (!knows(blast.actor)) blast.actor = {};
  told.push_back({tick, blast});
}

std::optional<TracerEvent> Censor::tracer_of(const ShotEvent& shot) const {
  const Weapon& weapon = *world_.tables.items[shot.weapon].weapon;
  if (is_dodgeable(weapon)) return std::nullopt;
  const bool falls = weapon.bullet_speed > 0;
  const Ballistic start{shot.from, shot.direction * (falls ? weapon.bullet_speed : 1)};
  const float step_seconds = tracer_step_metres / glm::length(start.velocity);
  const auto steps = static_cast<int>(weapon.range / tracer_step_metres);
  SightMemory memory;
  Vec3 checked = shot.from;
  for (int step = 1; step <= steps; ++step) {
    const Ballistic round =
        start.after(step_seconds * static_cast<float>(step), falls ? weapon.bullet_gravity : 0);
    if (!within(tracer_metres, round.position)) continue;
    if (world_.space().ray(std::exchange(checked, round.position), round.position, Blocks::shots)) break;
    if (sees(round.position, memory))
      return TracerEvent{shot.weapon, round.position, glm::normalize(round.velocity)};
  }
  return std::nullopt;
}

std::optional<SoundEvent> Censor::hear(const Footfall& footfall) const {
  SoundEvent sound = footfall.sound;
  sound.position = snapped(sound.position);
  const float range = world_.tables.fog.footstep_metres * std::sqrt(sound.loudness);
  return !knows(footfall.actor) && within(range, sound.position) ? std::optional{sound} : std::nullopt;
}

bool Censor::shows(const Grenade& grenade) const {
  const Vec3 place = grenade.flight.position;
  const auto threw_it = [&](ActorId actor) { return world_[actor].team == world_[grenade.owner].team; };
  if (std::ranges::any_of(watched_, threw_it) || within(close_call_metres, place) || sees(place)) return true;
  const Vec3 onward = place + grenade.flight.velocity * grenade_lead_seconds;
  return sees(onward) && !world_.space().ray(place, onward, Blocks::movement);
}

bool Censor::within(float metres, Vec3 point) const {
  return std::ranges::any_of(
      watched_, [&](ActorId actor) { return length_squared(eye_of(actor) - point) <= square(metres); });
}

bool Censor::sees(Vec3 point, SightMemory& memory) const {
  return within(world_.tables.fog.range_metres, point) && std::ranges::any_of(watched_, [&](ActorId actor) {
           return sight_.sees(eye_of(actor), point, memory);
         });
}

bool Censor::sees(Vec3 point) const {
  SightMemory memory;
  return sees(point, memory);
}

Vec3 Censor::snapped(Vec3 point) const {
  const float cell = world_.tables.fog.sound_grid_metres;
  return (glm::floor(point / cell) + 0.5F) * cell;
}

}  // namespace shackle
