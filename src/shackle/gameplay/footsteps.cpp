#include "shackle/gameplay/footsteps.hpp"

namespace shackle {
namespace {

constexpr float loudest_step_speed = 7;
constexpr float crouched_step_share = 0.4F;
constexpr float jump_loudness = 0.8F;

bool is_walking(Move move) { return move == Move::walk || move == Move::crouch; }

}  // namespace

bool lands(const Pose& before, const Pose& now) {
  return is_walking(now.move) &&
         (before.move == Move::air || before.move == Move::parachute || before.move == Move::wall_hop);
}

float footfall_loudness(const Pose& before, const Pose& now) {
  if (is_walking(before.move) && now.move == Move::air && now.position.y > before.position.y)
    return jump_loudness;
  if (!is_walking(now.move)) return 0;
  if (lands(before, now) || is_climbing(before.move)) return 1;
  if ((before.stride < 0.5F) == (now.stride < 0.5F)) return 0;
  const float pace = fraction_between(0, loudest_step_speed, glm::length(now.velocity));
  return now.move == Move::crouch ? pace * crouched_step_share : pace;
}

Footing footing_under(Vec3 feet, const Level& level, const Space& space) {
  if (level.sea_level && feet.y < *level.sea_level) return Footing::water;
  const Hit ground = space.ray(feet + up * 0.3F, feet - up * 0.6F, Blocks::movement);
  const MaterialId material = ground ? MaterialId{ground.surface} : MaterialId{};
  return level.materials.has(material) ? level.materials[material].footing : Footing::stone;
}

}  // namespace shackle
