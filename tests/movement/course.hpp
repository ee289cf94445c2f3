#pragma once

#include <gtest/gtest.h>

#include "shackle/collision/brush_space.hpp"
#include "shackle/movement/mover.hpp"

namespace shackle::test {

// A level that is built around the origin, facing north, then turned and moved as a whole.
struct Course {
  Transform frame;
  float yaw;
  std::vector<Brush> brushes;
  std::vector<Ledge> ledges;
  std::vector<LowArea> low_areas;

  explicit Course(float turn = 0, Vec3 origin = Vec3{0}) : frame{origin, rotation_of(turn)}, yaw(turn) {
    add({-60, -1, -60}, {60, 0, 60});
  }

  void add(Vec3 min, Vec3 max, const Transform& local = {}) { add_solid(planes_of(Box{min, max}), local); }
  void add_solid(std::vector<Plane> planes, const Transform& local = {}) {
    for (Plane& plane : planes) plane = (frame * local).to_world(plane);
    brushes.push_back(Brush::make(planes).value());
  }
  // Rises to the north from Z = -2.
  void add_slope(float degrees) { add({-20, -1, -40}, {20, 0, 0}, {{0, 0, -2}, rotation_of(0, degrees)}); }

  // A box, with the ledge on its south side that a bake would find.
  void add_obstacle(Vec3 min, Vec3 max, bool leap = false) {
    add(min, max);
    ledges.push_back({frame.to_world({min.x, max.y, max.z}), frame.to_world(max),
                      map_point(frame.rotation * Vec3{0, 0, 1}), leap});
  }
  // A box in the air, with the low area under it.
  void add_beam(Vec3 min, Vec3 max) {
    add_obstacle(min, max);
    LowArea& area = low_areas.emplace_back();
    for (const Vec2 corner : {Vec2{min.x, min.z}, Vec2{max.x, min.z}, Vec2{max.x, max.z}, Vec2{min.x, max.z}})
      area.footprint.push_back(map_point(frame.to_world(at_height(corner, 0))));
    area.floor = frame.position.y;
    area.ceiling = frame.position.y + min.y;
  }
};

struct Walker {
  const Course& course;
  BrushSpace space;
  LedgeIndex ledges;
  Body body;
  MoveSettings settings;
  Mover mover;
  float damage = 0;
  float highest = 0;
  int air_ticks = 0;
  std::vector<Traversal> began;

  explicit Walker(const Course& on, Vec3 start = Vec3{0})
      : course(on), space(on.brushes), ledges(on.ledges, on.low_areas) {
    mover.position = on.frame.to_world(start);
  }

  Vec3 at() const { return course.frame.to_local(mover.position); }

  void run(int ticks, MoveInput input) {
    input.yaw += course.yaw;
    for (; ticks > 0; --ticks) {
      const MoveResult result = step_mover(mover, input, body, settings, space, ledges);
      damage += result.fall_damage;
      if (result.began) began.push_back(*result.began);
      input.jump = false;
      highest = std::max(highest, at().y);
      air_ticks += mover.grounded ? 0 : 1;
      ASSERT_FALSE(space.overlaps(body.box_at(mover.position, mover.crouched)));
    }
  }
  // Stops after the first tick on which the condition holds, or after ten seconds.
  void run_until(const MoveInput& input, auto&& condition) {
    for (int tick = 0; tick < 600; ++tick) {
      run(1, input);
      if (condition()) return;
    }
    ADD_FAILURE() << "it never happened";
  }
};

}  // namespace shackle::test
