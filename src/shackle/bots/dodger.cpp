#include "shackle/bots/dodger.hpp"

#include "shackle/movement/dodge.hpp"
#include "shackle/sim/seen_things.hpp"

namespace shackle {
namespace {

/// A bullet takes less taking in than an enemy does.
constexpr float flinch_share = 0.6F;
constexpr float near_miss_metres = 0.15F;

}  // namespace

void Dodger::steer(const Situation& at, Controls& controls) {
  const DodgeSettings& dodge = at.tables.movement.dodge;
  if (!can_dodge(at.self.mover, dodge) || at.self.revive.partner) return;
  at.world.projectiles.each([&](Handle<Projectile> handle, const Projectile& bullet) {
    const Weapon& weapon = *at.tables.items[bullet.weapon].weapon;
    if (!is_dodgeable(weapon) || handle == judged_ || at.world[bullet.owner].team == at.self.team) return;
    const Vec2 offset = map_point(at.feet - bullet.flight.position);
    const Vec2 closing = map_point(bullet.flight.velocity - at.self.mover.velocity);
    const float seconds = glm::dot(offset, closing) / std::max(length_squared(closing), 1.0F);
    const Vec2 miss = offset - closing * seconds;
    if (seconds <= 0 || seconds > dodge.invulnerable_seconds * 0.75F ||
        glm::length(miss) > at.tables.body.width / 2 + weapon.bullet_radius + near_miss_metres ||
        bullet.travelled < weapon.bullet_speed * at.skill.reaction_seconds * flinch_share ||
        !at.world.sees(at.eyes, bullet.flight.position))
      return;
    judged_ = handle;
    if (!at.random.chance(at.skill.dodge_chance) || !controls.press(Button::dodge, at.self)) return;

    // Towards the partner, whom the other way might jerk; but not off the ground that can be walked on.
    Vec2 aside = normalized_or(Vec2{-closing.y, closing.x});
    const Vec2 favoured =
        at.self.chained_to ? map_point(at.world[at.self.chained_to].mover.position - at.feet) : miss;
    if (glm::dot(aside, favoured) < 0) aside = -aside;
    if (const auto footing = at.commons.nav.nearest(at.feet)) {
      const auto room = [&](Vec2 way) {
        return at.commons.nav.straight_walk(*footing, at.feet + at_height(way * dodge.metres, 0));
      };
      if (room(aside) < room(-aside)) aside = -aside;
    }
    controls.heading = aside;
  });
}

}  // namespace shackle
