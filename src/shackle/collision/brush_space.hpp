#pragma once

#include <vector>

#include "shackle/collision/brush.hpp"
#include "shackle/collision/cell_grid.hpp"
#include "shackle/collision/sight_tree.hpp"
#include "shackle/collision/skyline.hpp"

namespace shackle {

/// A space of brushes that never move. Queries allocate nothing, and threads can share one.
class BrushSpace final : public Space {
 public:
  BrushSpace() = default;
  explicit BrushSpace(std::vector<Brush> brushes);

  Hit ray(Vec3 from, Vec3 to, Blocks what) const override;
  Hit sweep(const Box& box, Vec3 motion) const override;
  std::optional<Occluder> occluder(Vec3 eye, Vec3 to) const override;
  const Skyline& skyline() const { return skyline_; }

 private:
  std::vector<Brush> brushes_;
  CellGrid grid_;
  SightTree sight_tree_;
  Skyline skyline_;
};

/// Everything that a box can touch on its way.
inline Box swept_area(const Box& box, Vec3 motion) {
  Box area = box;
  area.include(box.moved(motion));
  return area.grown(Vec3{skin});
}

}  // namespace shackle
