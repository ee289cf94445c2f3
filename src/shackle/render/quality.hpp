#pragma once

#include "shackle/core/fields.hpp"

namespace shackle::render {

enum class Quality : std::uint8_t { low, medium, high };
constexpr auto names_of(Quality /*tag*/) { return names("low", "medium", "high"); }

/// The player's choice between looks and frame rate.
struct Graphics {
  Quality quality = Quality::high;
  float render_scale = 1;  ///< The 3D picture's size, as a fraction of its viewport's.

  bool operator==(const Graphics&) const = default;
  static void fields(auto& field) {
    field("quality", &Graphics::quality);
    field("render_scale", &Graphics::render_scale, {0.25, 2});
  }
};

}  // namespace shackle::render
