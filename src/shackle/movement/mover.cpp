#include "shackle/movement/mover.hpp"

#include "shackle/core/ticks.hpp"
#include "shackle/movement/pose.hpp"
#include "shackle/movement/slide.hpp"

namespace shackle {
namespace {

// Lets a body land on a ledge of exactly its jump height, instead of grazing it for one tick.
constexpr float jump_clearance_metres = 0.02F;
constexpr float terminal_speed = 60;

Vec3 wanted_direction(const MoveInput& input) {
  const Vec2 stick = input.move / std::max(glm::length(input.move), 1.0F);
  return right_of(input.yaw) * stick.x + forward_of(input.yaw) * stick.y;
}

float top_speed(const Mover& mover, const MoveInput& input, const MoveSettings& settings) {
  if (mover.move == Move::dead) return 0;
  if (mover.move == Move::downed) return settings.crawl_speed;
  const bool sprinting = input.sprint && input.move.y > std::abs(input.move.x) / 2;
  const float upright = sprinting ? settings.sprint_speed : settings.walk_speed;
  return glm::mix(upright, settings.crouch_speed, mover.crouch) * input.speed_scale;
}

// The box shrinks only once the eyes are down, and grows before they rise. So the eyes, which shots leave
// from, are always inside it.
void update_crouch(Mover& mover, bool wanted, const Body& body, const MoveSettings& settings,
                   const Space& space) {
  if (!is_on_foot(mover.move)) mover.crouch = 1;
  const bool stays_down = wanted || !is_on_foot(mover.move) ||
                          (mover.crouched && space.overlaps(body.box_at(mover.position, false)));
  mover.crouch = approach(mover.crouch, stays_down ? 1.0F : 0.0F, tick_seconds / settings.crouch_seconds);
  mover.crouched = mover.crouch == 1;
}

bool try_jump(Mover& mover, bool pressed, const Body& body, const MoveSettings& settings) {
  const auto grace = static_cast<std::uint8_t>(to_ticks(settings.jump_grace_seconds) + 1);
  const auto count_down = [&](std::uint8_t& ticks, bool restart) {
    ticks = restart ? grace : static_cast<std::uint8_t>(std::max(ticks - 1, 0));
  };
  count_down(mover.ticks_to_jump, mover.grounded);
  count_down(mover.jump_wish_ticks, pressed);
  if (mover.ticks_to_jump == 0 || mover.jump_wish_ticks == 0 || !is_on_foot(mover.move)) return false;
  mover.ticks_to_jump = mover.jump_wish_ticks = 0;
  mover.velocity.y = std::sqrt(2 * settings.gravity * (body.jump_height + jump_clearance_metres));
  mover.grounded = false;
  return true;
}

void glide(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
           const Space& space) {
  const Slider slider{body, false, space};
  if (mover.move == Move::freefall &&
      (input.jump || slider.sweep(mover.position, -up * settings.parachute_height))) {
    mover.move = Move::parachute;
  }
  const GlideSettings& glide = mover.move == Move::freefall ? settings.freefall : settings.parachute;
  const float dive = std::max(input.move.y, 0.0F) * fraction_between(-20, -80, input.pitch);
  const Vec3 wanted = wanted_direction(input) * (glide.steer_speed * (1 - dive * 0.7F)) -
                      up * glm::mix(glide.sink_speed, glide.dive_speed, dive);
  const auto motion = slider.fly(slider.freed(mover.position),
                                 approach(mover.velocity, wanted, glide.acceleration * tick_seconds));
  mover.position = motion.position;
  mover.velocity = motion.velocity;
  mover.grounded = motion.grounded;
  if (mover.grounded) mover.move = Move::walk;
}

void steer(Mover& mover, const MoveInput& input, const MoveSettings& settings) {
  const Vec3 wanted = wanted_direction(input) * top_speed(mover, input, settings) + at_height(mover.shove, 0);
  // With no input, a body in the air keeps its momentum.
  if (!mover.grounded && wanted == Vec3{0}) return;
  const float acceleration = mover.grounded ? settings.acceleration : settings.air_acceleration;
  mover.velocity =
      approach(flattened(mover.velocity), wanted, acceleration * tick_seconds) + up * mover.velocity.y;
}

// Moving by the tick's mean velocity puts the body on the true parabola, so a jump is as high as its table
// says.
Slider::Motion fall(const Mover& mover, const Slider& slider, const MoveSettings& settings,
                    MoveResult& result) {
  const Vec3 half_pull = up * (settings.gravity * tick_seconds / 2);
  Slider::Motion motion = slider.fly(mover.position, mover.velocity - half_pull);
  // The height of a fall that would end in as hard a knock. A glancing one on a steep face counts too.
  float height = length_squared(motion.velocity - (mover.velocity - half_pull)) / (2 * settings.gravity);
  if (motion.grounded) {
    result.landing_speed = std::max(half_pull.y - mover.velocity.y, 0.0F);
    height = square(mover.velocity.y) / (2 * settings.gravity) + (mover.position.y - motion.position.y);
  } else {
    motion.velocity.y = std::max(motion.velocity.y - half_pull.y, -terminal_speed);
  }
  if (mover.velocity.y < 0)
    result.fall_damage = std::max(height - settings.safe_fall_metres, 0.0F) * settings.fall_damage_per_metre;
  return motion;
}

MoveResult go_on_foot(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
                      const Space& space) {
  MoveResult result;
  update_crouch(mover, input.crouch, body, settings, space);
  const Slider slider{body, mover.crouched, space};
  mover.position = slider.freed(mover.position);
  // A body that was put on a floor stands from its first tick.
  if (!mover.grounded && mover.velocity == Vec3{0})
    mover.grounded = slider.sweep(mover.position, -up * skin).normal.y > 0.999F;
  steer(mover, input, settings);
  result.jumped = try_jump(mover, input.jump, body, settings);

  const auto motion =
      mover.grounded ? slider.walk(mover.position, mover.velocity) : fall(mover, slider, settings, result);
  mover.position = motion.position;
  mover.velocity = motion.velocity;
  mover.grounded = motion.grounded;

  if (mover.grounded) {
    const float speed = glm::length(mover.velocity);
    mover.stride = glm::fract(mover.stride + speed * tick_seconds / stride_metres(speed));
  }
  if (is_on_foot(mover.move))
    mover.move = !mover.grounded ? Move::air : (mover.crouched ? Move::crouch : Move::walk);
  return result;
}

}  // namespace

MoveResult step_mover(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
                      const Space& space) {
  MoveResult result;
  if (mover.move == Move::freefall || mover.move == Move::parachute) {
    glide(mover, input, body, settings, space);
  } else if (mover.move != Move::ride) {
    result = go_on_foot(mover, input, body, settings, space);
  }
  mover.shove = Vec2{0};
  return result;
}

void shove_apart(Mover& a, Mover& b, const Body& body, const MoveSettings& settings) {
  const Vec2 apart = map_point(a.position - b.position);
  const float depth = 1 - glm::length(apart) / body.width;
  if (depth <= 0 || !body.box_at(a.position, a.crouched).overlaps(body.box_at(b.position, b.crouched)))
    return;
  // Never less than a quarter, or the two would take for ever over the last centimetres.
  const Vec2 shove = normalized_or(apart, Vec2{1, 0}) * (settings.shove_speed * std::max(depth, 0.25F));
  const auto add = [&](Mover& mover, Vec2 more) {
    mover.shove = approach(Vec2{0}, mover.shove + more, settings.shove_speed);
  };
  add(a, shove);
  add(b, -shove);
}

Vec3 eye_position(Vec3 feet, float crouch, const Body& body) {
  return feet + up * (body.eye_height - (body.height - body.crouched_height) * crouch);
}

}  // namespace shackle
