#pragma once

#include <span>

#include "shackle/render/level_pass.hpp"

namespace shackle::render {

/// A level's kit on the GPU. Its shapes are drawn solid, whatever their patterns.
class KitPass {
 public:
  explicit KitPass(const Level& level);

  /// Skips an instance whose shape the level lacks: a scene may be ahead of its level by a frame.
  void draw(Programs& programs, Shader shader, const Lens& lens, std::span<const KitInstance> instances);

 private:
  struct Entry {
    LevelGeometry geometry;
    Box bounds;
    std::size_t index_count = 0;
    std::vector<LevelVertex> unbent;  ///< Until its patterns have been laid along a spine.
  };

  std::vector<Entry> entries_;
};

}  // namespace shackle::render
