#pragma once

#include <optional>

#include "shackle/core/shapes.hpp"

namespace shackle::render {

/// A rectangle of the window, in pixels from its bottom left corner as OpenGL counts them.
struct Viewport {
  int x = 0;
  int y = 0;
  int width = 1;
  int height = 1;

  Vec2 size() const { return {static_cast<float>(width), static_cast<float>(height)}; }
};

struct Camera {
  static constexpr float near_metres = 0.1F;
  /// Keep the camera this far from walls, or the corners of the picture cut into them.
  static constexpr float clearance_metres = 2 * near_metres;
  static constexpr float far_metres = 3000;

  Vec3 position{0};
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
  float vertical_fov = 65;

  /// In the camera's own frame X is right, Y is up and -Z is ahead.
  Transform transform() const { return {position, rotation_of(yaw, pitch, roll)}; }
  Mat4 view() const;
  Mat4 projection(float aspect) const;
  /// Where a point shows in a picture of `size`, from its top left; maybe past an edge. None if behind.
  std::optional<Vec2> to_screen(Vec3 point, Vec2 size) const;
  /// The point of the level plane at `height` that shows at a place in such a picture. None if there is none.
  std::optional<Vec3> to_level(Vec2 screen, Vec2 size, float height) const;
};

}  // namespace shackle::render
