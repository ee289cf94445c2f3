#include "shackle/modes/factory/view/world/warnings.hpp"

namespace shackle::factory::world {
namespace {

constexpr int fence_posts = 64;
constexpr float fence_metres = 2.2F;
/// A blast passes over anything lower than this, to the head of a robot behind it.
constexpr float cover_metres = 2;
constexpr float slam_height_metres = 0.5F;
constexpr float slam_standoff_metres = 0.15F;

void show_area(const Space& space, Vec3 centre, float radius, float share, Colour colour,
               render::Scene& scene) {
  for (render::Mark mark : {render::Mark{centre, radius, colour, 0, render::Emblem::warning},
                            render::Mark{centre, radius * share, colour, 0, render::Emblem::disc}}) {
    if (mark.radius <= 0) continue;
    render::cut_at_walls(space, centre + up * cover_metres, mark);
    scene.marks.push_back(mark);
  }
}

/// A slam lands short of a wall that is in its way.
Vec3 slam_centre(const Space& space, const Puppet& puppet, const EnemyKind& kind) {
  const Vec3 low = puppet.footing() + up * slam_height_metres;
  const Vec3 way = forward_of(puppet.entity.yaw);
  const float reach = kind.radius + kind.attack.range;
  const Hit hit = space.ray(low, low + way * reach, Blocks::shots);
  return puppet.footing() + way * (hit ? std::max(reach * hit.fraction - slam_standoff_metres, 0.0F) : reach);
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

void show_warning(const Showing& showing, const Puppet& puppet, const EnemyKind& kind, const Fuse& overload,
                  render::Scene& scene) {
  const Colour colour = showing.looks.paints[Paint::warning];
  const LevelSpace space = showing.view.space();
  const Vec3 feet = puppet.footing();
  if (act_of(puppet.entity) == Act::overloading) {
    const float share = puppet.drives[Drive::overloading];
    show_area(space, feet, overload.metres, share, colour, scene);
    show_fence(feet, overload.metres, puppet.act_seconds, colour, scene);
    scene.lights.push_back({feet + up * puppet.height(), 2 * overload.metres, colour, 0.5F + 1.5F * share});
  } else if (act_of(puppet.entity) == Act::winding_up) {
    const EnemyAttack& attack = kind.attack;
    const float share = puppet.drives[Drive::windup];
    if (attack.style == AttackStyle::explode) show_area(space, feet, attack.radius, share, colour, scene);
    if (attack.style == AttackStyle::slam)
      show_area(space, slam_centre(space, puppet, kind), attack.radius, share, colour, scene);
  }
}

}  // namespace shackle::factory::world
