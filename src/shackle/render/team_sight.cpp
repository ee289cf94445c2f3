#include "shackle/render/team_sight.hpp"

#include <algorithm>

namespace shackle::render {
namespace {

/// Past the range, for a partner who stands a little way off.
constexpr float partner_metres = 8;
/// The corner of a wide screen is about this many times as far from its middle as the camera is.
constexpr float shown_per_camera_metre = 1.0F;
/// The map's size changes by this much at a time, since it forgets the past when it does.
constexpr float area_step_metres = 8;

/// The level slice through each ball of smoke.
std::vector<Circle> clouds_at(const WorldView& view, float height) {
  std::vector<Circle> clouds;
  for (const Smoke& smoke : view.smokes) {
    const float radius_squared = square(smoke.radius_at(view.tick)) - square(height - smoke.centre.y);
    if (radius_squared > 0) clouds.push_back({map_point(smoke.centre), std::sqrt(radius_squared)});
  }
  return clouds;
}

}  // namespace

std::optional<Darkness> darkness_of(const WorldView& view, const SightLook& look, const Scene& scene,
                                    double clock_seconds) {
  const Tables& tables = view.tables();
  if (!tables.view.darkness || !view.watched) return std::nullopt;
  const Figure* watched = view.figure(view.watched);
  const Pose own = watched != nullptr ? watched->pose : Pose{.position = view.character.mover.position};
  if (is_dropping(own.move)) return std::nullopt;

  const auto eye_of = [&](const Pose& pose) { return eye_position(pose.position, pose.crouch, tables.body); };
  Darkness darkness{.area = {map_point(own.position), tables.fog.range_metres + partner_metres},
                    .range = tables.fog.range_metres,
                    .eye_height = eye_of(own).y,
                    .seconds = clock_seconds,
                    .rate = look.rate};
  if (scene.cutaway) {
    const float shown = glm::distance(scene.camera.position, scene.cutaway->middle) * shown_per_camera_metre;
    darkness.area = {map_point(scene.cutaway->middle),
                     std::ceil(shown / area_step_metres) * area_step_metres};
  }

  const LevelSpace space = view.space();
  const auto look_from = [&](Vec3 eye) {
    // No ray need go further than the far corner of the map.
    const float off_centre = glm::distance(map_point(eye), darkness.area.centre);
    const float to_corner = darkness.area.radius * std::sqrt(2.0F);
    if (off_centre > to_corner + darkness.range) return;
    const SightFan fan{std::min(darkness.range, off_centre + to_corner), look.rays, look.bisections};
    darkness.sights.push_back(sight_polygon(space, eye, fan, clouds_at(view, eye.y)));
  };
  look_from(eye_of(own));
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const Figure* figure = view.figure(ActorId{seat});
    if (figure == nullptr || figure == watched || !view.is_teammate(ActorId{seat})) continue;
    if (figure->pose.move != Move::dead && !is_dropping(figure->pose.move)) look_from(eye_of(figure->pose));
  }
  return darkness;
}

}  // namespace shackle::render
