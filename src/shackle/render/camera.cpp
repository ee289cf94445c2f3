#include "shackle/render/camera.hpp"

#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>

namespace shackle::render {

Mat4 Camera::view() const {
  const Transform frame = transform();
  Mat4 matrix{glm::transpose(frame.rotation)};
  matrix[3] = Vec4{frame.to_local(Vec3{0}), 1};
  return matrix;
}

Mat4 Camera::projection(float aspect) const {
  return glm::perspective(glm::radians(vertical_fov), aspect, near_metres, far_metres);
}

std::optional<Vec2> Camera::to_screen(Vec3 point, Vec2 size) const {
  const Vec4 clip = projection(size.x / size.y) * Vec4{transform().to_local(point), 1};
  if (clip.w < near_metres) return std::nullopt;
  return (Vec2{clip.x, -clip.y} / clip.w + 1.0F) * size / 2.0F;
}

std::optional<Vec3> Camera::to_level(Vec2 screen, Vec2 size, float height) const {
  const Vec2 slant = (2.0F * screen - size) / size.y * std::tan(glm::radians(vertical_fov) / 2);
  const Vec3 ray = transform().rotation * Vec3{slant.x, -slant.y, -1};
  const float rise = height - position.y;
  if (ray.y * rise <= 0) return std::nullopt;
  return position + ray * (rise / ray.y);
}

}  // namespace shackle::render
