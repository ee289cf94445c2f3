#include "shackle/gameplay/ballistics.hpp"

namespace shackle {
namespace {

constexpr float grenade_half_size = 0.06F;
constexpr float smoke_fade_seconds = 2;

}  // namespace

void step_grenade(Ballistic& grenade, const Throwable& throwable, const Space& space) {
  const Ballistic free = grenade.after(tick_seconds, throwable.gravity);
  const Vec3 motion = free.position - grenade.position;
  const Hit hit = space.sweep(Box::around(grenade.position, Vec3{grenade_half_size}), motion);
  grenade = {grenade.position + motion * hit.fraction, free.velocity};
  if (hit)
    grenade.velocity = hit.inside ? Vec3{0} : glm::reflect(free.velocity, hit.normal) * throwable.bounce;
}

float blast_damage_at(Vec3 point, Vec3 centre, const Throwable& throwable, const Space& space) {
  const float distance = glm::distance(point, centre);
  if (distance >= throwable.blast_radius || space.ray(centre, point, Blocks::shots)) return 0;
  return throwable.blast_damage * (1 - distance / throwable.blast_radius);
}

float Smoke::radius_at(float tick) const {
  const float ticks_from_an_end = std::min(tick - static_cast<float>(start), static_cast<float>(end) - tick);
  return radius * std::sqrt(fraction_between(0, smoke_fade_seconds, ticks_from_an_end * tick_seconds));
}

bool Smoke::hides(Vec3 from, Vec3 to, Tick tick) const {
  const Vec3 way = to - from;
  const float along = fraction_between(0, length_squared(way), glm::dot(centre - from, way));
  return length_squared(from + way * along - centre) < square(radius_at(static_cast<float>(tick)));
}

}  // namespace shackle
