#pragma once

#include <span>

#include "shackle/render/scene.hpp"

namespace shackle::shell {

/// The scenes that fill the window on one frame. Their lists keep their memory from frame to frame.
class Scenes {
 public:
  /// Before anything else on a frame: the window's size in pixels, and a steady clock.
  void begin(glm::ivec2 size, float clock_seconds, bool reduced_motion = false);
  /// Makes it one scene, over the whole window.
  render::Scene& whole() { return split(1).front(); }
  /// Two lie one over the other. Three or four get four quarters, in the order of reading.
  std::span<render::Scene> split(std::size_t players);

  glm::ivec2 size() const { return size_; }
  std::span<render::Scene> all() { return scenes_; }

 private:
  glm::ivec2 size_{1};
  float clock_seconds_ = 0;
  bool reduced_motion_ = false;
  std::vector<render::Scene> scenes_{1};
};

}  // namespace shackle::shell
