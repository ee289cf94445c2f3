// Bakes ledges from your engine's triangles, and runs a body over them on your engine's collision.

#include <fmt/format.h>
#include <shackle/core/ticks.hpp>
#include <shackle/movement/mover.hpp>
#include <shackle/parkour/bake.hpp>

using namespace shackle;

namespace {

/// Stands for your physics. All that the mover asks of it is a ray and a box's sweep.
class BoxWorld final : public Space {
 public:
  explicit BoxWorld(std::vector<Box> boxes) : boxes_(std::move(boxes)) {}

  Hit ray(Vec3 from, Vec3 to, Blocks /*what*/) const override { return cast(from, Vec3{0}, to - from, 0); }
  Hit sweep(const Box& box, Vec3 motion) const override {
    return cast(box.centre(), box.size() / 2.0F, motion, skin);
  }

  std::vector<Triangle> triangles() const {
    std::vector<Triangle> all;
    for (const Box& box : boxes_) {
      for (int side = 0; side < 6; ++side) {
        const int axis = side % 3;
        const auto corner = [&](bool u, bool v) {
          if (side < 3) std::swap(u, v);
          Vec3 point = side < 3 ? box.min : box.max;
          point[(axis + 1) % 3] = (u ? box.max : box.min)[(axis + 1) % 3];
          point[(axis + 2) % 3] = (v ? box.max : box.min)[(axis + 2) % 3];
          return point;
        };
        all.push_back({corner(false, false), corner(true, false), corner(true, true)});
        all.push_back({corner(false, false), corner(true, true), corner(false, true)});
      }
    }
    return all;
  }

 private:
  /// Stops `gap` short of the first box.
  Hit cast(Vec3 from, Vec3 half_size, Vec3 motion, float gap) const {
    Hit first;
    for (const Box& solid : boxes_) {
      const Box box = solid.grown(half_size);
      if (box.grown(Vec3{-1e-4F}).contains(from)) return {.fraction = 0, .inside = true};
      float enter = -1;
      float leave = 1;
      Hit hit;
      for (int axis = 0; axis < 3; ++axis) {
        const float speed = motion[axis] != 0 ? motion[axis] : 1e-20F;
        const float near = ((speed > 0 ? box.min : box.max)[axis] - from[axis]) / speed;
        leave = std::min(leave, ((speed > 0 ? box.max : box.min)[axis] - from[axis]) / speed);
        if (near <= enter) continue;
        enter = near;
        hit = {.fraction = std::max(near - gap / std::abs(speed), 0.0F)};
        hit.normal[axis] = speed > 0 ? -1 : 1;
      }
      if (enter > -1 && enter < leave && leave > 0 && hit.fraction < first.fraction) first = hit;
    }
    return first;
  }

  std::vector<Box> boxes_;
};

}  // namespace

int main() {
  const BoxWorld world{{{{-10, -1, -60}, {10, 0, 5}},      // the floor
                        {{-4, 0, -6.3F}, {4, 1, -6}},      // a rail
                        {{-4, 1.3F, -16}, {4, 4, -15}},    // a low beam
                        {{-4, 0, -50}, {4, 2.2F, -28}}}};  // a high platform
  const Body body;
  const LedgeIndex ledges = bake_parkour(world.triangles(), body);
  fmt::print("{} ledges, {} low areas\n", ledges.ledges().size(), ledges.low_areas().size());

  // Run north, with the one button held that picks each move.
  const MoveInput input{.move = {0, 1}, .sprint = true, .parkour = true};
  Mover mover{.position = {0, 0.1F, 0}};
  std::vector<Traversal> moves;
  for (Tick tick = 0; tick < 6 * ticks_per_second; ++tick) {
    const MoveResult result = step_mover(mover, input, body, MoveSettings{}, world, ledges);
    if (!result.began) continue;
    moves.push_back(*result.began);
    fmt::print("{:.1f} m: {}\n", -mover.position.z, name_of(*result.began));
  }
  const std::vector expected{Traversal::vault, Traversal::slide, Traversal::mantle};
  return moves == expected && mover.position.y > 2 ? 0 : 1;
}
