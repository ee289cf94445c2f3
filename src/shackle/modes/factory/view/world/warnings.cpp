#include "shackle/modes/factory/view/world/warnings.hpp"

namespace shackle::factory::world {
namespace {

constexpr int fence_posts = 64;
constexpr float fence_metres = 2.2F;

void show_area(Vec3 centre, float radius, float share, Colour colour, render::Scene& scene) {
  scene.marks.push_back({centre, radius, colour, 0, render::Emblem::warning});
  scene.marks.push_back({centre, radius * share, colour, 0, render::Emblem::disc});
}

/// From close to the floor a wide circle is hard to place, and cover hides it.
void show_fence(Vec3 centre, float radius, float clock, Colour colour, render::Scene& scene) {
  for (int post = 0; post < fence_posts; ++post) {
    const float yaw = 360 * static_cast<float>(post) / fence_posts;
    const Vec3 foot = centre + forward_of(yaw) * radius;
    const float height = fence_metres * (0.7F + 0.3F * sin_degrees(8 * yaw + 500 * clock));
    scene.streaks.push_back({foot + up * height, foot, 0.06F, colour});
  }
}

}  // namespace

void show_warning(const Puppet& puppet, const EnemyKind& kind, const Fuse& overload, const Looks& looks,
                  render::Scene& scene) {
  const Colour colour = looks.paints[Paint::warning];
  const Vec3 feet = puppet.footing();
  if (act_of(puppet.entity) == Act::overloading) {
    const float share = puppet.drives[Drive::overloading];
    show_area(feet, overload.metres, share, colour, scene);
    show_fence(feet, overload.metres, puppet.act_seconds, colour, scene);
    scene.lights.push_back({feet + up * puppet.height(), 2 * overload.metres, colour, 0.5F + 1.5F * share});
  } else if (act_of(puppet.entity) == Act::winding_up) {
    const EnemyAttack& attack = kind.attack;
    const float share = puppet.drives[Drive::windup];
    if (attack.style == AttackStyle::explode) show_area(feet, attack.radius, share, colour, scene);
    if (attack.style == AttackStyle::slam) {
      const Vec3 centre = feet + forward_of(puppet.entity.yaw) * (kind.radius + attack.range);
      show_area(centre, attack.radius, share, colour, scene);
    }
  }
}

}  // namespace shackle::factory::world
