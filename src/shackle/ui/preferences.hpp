#pragma once

#include "shackle/core/fields.hpp"

namespace shackle::ui {

/// How a player likes the interface. Whatever draws finds them on its `Canvas`.
struct Preferences {
  static constexpr float least_scale = 0.75F;
  static constexpr float most_scale = 1.5F;

  float scale = 1;  ///< Above 1 it is a wish, which `Canvas::fitted` grants as far as there is room.
  bool reduced_motion = false;  ///< Things fade where they would slide, and nothing throbs.
  bool sound_marks = false;     ///< Important sounds also show on the screen.
  bool hints = true;

  bool operator==(const Preferences&) const = default;
  static void fields(auto& field) {
    field("scale", &Preferences::scale, {least_scale, most_scale});
    field("reduced_motion", &Preferences::reduced_motion);
    field("sound_marks", &Preferences::sound_marks);
    field("hints", &Preferences::hints);
  }
};

}  // namespace shackle::ui
