#pragma once

#include <array>

#include "shackle/render/palette.hpp"
#include "shackle/render/scene.hpp"

namespace shackle::render {

/// What every shader may read: the `Frame` block of shaders/common.hpp, in std140 layout. Each `Vec3` shares
/// its 16 bytes with whatever number follows it.
struct FrameUniforms {
  static constexpr std::size_t max_lights = 6;
  static constexpr float no_cut = 1e6F;

  Mat4 world_to_clip{1};
  Mat4 world_to_near_shadow{1};
  Mat4 world_to_far_shadow{1};
  Vec3 eye{0};
  float seconds = 0;
  Vec3 eye_right{0};
  float half_width = 0;  ///< Of the view, one metre ahead.
  Vec3 eye_up{0};
  float half_height = 0;
  Vec3 eye_forward{0};
  float pixel_angle = 0;
  Vec3 to_sun{0};
  float haze_density = 0;
  Vec3 sun{0};
  float cloud_cover = 0;
  Vec3 sky_light{0};
  float near_shadow_texel_metres = 0;
  Vec3 ground_light{0};
  float far_shadow_texel_metres = 0;
  Vec3 indoor_light{0};
  float near_metres = 0;
  Vec3 zenith{0};
  float far_metres = Camera::far_metres;
  Vec3 horizon{0};
  float light_count = 0;
  Vec3 sunset{0};
  float volume_cell_metres = 0;
  Vec3 cloud{0};
  float wall_radius = 0;
  Vec3 volume_min{0};
  float wall_x = 0;
  Vec3 volume_metres{1};
  float wall_z = 0;
  Vec4 wall_colour{0};
  Vec3 lamp_light{0};
  float lamp_tinting = 0;  ///< 1 if lamps have colours of their own.
  Vec3 unseen{0};
  float cut_height = no_cut;
  Vec4 sight_area{
      0};         ///< The sight map's corner, 1 over its side or 0 with no darkness, and the eyes' height.
  Vec4 gas{0};    ///< The colour of the haze outside the first wall, and its density.
  Vec4 aloft{0};  ///< The origin over a sea of clouds, how far down that is or 0 with none, and the stars.
  Vec4 cloud_shade{0};
  Vec4 aurora{0};
  std::array<Vec4, max_lights> light_places{};  ///< Position and radius.
  std::array<Vec4, max_lights> light_colours{};

  void set_palette(const Palette& palette);
  /// `near` is where the view starts, in metres.
  void set_scene(const Scene& scene, float near);
  /// The camera's projection with another near plane.
  Mat4 world_to_clip_from(const Camera& camera, float near) const;
};

}  // namespace shackle::render
