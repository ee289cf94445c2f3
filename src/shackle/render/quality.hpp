#pragma once

#include "shackle/core/fields.hpp"
#include "shackle/render/colour_vision.hpp"

namespace shackle::render {

enum class Quality : std::uint8_t { low, medium, high };
constexpr auto names_of(Quality /*tag*/) { return names("low", "medium", "high"); }

/// How the player wants the picture.
struct Graphics {
  Quality quality = Quality::high;
  float render_scale = 1;  ///< The 3D picture's size, as a fraction of its viewport's.
  /// No camera shakes, rolls, bobs or widens with speed, and nothing strobes.
  bool reduced_motion = false;
  ColourVision colour_vision = ColourVision::normal;

  bool operator==(const Graphics&) const = default;
  static void fields(auto& field) {
    field("quality", &Graphics::quality);
    field("render_scale", &Graphics::render_scale, {0.25, 2});
    field("reduced_motion", &Graphics::reduced_motion);
    field("colour_vision", &Graphics::colour_vision);
  }
};

/// What a quality spends.
struct Budget {
  int near_shadow_pixels;  ///< With 0, only the level casts shadows.
  int far_shadow_pixels;
  int shadow_taps_across;  ///< The side of the square of filtered samples that softens a near shadow.
  int pattern_pixels;
  int anisotropy;
  bool relief;      ///< Patterns and edges bend the light, and surfaces shine.
  int samples;      ///< Of multisampling. With 0, a filter smooths edges afterwards.
  int corner_taps;  ///< Depth samples a pixel, for darkening where surfaces meet; or 0.
  bool bloom;
  /// With 0, all is drawn in full. Otherwise the level's faces are picked one by one, trim whose size over
  /// its distance is less than this is left out, and small models are coarse.
  float detail_angle;
};

constexpr Budget budget_of(Quality quality) {
  constexpr std::array<Budget, count_of<Quality>> budgets{{
      {0, 4096, 1, 256, 1, false, 0, 0, false, 0.014F},
      {2048, 4096, 2, 512, 4, true, 0, 6, true, 0},
      {2048, 4096, 3, 512, 8, true, 4, 12, true, 0},
  }};
  return budgets[static_cast<std::size_t>(quality)];
}

/// What one frame asked of the GPU.
struct FrameStats {
  std::size_t draw_calls = 0;
  std::size_t triangles = 0;
};

}  // namespace shackle::render
