#include "shackle/render/signs.hpp"

#include <algorithm>

#include "shackle/render/channels.hpp"

namespace shackle::render {
namespace {

constexpr float thinnest_bullet_metres = 0.08F;
constexpr float blot_sight_metres = 70;
constexpr float blot_drop_metres = 5;
constexpr Colour blot_colour = Colour::rgb(0x0c0e18).faded(0.46F);

bool is_friendly(const WorldView& view, ActorId owner) { return owner && view.is_teammate(owner); }

}  // namespace

Vec3 floor_under(const Space& space, Vec3 point, float most_metres) {
  const Vec3 from = point + up * skin;
  const Hit hit = space.ray(from, from - up * most_metres, Blocks::movement);
  return hit ? from - up * (most_metres * hit.fraction) : point;
}

Colour bullet_colour(const WorldView& view, ActorId owner, const BulletLook& look) {
  return is_friendly(view, owner) ? look.friendly : look.hostile;
}

void show_bullets(const WorldView& view, const BulletLook& look, Scene& scene) {
  const LevelSpace space = view.space();
  for (const ShownBullet& bullet : view.bullets) {
    const Colour colour = bullet_colour(view, bullet.owner, look);
    const float radius =
        std::max(view.tables().items[bullet.weapon].weapon->bullet_radius, thinnest_bullet_metres);
    const Vec3 head = bullet.position;
    const Vec3 way = normalized_or(bullet.velocity);
    const float trail = std::min(glm::length(bullet.velocity) * look.trail_seconds, bullet.trail_metres);
    scene.streaks.push_back({head - way * trail, head, radius, colour.faded(0.75F)});
    if (is_friendly(view, bullet.owner)) {
      scene.streaks.push_back({head - way * std::min(trail, 6 * radius), head + way * radius, radius, {}});
      scene.particles.push_back({head, 2.6F * radius, colour.faded(0.7F), Blend::additive});
    } else {
      scene.particles.push_back({head, 5 * radius, colour.faded(0.75F), Blend::additive});
      scene.particles.push_back({head, 2.4F * radius, look.core, Blend::additive});
    }
    // Its light on the floor tells how high it flies. There are too few point lights to give it one.
    scene.marks.push_back({floor_under(space, head), look.pool_metres, colour.faded(0.22F), 0, Emblem::pool});
  }
}

void show_blots(const WorldView& view, Scene& scene) {
  const LevelSpace space = view.space();
  for (const std::optional<Figure>& figure : view.figures) {
    if (!figure || figure->pose.move == Move::dead || figure->pose.move == Move::ride) continue;
    const Vec3 feet = figure->pose.position;
    const float seen = fraction_between(blot_sight_metres, blot_sight_metres / 2,
                                        glm::distance(feet, scene.camera.position));
    if (seen <= 0) continue;
    // A position from the network may be just under its floor.
    const Vec3 from = feet + up * 0.3F;
    const Hit hit = space.ray(from, from - up * blot_drop_metres, Blocks::movement);
    if (!hit) continue;
    scene.blots.push_back({from - up * (blot_drop_metres * hit.fraction), 0.62F + 0.4F * hit.fraction,
                           blot_colour.faded(seen * (1 - hit.fraction)), 0, Emblem::shade});
  }
}

void cut_at_walls(const Space& space, Vec3 eye, Mark& mark) {
  for (std::size_t way = 0; way < mark.cut.size(); ++way) {
    const float yaw = mark.yaw + 360 * static_cast<float>(way) / static_cast<float>(mark.cut.size());
    const Hit hit = space.ray(eye, eye + forward_of(yaw) * mark.radius, Blocks::shots);
    mark.cut[way] = hit ? unit_byte(1 - hit.fraction) : 0;
  }
}

void show_marks(const WorldView& view, ActorId companion, const MarkLook& look, Scene& scene) {
  const LevelSpace space = view.space();
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const ActorId id{seat};
    const Figure* figure = view.figure(id);
    if (figure == nullptr || figure->pose.move == Move::dead || is_dropping(figure->pose.move)) continue;
    const Pose& pose = figure->pose;
    Mark mark{floor_under(space, pose.position), look.radius, look.enemy, 0, Emblem::brackets};
    if (view.is_teammate(id)) {
      const bool aims_here = (id == view.watched || id == companion) && pose.move != Move::downed;
      mark.colour = id == view.watched ? look.own : look.partner;
      mark.emblem = aims_here ? Emblem::pointer : Emblem::ring;
      mark.yaw = pose.yaw;
    }
    if (pose.move == Move::downed) {
      const float beat = std::sin(view.tick * tick_seconds * 6);
      mark.radius *= 1.3F + 0.12F * beat;
      mark.colour = mark.colour.faded(0.65F - 0.3F * beat);
    }
    scene.marks.push_back(mark);
  }
}

}  // namespace shackle::render
