#pragma once

#include <gmock/gmock.h>

#include "shackle/nav/baked_level.hpp"
#include "support/results.hpp"
#include "support/site.hpp"

namespace shackle::test {

inline constexpr std::array every_physique{Physique::light, Physique::medium, Physique::heavy};

/// One body in a baked level, moved by the real mover. It fails the test if it is ever in a solid.
struct Trial {
  const BakedLevel& level;
  BakeRules rules;
  std::vector<DoorState> doors;
  Mover mover;
  MoveInput input;
  std::vector<Traversal> moves;  ///< Each that it has begun.
  Site site;

  /// Stands at a point of the site's frame, pushing forward along its -Z.
  Trial(const BakedLevel& baked, Physique physique, const Site& where, Vec3 start)
      : level(baked), doors(baked.level.doors.size()), site(where) {
    mover.position = site.to_world(start) + up * skin;
    input = {.move = {0, 1},
             .yaw = site.yaw,
             .speed_scale = rules.physiques[physique].speed_share,
             .moves = rules.physiques[physique].moves};
  }

  Vec3 local() const { return site.to_local(mover.position); }
  bool stands_at(float height) const { return mover.grounded && std::abs(mover.position.y - height) < 0.01F; }

  Trial& hold_parkour() {
    input.parkour = input.sprint = true;
    return *this;
  }

  void open_doors() { doors.assign(doors.size(), {.open = true}); }

  void step() {
    const LevelSpace space{level.collision, doors, 0};
    const MoveResult result =
        step_mover(mover, input, rules.body, rules.movement, space, level.collision.ledges());
    if (result.began) moves.push_back(*result.began);
    if (!was_in_a_solid_ && space.overlaps(rules.body.box_at(mover.position, mover.crouched))) {
      was_in_a_solid_ = true;
      ADD_FAILURE() << "in a solid during " << name_of(mover.move);
    }
  }

  /// Whether it came about within that many ticks.
  bool run_until(int ticks, auto&& done) {
    for (int tick = 0; tick < ticks && !done(); ++tick) step();
    return done();
  }

  /// Whether it gets this far along the site's -Z, and is on the ground there.
  bool gets_past(float depth) {
    return run_until(240, [&] { return local().z < -depth && stands_at(0); });
  }

 private:
  bool was_in_a_solid_ = false;
};

inline std::shared_ptr<const BakedLevel> bake(const Sketch& sketch) {
  return must(bake_level(sketch.level, {}, {}));
}

}  // namespace shackle::test
