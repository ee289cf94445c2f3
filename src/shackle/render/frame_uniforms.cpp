#include "shackle/render/frame_uniforms.hpp"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>

#include "shackle/render/channels.hpp"

namespace shackle::render {
namespace {

/// How far into gas it has taken about two thirds of a colour.
constexpr float gas_haze_metres = 22;

}  // namespace

void FrameUniforms::set_palette(const Palette& palette) {
  const auto light_of = [](const Glow& glow) { return linear_of(glow.colour) * glow.strength; };
  to_sun = direction_of(palette.sun_yaw, palette.sun_pitch);
  sun = light_of(palette.sun);
  sky_light = light_of(palette.sky_light);
  ground_light = light_of(palette.ground_light);
  indoor_light = light_of(palette.indoor_light);
  lamp_light = light_of(palette.lamp_light.value_or(palette.indoor_light));
  lamp_tinting = palette.lamp_light ? 1 : 0;
  unseen = linear_of(palette.unseen);
  if (palette.gas) gas = {linear_of(*palette.gas), 1 / gas_haze_metres};
  zenith = linear_of(palette.zenith);
  horizon = linear_of(palette.horizon);
  sunset = linear_of(palette.sunset);
  cloud = linear_of(palette.cloud);
  cloud_shade = {linear_of(palette.cloud_shade), 0};
  aloft.w = palette.stars;
  if (palette.aurora) aurora = {light_of(*palette.aurora), 1};
  cloud_cover = palette.cloud_cover;
  haze_density = 1 / palette.haze_metres;
}

void FrameUniforms::set_scene(const Scene& scene, float near) {
  const Mat3 axes = scene.camera.transform().rotation;
  const Vec2 pixels = scene.viewport.size();
  eye = scene.camera.position;
  eye_right = axes[0];
  eye_up = axes[1];
  eye_forward = -axes[2];
  half_height = std::tan(glm::radians(scene.camera.vertical_fov) / 2);
  half_width = half_height * pixels.x / pixels.y;
  pixel_angle = 2 * half_height / pixels.y;
  near_metres = near;
  if (scene.aloft) {
    far_metres = scene.aloft->sight_metres;
    aloft = {scene.aloft->origin, scene.aloft->clouds_metres, aloft.w};
  }
  world_to_clip = world_to_clip_from(scene.camera, near);
  seconds = scene.seconds;

  const Vec3 flooding = linear_of(scene.flood.colour) * scene.flood.strength;
  for (Vec3* light : {&sun, &sky_light, &ground_light, &indoor_light, &lamp_light, &horizon, &sunset}) {
    *light = glm::mix(*light, flooding * std::max({light->x, light->y, light->z}), scene.flood.share);
  }

  if (!scene.walls.empty()) {
    const Wall& wall = scene.walls.front();
    wall_x = wall.circle.centre.x;
    wall_z = wall.circle.centre.y;
    wall_radius = wall.circle.radius;
    wall_colour = {linear_of(wall.colour), static_cast<float>(wall.colour.alpha) / 255};
    if (gas.w > 0) wall_colour = {Vec3{gas}, wall_colour.w};
  }
  if (scene.cutaway) {
    cut_height = scene.cutaway->height;
    // From above it is drawn over the picture instead.
    gas.w = 0;
  }

  std::array<PointLight, max_lights> nearest;
  const auto gap = [&](const PointLight& light) { return glm::distance(light.position, eye) - light.radius; };
  std::ranges::partial_sort_copy(scene.lights, nearest, {}, gap, gap);
  const std::size_t count = std::min(scene.lights.size(), max_lights);
  for (std::size_t index = 0; index < count; ++index) {
    light_places[index] = {nearest[index].position, nearest[index].radius};
    light_colours[index] = {linear_of(nearest[index].colour) * nearest[index].intensity * 2.0F, 0};
  }
  light_count = static_cast<float>(count);
}

Mat4 FrameUniforms::world_to_clip_from(const Camera& camera, float near) const {
  const Vec2 half = Vec2{half_width, half_height} * near;
  return glm::frustum(-half.x, half.x, -half.y, half.y, near, far_metres) * camera.view();
}

}  // namespace shackle::render
