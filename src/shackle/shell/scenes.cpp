#include "shackle/shell/scenes.hpp"

namespace shackle::shell {

void Scenes::begin(glm::ivec2 size, float clock_seconds, bool reduced_motion) {
  reduced_motion_ = reduced_motion;
  size_ = size;
  clock_seconds_ = clock_seconds;
  split(scenes_.size());
}

std::span<render::Scene> Scenes::split(std::size_t players) {
  const glm::ivec2 cells{players > 2 ? 2 : 1, players > 1 ? 2 : 1};
  // The renderer remakes its targets for each new size, so in an odd window the panes overlap by a pixel.
  const glm::ivec2 pane = (size_ + cells - 1) / cells;
  const glm::ivec2 rest = size_ - pane;
  scenes_.resize(static_cast<std::size_t>(cells.x) * static_cast<std::size_t>(cells.y));
  int index = 0;
  for (render::Scene& scene : scenes_) {
    scene.viewport = {index % cells.x * rest.x, index < cells.x ? rest.y : 0, pane.x, pane.y};
    scene.seconds = clock_seconds_;
    scene.reduced_motion = reduced_motion_;
    ++index;
  }
  return scenes_;
}

}  // namespace shackle::shell
