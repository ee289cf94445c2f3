#include "shackle/bots/perception.hpp"

namespace shackle {
namespace {

constexpr Tick look_ticks = 10;
constexpr int most_strangers_a_look = 6;
constexpr float chest_share_of_eyes = 0.75F;
constexpr float downed_height = 0.35F;
// An enemy that ducks out of sight for less than this is still expected, and costs no new reaction.
constexpr float expected_seconds = 1;
constexpr float heard_error_share = 0.1F;
constexpr float grenade_notice_metres = 12;

bool is_enemy(const Situation& at, ActorId actor) { return actor && at.world[actor].team != at.self.team; }

bool in_view(const Situation& at, const Character& other) {
  const Vec3 offset = other.mover.position - at.feet;
  const float range = std::min(at.skill.sight_metres * (other.mover.crouched ? at.senses.crouched_share : 1),
                               at.tables.fog.range_metres);
  if (length_squared(offset) > square(range)) return false;
  const bool touching = length_squared(offset) < square(2 * at.tables.body.width);
  return touching || std::abs(wrap_degrees(yaw_of(offset) - at.self.yaw)) <= at.senses.field_of_view / 2;
}

std::optional<Vec3> exposed_point(const Situation& at, const Character& other) {
  const Vec3 feet = other.mover.position;
  const Vec3 head = other.downed() ? feet + up * downed_height : eye_position(other.mover, at.tables.body);
  for (const Vec3 point : {glm::mix(feet, head, chest_share_of_eyes), head}) {
    if (at.world.sees(at.eyes, point)) return point;
  }
  return std::nullopt;
}

Tick reaction_time(const Situation& at) {
  return at.in_seconds(at.skill.reaction_seconds * at.random.uniform(0.85F, 1.3F));
}

void see(const Situation& at, const Character& other, Vec3 exposed, Memory& memory) {
  Contact& contact = memory.note(at.world.id_of(other), at.now);
  if (at.seconds_since(contact.seen) > expected_seconds) contact.reacts = reaction_time(at);
  contact.position = other.mover.position;
  contact.velocity = other.mover.velocity;
  contact.exposed = exposed;
  contact.visible = true;
  const Vec3 muzzle = muzzle_of(at.self.mover, at.tables);
  contact.shootable = !at.world.space().ray(
      muzzle, at.tables.handling.level_shots ? at_height(map_point(exposed), muzzle.y) : exposed,
      Blocks::shots);
  contact.downed = other.downed();
  contact.armed = static_cast<bool>(other.inventory.in_hand());
  contact.seen = at.now;
}

void watch(const Situation& at, Contact& contact, Memory& memory) {
  contact.visible = contact.shootable = false;
  const Character& other = at.world[contact.actor];
  if (!other.alive() || !in_view(at, other)) return;
  if (const auto exposed = exposed_point(at, other)) see(at, other, *exposed, memory);
}

Contact& hear(const Situation& at, ActorId actor, Vec3 feet, Memory& memory) {
  const bool stranger = memory.find(actor) == nullptr;
  Contact& contact = memory.note(actor, at.now);
  if (stranger) contact.reacts = reaction_time(at);
  if (!contact.visible) {
    contact.position = feet + at_height(at.random.in_disc(at.distance_to(feet) * heard_error_share), 0);
    contact.velocity = Vec3{0};
  }
  return contact;
}

void listen(const Situation& at, Memory& memory) {
  const Vec3 to_feet = -up * at.tables.body.eye_height;
  for (const Event& event : at.world.events) {
    if (const auto* shot = event.as<ShotEvent>()) {
      if (at.distance_to(shot->from) < at.senses.shot_metres && is_enemy(at, shot->actor)) {
        hear(at, shot->actor, shot->from + to_feet, memory);
      }
    } else if (const auto* hit = event.as<HitEvent>()) {
      if (hit->target == at.seat && is_enemy(at, hit->actor)) {
        memory.hurt = hear(at, hit->actor, hit->from + to_feet, memory).hurt_me = at.now;
      }
    } else if (const auto* death = event.as<DeathEvent>()) {
      memory.forget(death->actor);  // It is in the kill feed.
    }
  }
}

bool makes_steps(const Situation& at, const Character& other) {
  return other.mover.move == Move::walk &&
         length_squared(other.mover.position - at.feet) < square(at.senses.step_metres) &&
         length_squared(other.mover.velocity) > square(at.tables.movement.crouch_speed);
}

void notice_grenades(const Situation& at, Memory& memory) {
  at.world.grenades.each([&](Handle<Grenade>, const Grenade& grenade) {
    const Throwable& kind = *at.tables.items[grenade.item].throwable;
    const Vec3 position = grenade.flight.position;
    // One that is still flying fast will go off somewhere else.
    const bool settling = length_squared(grenade.flight.velocity) < square(kind.speed / 2);
    if (kind.blast_damage > 0 && settling && at.distance_to(position) < grenade_notice_metres &&
        at.world.sees(at.eyes, position)) {
      memory.danger = {position, kind.blast_radius, at.in_seconds(kind.fuse_seconds / 2)};
    }
  });
}

}  // namespace

void Perception::update(const Situation& at, ActorId watched, Memory& memory) {
  listen(at, memory);
  if (at.every(look_ticks)) {
    memory.forget_before(at.now - to_ticks(at.senses.memory_seconds));
    for (Contact& contact : memory.contacts) watch(at, contact, memory);
    look_round(at, memory);
    notice_grenades(at, memory);
  } else if (Contact* contact = memory.find(watched)) {
    watch(at, *contact, memory);
  }
}

void Perception::look_round(const Situation& at, Memory& memory) {
  const std::size_t seats = at.world.characters.size();
  int strangers = 0;
  for (std::size_t count = 0; count < seats && strangers < most_strangers_a_look; ++count) {
    if (++next_seat_ >= seats) next_seat_ = 0;
    const Character& other = at.world.characters[next_seat_];
    if (other.team == at.self.team || !(other.on_foot() || other.downed())) continue;
    const ActorId actor{next_seat_};
    if (in_view(at, other) && memory.find(actor) == nullptr) {
      ++strangers;
      if (const auto exposed = exposed_point(at, other)) see(at, other, *exposed, memory);
    }
    if (makes_steps(at, other)) hear(at, actor, other.mover.position, memory);
  }
}

}  // namespace shackle
