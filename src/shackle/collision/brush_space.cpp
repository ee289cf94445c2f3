#include "shackle/collision/brush_space.hpp"

namespace shackle {
namespace {

constexpr float brush_cell_metres = 4;

}  // namespace

BrushSpace::BrushSpace(std::vector<Brush> brushes)
    : brushes_(std::move(brushes)), sight_tree_(brushes_), skyline_(brushes_) {
  std::vector<Box> bounds;
  bounds.reserve(brushes_.size());
  for (const Brush& brush : brushes_) bounds.push_back(brush.bounds());
  grid_ = CellGrid{bounds, brush_cell_metres};
}

Hit BrushSpace::ray(Vec3 from, Vec3 to, Blocks what) const {
  Hit hit;
  grid_.each_along(from, to - from, hit.fraction, [&](std::uint32_t index) {
    if (any_shared(brushes_[index].blocks(), what)) brushes_[index].clip_ray(from, to - from, hit);
  });
  return hit;
}

std::optional<Occluder> BrushSpace::occluder(Vec3 eye, Vec3 to) const {
  const Brush* const brush = sight_tree_.occluder(brushes_, eye, to);
  return brush != nullptr ? std::optional{Occluder{brush}} : std::nullopt;
}

Hit BrushSpace::sweep(const Box& box, Vec3 motion) const {
  Hit hit;
  const Vec3 centre = box.centre();
  const Vec3 half_size = box.size() * 0.5F;
  grid_.each_in(swept_area(box, motion), [&](std::uint32_t index) {
    if (any_shared(brushes_[index].blocks(), Blocks::movement))
      brushes_[index].clip_sweep(centre, half_size, motion, hit);
  });
  return hit;
}

}  // namespace shackle
