// The part of `Feed` that tells of chains and slow bullets.

#include "shackle/replication/feed.hpp"
#include "shackle/sim/pairs.hpp"

namespace shackle {
namespace {

/// Of a chain that leads to someone hidden.
constexpr float loose_end_metres = 1;
constexpr float bullet_interest_metres = 120;
/// A client shows a bullet at its predicted tick, so it is told this early of one that is coming into sight.
constexpr Tick bullet_lead_ticks = 18;
constexpr Tick bullet_look_ticks = 3;
/// More than a flight's rounding adds up to, and less than lies between two bullets in one slot.
constexpr float same_flight_metres = 0.25F;

}  // namespace

/// Enough of the partner to guess where it is going.
void Feed::add_partner(const World& world, const Seat& seat, SeatState& state) const {
  const ActorId partner = world[seat.watched].chained_to;
  if (!partner || seat.watched != seat.self) return;
  state.chain = world.chain_of(seat.self);
  if (std::ranges::find(seats_, partner, &Seat::self) != seats_.end()) return;
  const Character& whole = world[partner];
  Character& told = state.partner;
  told.team = whole.team;
  told.physique = whole.physique;
  told.mover = whole.mover;
  told.stick = whole.stick;
  told.yaw = whole.yaw;
  told.pitch = whole.pitch;
  told.held = whole.held;
  told.chained_to = seat.self;
}

void Feed::gather_chains(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  source_.chains.clear();
  bulletin.chained.each([&](ActorId actor) {
    const ActorId partner = world[actor].chained_to;
    if (!sends(actor) || (sends(partner) && partner < actor)) return;
    const ChainPath& path = world.chain_of(actor);
    if (!path.attached()) return;
    SeenChain seen;
    if (sends(partner)) {
      seen.partner = partner;
      for (const Vec3 wrap : path.wrap_points()) seen.points.push_back(wrap);
    } else {
      const ChainEnd end = end_of(actor, partner);
      seen.points.push_back(path.from_end(end, 0) + path.way_from(end) * loose_end_metres);
    }
    quantise(seen);
    source_.chains.push_back({actor.index(), seen});
  });
}

std::optional<SeenBullet> Feed::first_sight_of(const Bulletin& bulletin, const Projectile& bullet) const {
  const World& world = bulletin.world;
  SeenBullet seen = SeenBullet::of(bullet, world.tick);
  if (distance_to(seen.position) > bullet_interest_metres) return std::nullopt;
  if (known_.has(bullet.owner)) return seen;

  const float range = world.tables.fog.range_metres;
  const Weapon& weapon = *world.tables.items[bullet.weapon].weapon;
  for (Tick lead = 0; lead <= bullet_lead_ticks; lead += bullet_look_ticks) {
    const Ballistic then = seen.at(static_cast<float>(world.tick + lead), world.tables.items);
    const bool in_sight = std::ranges::any_of(lookouts_, [&](ActorId lookout) {
      const Vec3 eye = eye_position(world[lookout].mover, world.tables.body);
      SightMemory memory;
      return glm::distance(eye, then.position) <= range &&
             bulletin.fog->sight().sees(eye, then.position, memory);
    });
    if (!in_sight) continue;
    const float flown = bullet.travelled + weapon.bullet_speed * to_seconds(lead);
    if (flown >= weapon.range || world.space().ray(seen.position, then.position, Blocks::shots)) break;
    return SeenBullet{bullet.weapon, {}, then.position, then.velocity, world.tick + lead, flown};
  }
  return std::nullopt;
}

// A bullet is told of once, and its entry then stays as it is until the bullet is gone.
void Feed::gather_bullets(const Bulletin& bulletin) {
  const World& world = bulletin.world;
  const Offers<SeenBullet> told = std::exchange(source_.bullets, {});
  world.projectiles.each([&](Handle<Projectile> handle, const Projectile& bullet) {
    if (!is_dodgeable(*world.tables.items[bullet.weapon].weapon)) return;
    const SeenBullet* const known = find_offer(told, handle.index);
    if (known != nullptr && known->weapon == bullet.weapon &&
        glm::distance(known->at(static_cast<float>(world.tick), world.tables.items).position,
                      bullet.flight.position) < same_flight_metres) {
      source_.bullets.push_back({handle.index, *known});
    } else if (std::optional<SeenBullet> seen = first_sight_of(bulletin, bullet)) {
      quantise(*seen);
      source_.bullets.push_back({handle.index, *seen});
    }
  });
}

}  // namespace shackle
