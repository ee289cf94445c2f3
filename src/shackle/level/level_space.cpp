#include "shackle/level/level_space.hpp"

namespace shackle {
namespace {

constexpr float door_cell_metres = 16;

std::vector<Brush> brushes_of(std::span<const Solid> solids, const Catalogue<Material>& materials) {
  std::vector<Brush> brushes;
  for (const Solid& solid : solids) {
    const Blocks blocks = materials[solid.material].blocks();
    if (solid.trim || blocks == Blocks::nothing) continue;
    auto brush = Brush::make(solid.planes, blocks, static_cast<std::uint16_t>(solid.material.index()));
    if (brush) brushes.push_back(*std::move(brush));
  }
  return brushes;
}

std::vector<Brush> pools_of(const Level& level) {
  std::vector<Brush> pools;
  for (const Solid& solid : level.solids) {
    if (!is_harmful_pool(solid, level.materials)) continue;
    auto brush =
        Brush::make(solid.planes, Blocks::movement, static_cast<std::uint16_t>(solid.material.index()));
    if (brush) pools.push_back(*std::move(brush));
  }
  return pools;
}

}  // namespace

LevelCollision::LevelCollision(const Level& level)
    : fixed_(brushes_of(level.solids, level.materials)),
      ledges_(level.ledges, level.low_areas),
      pools_(pools_of(level)) {
  for (const Material& material : level.materials) {
    harm_by_material_.push_back(material.damage_per_second);
    has_harm_ = has_harm_ || material.damage_per_second > 0;
  }
  std::vector<Box> travel;
  for (const Door& door : level.doors) {
    DoorBrushes made{brushes_of(door.solids, level.materials), {}, door.slide};
    for (const Brush& brush : made.brushes) made.shut_bounds.include(brush.bounds());
    if (made.shut_bounds.empty()) made.shut_bounds.include(Vec3{0});
    travel.push_back(swept_area(made.shut_bounds, door.slide));
    doors_.push_back(std::move(made));
  }
  door_grid_ = CellGrid{travel, door_cell_metres};
}

bool LevelCollision::in_doorway(DoorId door, const Box& box) const {
  Hit hit;
  for (const Brush& brush : doors_[door.index()].brushes)
    brush.clip_sweep(box.centre(), box.size() * 0.5F, Vec3{0}, hit);
  return hit.inside;
}

float LevelCollision::harm_at(Vec3 feet, float floor_metres) const {
  constexpr float ankle_metres = 0.1F;
  Hit hit = pools_.ray(feet + up * ankle_metres, feet, Blocks::movement);
  if (!hit && floor_metres > 0)
    hit = fixed_.ray(feet + up * floor_metres, feet - up * floor_metres, Blocks::movement);
  return hit ? harm_by_material_[hit.surface] : 0;
}

LevelSpace::LevelSpace(const LevelCollision& collision, std::span<const DoorState> doors, Tick tick)
    : collision_(&collision), doors_(doors), tick_(tick) {
  SHACKLE_ASSERT(doors.size() == collision.doors_.size());
}

Hit LevelSpace::ray(Vec3 from, Vec3 to, Blocks what) const {
  Hit hit = collision_->fixed_.ray(from, to, what);
  collision_->door_grid_.each_along(from, to - from, hit.fraction, [&](std::uint32_t door) {
    for (const Brush& brush : collision_->doors_[door].brushes) {
      if (any_shared(brush.blocks(), what)) brush.clip_ray(from - door_offset(door), to - from, hit);
    }
  });
  return hit;
}

Hit LevelSpace::sweep(const Box& box, Vec3 motion) const {
  Hit hit = collision_->fixed_.sweep(box, motion);
  collision_->door_grid_.each_in(swept_area(box, motion), [&](std::uint32_t door) {
    for (const Brush& brush : collision_->doors_[door].brushes) {
      if (!any_shared(brush.blocks(), Blocks::movement)) continue;
      brush.clip_sweep(box.centre() - door_offset(door), box.size() * 0.5F, motion, hit);
    }
  });
  return hit;
}

std::optional<Occluder> LevelSpace::occluder(Vec3 eye, Vec3 to) const {
  std::optional<Occluder> found = collision_->fixed_.occluder(eye, to);
  if (found) return found;
  const float reach = 1;
  collision_->door_grid_.each_along(eye, to - eye, reach, [&](std::uint32_t door) {
    const Vec3 offset = door_offset(door);
    for (const Brush& brush : collision_->doors_[door].brushes) {
      if (brush.hides(eye - offset, to - offset)) found = Occluder{&brush, offset, false};
    }
  });
  return found;
}

Vec3 LevelSpace::door_offset(std::size_t door) const {
  return collision_->doors_[door].slide * doors_[door].openness(static_cast<float>(tick_));
}

}  // namespace shackle
