#pragma once

#include "shackle/core/shapes.hpp"
#include "shackle/render/programs.hpp"

namespace shackle::render {

/// A box of the world as the sun sees it.
struct SunView {
  Mat4 world_to_clip{1};
  float texel_metres = 0;

  /// Holds all of a box.
  static SunView of_box(const Box& box, Vec3 to_sun, int pixels);
  /// Holds a ball, and what may shade it. It moves by whole texels, so shadows do not crawl.
  static SunView of_ball(Vec3 centre, float radius, Vec3 to_sun, int pixels);

  /// To texture coordinates and depth.
  Mat4 world_to_map() const;
  bool operator==(const SunView&) const = default;
};

/// The depths that the sun sees.
class ShadowMap {
 public:
  explicit ShadowMap(int pixels);

  /// Clears it, and directs drawing into it.
  void begin(const SunView& view);
  void bind(Sampler sampler) const { depths_.bind(unit_of(sampler)); }

  int pixels() const { return depths_.width(); }
  /// What it was last drawn from.
  const SunView& view() const { return view_; }
  /// Makes `view` differ from every real one.
  void forget() { view_ = {}; }

 private:
  gl::Texture depths_;
  gl::Framebuffer target_;
  SunView view_;
};

}  // namespace shackle::render
