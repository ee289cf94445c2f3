#include "shackle/client/bullet_flights.hpp"

#include "shackle/movement/dodge.hpp"
#include "shackle/sim/shot_trace.hpp"

namespace shackle {
namespace {

constexpr float same_bullet_metres = 0.1F;
/// A predicted bullet that the server has not told of after this long was never fired, or struck at once.
constexpr Tick unconfirmed_ticks = 6;

/// The view's own body is shown at the bullet's time. An enemy is shown in the past, so only a shot that was
/// aimed at that picture stops at it.
bool seems_to_stop(const SeenBullet& bullet, ActorId body, const WorldView& view) {
  if (body == view.watched && is_invulnerable(view.character.mover, view.tables().movement.dodge))
    return false;
  if (bullet.owner && view.is_teammate(bullet.owner))
    return !view.is_teammate(body) && view.figure(body)->pose.move != Move::dodge;
  return body == view.watched;
}

}  // namespace

void BulletFlights::take(const Snapshot& snapshot, const Items& items) {
  const Tick now = snapshot.header.tick;
  for (const auto& update : snapshot.bullets) {
    const std::optional<SeenBullet>& seen = update.value;
    const auto held = std::ranges::find(flights_, update.index, &Flight::slot);
    if (held != flights_.end()) {
      if (held->seen == seen) continue;
      held->slot.reset();
      held->ends = now;
    }
    if (!seen) continue;
    const auto predicted = std::ranges::find_if(flights_, [&](const Flight& flight) {
      return !flight.slot && !flight.ends && flight.seen.owner == seen->owner &&
             glm::distance(flight.seen.at(static_cast<float>(seen->tick), items).position, seen->position) <
                 same_bullet_metres;
    });
    Flight& flight = predicted != flights_.end() ? *predicted : flights_.emplace_back(Flight{*seen});
    flight.seen = *seen;
    flight.slot = update.index;
  }
  for (Flight& flight : flights_) {
    if (!flight.slot && !flight.ends && flight.seen.tick + unconfirmed_ticks < now) flight.ends = now;
  }
}

void BulletFlights::add_own(ActorId actor, const Deeds& deeds, Tick tick, const Items& items) {
  const ItemId weapon = deeds.arms.fired;
  if (!weapon || !is_dodgeable(*items[weapon].weapon)) return;
  for (const Vec3 direction : deeds.arms.pellets)
    flights_.push_back({{weapon, actor, deeds.eye, direction * items[weapon].weapon->bullet_speed, tick}});
}

void BulletFlights::show(WorldView& view) {
  view.bullets.clear();
  for (Flight& flight : flights_) {
    if (!flight.spent && view.tick >= flight.shown_to) fly(flight, view);
  }
  std::erase_if(flights_, [&](const Flight& flight) {
    return flight.ends && view.tick >= static_cast<float>(*flight.ends);
  });
}

void BulletFlights::fly(Flight& flight, WorldView& view) {
  const SeenBullet& seen = flight.seen;
  const Items& items = view.tables().items;
  const Weapon& weapon = *items[seen.weapon].weapon;
  const Vec3 from = seen.at(std::exchange(flight.shown_to, view.tick), items).position;
  const Ballistic now = seen.at(view.tick, items);
  const LevelSpace space = view.space();
  ShotTrace trace{from, now.position, space, view.tables().body, weapon.bullet_radius};
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const Figure* const figure = view.figure(ActorId{seat});
    if (figure != nullptr && trace.passes_near(figure->pose.position) &&
        seems_to_stop(seen, ActorId{seat}, view))
      trace.offer(figure->pose);
  }
  flight.trail_metres += glm::distance(from, now.position);
  const float flown =
      seen.flown_metres + weapon.bullet_speed * (view.tick - static_cast<float>(seen.tick)) * tick_seconds;
  flight.spent = trace.stopped() || flown >= weapon.range;
  if (!flight.spent) {
    view.bullets.push_back({seen.weapon, seen.owner, now.position, now.velocity, flight.trail_metres});
  } else if (trace.stopped() && !trace.part()) {
    view.events.push_back({static_cast<Tick>(view.tick), trace.impact(seen.owner, seen.weapon)});
  }
}

}  // namespace shackle
