#pragma once

#include <span>
#include <vector>

#include "shackle/collision/brush_space.hpp"
#include "shackle/level/door_state.hpp"
#include "shackle/level/level.hpp"

namespace shackle {

/// A level's brushes and their broad phase. Never changes, so matches and threads share one.
class LevelCollision {
 public:
  explicit LevelCollision(const Level& level);

  /// The level without its doors.
  const BrushSpace& fixed() const { return fixed_; }
  const LedgeIndex& ledges() const { return ledges_; }
  /// For the bake, which finds them with the help of this collision.
  void set_ledges(LedgeIndex ledges) { ledges_ = std::move(ledges); }
  /// What a door fills when it is shut.
  const Box& doorway(DoorId door) const { return doors_[door.index()].shut_bounds; }
  /// Whether the door would be in the box if it were shut.
  bool in_doorway(DoorId door, const Box& box) const;
  /// Whether any material hurts. Most levels have none.
  bool has_harm() const { return has_harm_; }
  /// The damage a second to feet at that point: from what they are in, or else from the floor, if that is no
  /// further off than `floor_metres`.
  float harm_at(Vec3 feet, float floor_metres) const;
  /// Calls `visit(DoorId)` for each door that is in the area at some point of its slide.
  void each_door_in(const Box& area, auto&& visit) const {
    door_grid_.each_in(area, [&](std::uint32_t index) { visit(DoorId{index}); });
  }

 private:
  friend class LevelSpace;

  struct DoorBrushes {
    std::vector<Brush> brushes;
    Box shut_bounds;
    Vec3 slide{0};
  };

  BrushSpace fixed_;
  LedgeIndex ledges_;
  std::vector<DoorBrushes> doors_;
  CellGrid door_grid_;
  BrushSpace pools_;  ///< What hurts and does not block movement. Here it does, so that it can be found.
  std::vector<float> harm_by_material_;
  bool has_harm_ = false;
};

/// A level at one tick, with its doors where they are then. Cheap to make; it borrows what it is given.
class LevelSpace final : public Space {
 public:
  /// `doors` has one state for each of the level's doors.
  LevelSpace(const LevelCollision& collision, std::span<const DoorState> doors, Tick tick);

  Hit ray(Vec3 from, Vec3 to, Blocks what) const override;
  Hit sweep(const Box& box, Vec3 motion) const override;
  std::optional<Occluder> occluder(Vec3 eye, Vec3 to) const override;

 private:
  Vec3 door_offset(std::size_t door) const;

  const LevelCollision* collision_;
  std::span<const DoorState> doors_;
  Tick tick_;
};

}  // namespace shackle
