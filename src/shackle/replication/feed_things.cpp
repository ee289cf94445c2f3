// The part of `Feed` that chooses the doors, figures, grenades, smoke, entities and events of a snapshot.

#include <algorithm>

#include "shackle/replication/feed.hpp"

namespace shackle {
namespace {

/// Things within this distance go in every snapshot, and the nearer the sooner. Beyond it they go in every
/// second one, which is as seldom as a client can interpolate.
constexpr float near_metres = 80;
constexpr float far_rate = 0.5F;
constexpr float nearest_rate = 4;
/// An effect that is older than this, as after a skip, is not worth showing.
constexpr Tick stale_effect_ticks = 15;
/// A door further than this is out of earshot and out of reach. Unless it is in sight, which is asked every
/// few snapshots, news of it waits until a spectator could have it too.
constexpr float door_earshot_metres = 40;
constexpr Tick door_secret_ticks = spectator_delay_seconds * ticks_per_second;
/// A hidden thing is looked for in every snapshot while it is this near, and otherwise in one of a few.
constexpr float always_looked_for_metres = 40;
constexpr std::size_t snapshots_per_look = 4;
/// More than fit in a snapshot, so that none is censored only to be left out.
constexpr std::size_t most_events_told = 40;
/// Smoke is sent from this near, in sight or not, so that it is there when one comes round a corner.
constexpr float smoke_nearby_metres = 15;
/// Entities come in crowds, so they are sent from less far than figures, and sooner drop to the far rate.
constexpr float entity_metres = 70;
constexpr float near_entity_metres = 25;

float rate_at(float distance) {
  return distance > near_metres ? far_rate : glm::mix(nearest_rate, 1.0F, distance / near_metres);
}

bool could_see(const Smoke& smoke, Vec3 eye, const World& world) {
  const float distance = glm::distance(eye, smoke.centre) - smoke.radius;
  if (distance > world.tables.fog.range_metres) return false;
  const Vec3 aside = normalized_or(glm::cross(smoke.centre - eye, up));
  const Vec3 ahead = normalized_or(flattened(smoke.centre - eye));
  return distance < smoke_nearby_metres ||
         std::ranges::any_of(
             std::array{up, aside, -aside, -ahead, Vec3{0}},
             [&](Vec3 way) { return !world.space().occluder(eye, smoke.centre + up + way * smoke.radius); });
}

}  // namespace

std::size_t Feed::snapshots_between_looks(const Bulletin& bulletin, float distance) {
  const FogSettings& settings = bulletin.world.tables.fog;
  if (distance <= always_looked_for_metres) return 1;
  const bool waits = bulletin.fog->crowded() && distance > settings.crowd_near_metres;
  return snapshots_per_look * static_cast<std::size_t>(waits ? settings.crowd_turns : 1);
}

bool Feed::its_turn(const Bulletin& bulletin, std::size_t index, Vec3 position) const {
  const std::size_t period = snapshots_between_looks(bulletin, distance_to(position));
  return (writer_.sequence() + index + seats_[0].watched.index()) % period == 0;
}

bool Feed::may_know_of(const Bulletin& bulletin, SecretDoor& secret) const {
  const World& world = bulletin.world;
  if (!fogged_ || world.tick >= world.doors[secret.door.index()].arrival + door_secret_ticks) return true;
  const Box doorway = world.collision.doorway(secret.door).grown(Vec3{narrowest_opening_metres / 2});
  const Fog& fog = *bulletin.fog;
  const float sight_metres =
      fog.crowded() ? world.tables.fog.crowd_near_metres : world.tables.fog.range_metres;
  float nearest = std::numeric_limits<float>::max();
  for (const ActorId lookout : lookouts_) {
    const Vec3 eye = eye_position(world[lookout].mover, world.tables.body);
    const float distance = glm::distance(eye, doorway.centre());
    if (distance <= door_earshot_metres ||
        (distance <= sight_metres && !fog.skyline().hides({eye, eye}, doorway, secret.ridge) &&
         fog.sight().sees(eye, doorway, secret.memory)))
      return true;
    nearest = std::min(nearest, distance);
  }
  secret.next_look = writer_.sequence() + static_cast<Sequence>(snapshots_between_looks(bulletin, nearest));
  return false;
}

void Feed::gather_doors(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  doors_.resize(world.doors.size());
  const auto note = [&](DoorId door) {
    if (world.doors[door.index()] != doors_[door.index()] &&
        std::ranges::find(secret_doors_, door, &SecretDoor::door) == secret_doors_.end())
      secret_doors_.push_back({door});
  };
  if (std::exchange(doors_edition_, bulletin.edition) + 1 == bulletin.edition) {
    for (const DoorId door : bulletin.changed_doors) note(door);
  } else {
    for (std::size_t door = 0; door < world.doors.size(); ++door) note(DoorId{door});
  }

  source_.doors.clear();
  for (SecretDoor& secret : secret_doors_) {
    if (writer_.sequence() < secret.next_look || !may_know_of(bulletin, secret)) continue;
    const DoorId door = std::exchange(secret.door, {});
    doors_[door.index()] = world.doors[door.index()];
    source_.doors.push_back(
        {door.index(), doors_[door.index()], rate_at(distance_to(world.collision.doorway(door).centre()))});
  }
  if (!source_.doors.empty())
    std::erase_if(secret_doors_, [](const SecretDoor& secret) { return !secret.door; });
}

float Feed::rate_of_enemy_at(Vec3 position) const {
  const float by_distance = rate_at(distance_to(position));
  // Only a camera that is held to its character's sight is known to look the same way.
  if (!fogged_) return by_distance;
  float most = 0;
  for (const Attention& viewpoint : viewpoints_) most = std::max(most, viewpoint.most_rate_for(position));
  return std::min(by_distance, most);
}

void Feed::gather_figures(const Bulletin& bulletin) {
  const ActorSet sent_before = std::exchange(sent_, {});
  source_.figures.clear();
  known_.each([&](ActorId actor) {
    const Bulletin::Sighting& seen = bulletin.sightings[actor.index()];
    if (teammates_.has(actor)) {
      source_.figures.push_back({actor.index(), bulletin.team_figures[actor.index()].newest(), nearest_rate});
    } else if (seen.riding) {
      return;
    } else {
      // One who is coming into sight must not wait its turn.
      source_.figures.push_back({actor.index(), seen.figure,
                                 sent_before.has(actor) ? rate_of_enemy_at(seen.position) : nearest_rate});
    }
    sent_.add(actor);
  });
}

void Feed::gather_grenades(const Bulletin& bulletin, const Censor& censor) {
  const Offers<SeenGrenade> told = std::exchange(source_.grenades, {});
  bulletin.world.grenades.each([&](Handle<Grenade> handle, const Grenade& grenade) {
    const Vec3 position = grenade.flight.position;
    const bool worth_a_look =
        its_turn(bulletin, handle.index, position) || find_offer(told, handle.index) != nullptr;
    if (fogged_ && !(worth_a_look && censor.shows(grenade))) return;
    source_.grenades.push_back({handle.index, {grenade.item, position}});
    quantise(source_.grenades.back().value);
  });
}

void Feed::gather_smokes(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  const Offers<Smoke> told = std::exchange(source_.smokes, {});
  world.smokes.each([&](Handle<Smoke> handle, Smoke smoke) {
    quantise(smoke);
    const auto sees_it = [&](ActorId lookout) {
      return could_see(smoke, eye_position(world[lookout].mover, world.tables.body), world);
    };
    const Smoke* const known = find_offer(told, handle.index);
    if (!fogged_ || (known != nullptr && *known == smoke) ||
        (its_turn(bulletin, handle.index, smoke.centre) && std::ranges::any_of(lookouts_, sees_it)))
      source_.smokes.push_back({handle.index, smoke});
  });
}

void Feed::gather_entities(const World& world) {
  source_.entities.clear();
  world.entities.each([&](EntityHandle handle, const Entity& entity) {
    const float distance = distance_to(entity.position);
    if (distance > entity_metres) return;
    source_.entities.push_back(
        {handle.index, entity, rate_at(distance * (near_metres / near_entity_metres))});
    quantise(source_.entities.back().value);
  });
}

void Feed::gather_events(const Bulletin& bulletin, const Censor& censor) {
  // By the share of its range at which each is, so that a distant blast outranks a fairly near pick-up.
  wanted_events_.clear();
  for (const RoutedEvent& routed : bulletin.events) {
    const EventRoute& route = routed.route;
    const float share = watches(route.source) ? 0 : distance_to(route.position) / route.range;
    if (share <= 1 && !must_arrive(route) && routed.event.tick >= bulletin.world.tick - stale_effect_ticks)
      wanted_events_.emplace_back(share, &routed);
  }
  std::ranges::sort(wanted_events_);
  source_.events.clear();
  for (const auto& [share, event] : wanted_events_) {
    if (source_.events.size() >= most_events_told) return;
    tell(censor, *event, source_.events);
  }
  if (!fogged_) return;
  for (const Footfall& footfall : bulletin.footfalls) {
    if (censor.hears(footfall)) source_.events.push_back({bulletin.world.tick, footfall.sound});
  }
}

}  // namespace shackle
