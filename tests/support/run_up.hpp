#pragma once

#include <vector>

#include "shackle/collision/brush_space.hpp"
#include "shackle/movement/mover.hpp"
#include "shackle/movement/pose.hpp"

namespace shackle::test {

/// Something to run at from the south. Its near face is at Z = 0, and the ground at height 0.
struct Obstacle {
  std::vector<Box> boxes;
  LedgeIndex ledges;

  static Obstacle wall(float height, float depth) {
    return {{{{-4, 0, -depth}, {4, height, 0}}}, {{{{-4, height, 0}, {4, height, 0}}}, {}}};
  }
  /// 1.2 m square, in a wall 3.4 m high.
  static Obstacle window(float sill) {
    return {{{{-0.6F, 0, -0.3F}, {0.6F, sill, 0}},
             {{-0.6F, sill + 1.2F, -0.3F}, {0.6F, 3.4F, 0}},
             {{-4, 0, -0.3F}, {-0.6F, 3.4F, 0}},
             {{0.6F, 0, -0.3F}, {4, 3.4F, 0}}},
            {{{{-0.6F, sill, 0}, {0.6F, sill, 0}}}, {}}};
  }
  static Obstacle pipe(float clearance) {
    LowArea under{{}, 0, clearance};
    for (const Vec2 corner : {Vec2{-4, 0}, Vec2{4, 0}, Vec2{4, -0.6F}, Vec2{-4, -0.6F}})
      under.footprint.push_back(corner);
    return {{{{-4, clearance, -0.6F}, {4, clearance + 0.6F, 0}}}, {{}, {under}}};
  }
};

/// Each tick's pose of a body that runs north at an obstacle from that far, with the parkour button held.
inline std::vector<Pose> run_up(const Obstacle& obstacle, float from_metres = 4,
                                Physique physique = Physique::medium) {
  constexpr int ticks = 130;
  std::vector<Brush> brushes{Brush::make(planes_of(Box{{-30, -1, -30}, {30, 0, 30}})).value()};
  for (const Box& box : obstacle.boxes) brushes.push_back(Brush::make(planes_of(box)).value());
  const BrushSpace space{brushes};
  Mover mover;
  mover.position.z = from_metres;
  std::vector<Pose> poses;
  for (int tick = 0; tick < ticks; ++tick) {
    const bool runs = tick > 2;
    step_mover(mover, {.move = {0, runs ? 1 : 0}, .sprint = runs, .parkour = runs}, {}, {}, space,
               obstacle.ledges);
    poses.push_back({.position = mover.position,
                     .velocity = map_point(mover.velocity),
                     .stride = mover.stride,
                     .crouch = mover.crouch,
                     .move = mover.move,
                     .physique = physique,
                     .progress = mover.manoeuvre.progress(),
                     .heading = mover.manoeuvre.yaw,
                     .grip = mover.manoeuvre.grip});
  }
  return poses;
}

}  // namespace shackle::test
