#include "shackle/render/shadow_map.hpp"

#include <algorithm>

#include <glm/ext/matrix_clip_space.hpp>

namespace shackle::render {
namespace {

/// How far along the sun's rays something may be and still shade what is near the camera.
constexpr float longest_shadow_metres = 160;

Mat3 world_to_sun(Vec3 to_sun) { return glm::transpose(rotation_of(yaw_of(-to_sun), pitch_of(-to_sun))); }

SunView sun_view_of(const Box& seen, Vec3 to_sun, int pixels) {
  return {glm::ortho(seen.min.x, seen.max.x, seen.min.y, seen.max.y, -seen.max.z, -seen.min.z) *
              Mat4{world_to_sun(to_sun)},
          std::max(seen.size().x, seen.size().y) / static_cast<float>(pixels)};
}

}  // namespace

SunView SunView::of_box(const Box& box, Vec3 to_sun, int pixels) {
  const Mat3 turn = world_to_sun(to_sun);
  const Vec3 half = Mat3{glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])} * box.size() / 2.0F;
  return sun_view_of(Box::around(turn * box.centre(), half + 1.0F), to_sun, pixels);
}

SunView SunView::of_ball(Vec3 centre, float radius, Vec3 to_sun, int pixels) {
  const float texel = 2 * radius / static_cast<float>(pixels);
  const Vec3 snapped = glm::round(world_to_sun(to_sun) * centre / texel) * texel;
  return sun_view_of(Box::around(snapped, {radius, radius, longest_shadow_metres}), to_sun, pixels);
}

Mat4 SunView::world_to_map() const {
  Mat4 halve{0.5F};
  halve[3] = {0.5F, 0.5F, 0.5F, 1};
  return halve * world_to_clip;
}

ShadowMap::ShadowMap(int pixels) : depths_(pixels, pixels, gl::Format::depth24) {
  depths_.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  depths_.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  depths_.set(GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  target_.attach(depths_);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void ShadowMap::begin(const SunView& view) {
  view_ = view;
  target_.bind();
  glViewport(0, 0, pixels(), pixels());
  glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace shackle::render
