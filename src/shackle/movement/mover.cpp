#include "shackle/movement/mover.hpp"

#include "shackle/core/ticks.hpp"
#include "shackle/movement/dodge.hpp"
#include "shackle/movement/pose.hpp"
#include "shackle/movement/traversals.hpp"

namespace shackle {
namespace {

// Lets a body land on a ledge of exactly its jump height, instead of grazing it for one tick.
constexpr float jump_clearance_metres = 0.02F;
constexpr float terminal_speed = 60;
// The share of its swing that a hanging body loses in a second, as a rate.
constexpr float swing_drag = 1.5F;

// Only staying down is slow: a body that is rising from a vault or a slide keeps its pace.
float top_speed(const Mover& mover, const MoveInput& input, const MoveSettings& settings, bool stays_down) {
  if (mover.move == Move::dead) return 0;
  if (mover.move == Move::downed) return settings.crawl_speed;
  const float upright = input.sprinting() ? settings.sprint_speed : settings.walk_speed;
  return glm::mix(upright, settings.crouch_speed, stays_down ? mover.crouch : 0) * input.speed_scale;
}

// The box shrinks only once the eyes are down, and grows before they rise. So the eyes, which shots leave
// from, are always inside it. Returns whether the body is staying down.
bool update_crouch(Mover& mover, bool wanted, const Body& body, const MoveSettings& settings,
                   const Space& space) {
  if (!is_on_foot(mover.move)) mover.crouch = 1;
  const bool sliding = mover.move == Move::slide;
  const bool stays_down = wanted || sliding || !is_on_foot(mover.move) ||
                          (mover.crouched && space.overlaps(body.box_at(mover.position, false)));
  const float seconds = sliding ? settings.parkour.duck_seconds : settings.crouch_seconds;
  mover.crouch = approach(mover.crouch, stays_down ? 1.0F : 0.0F, tick_seconds / seconds);
  mover.crouched = mover.crouch == 1;
  return stays_down;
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
  mover.velocity.y = jump_speed(body, settings);
  mover.grounded = false;
  return true;
}

void glide(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
           const Space& space) {
  const Sweeper sweeper{body, false, space};
  if (mover.move == Move::freefall &&
      (input.jump || sweeper.sweep(mover.position, -up * settings.parachute_height))) {
    mover.move = Move::parachute;
  }
  const GlideSettings& glide = mover.move == Move::freefall ? settings.freefall : settings.parachute;
  const float dive = std::max(input.move.y, 0.0F) * fraction_between(-20, -80, input.pitch);
  const Vec3 wanted = input.direction() * (glide.steer_speed * (1 - dive * 0.7F)) -
                      up * glm::mix(glide.sink_speed, glide.dive_speed, dive);
  const auto motion = sweeper.fly(sweeper.freed(mover.position),
                                  approach(mover.velocity, wanted, glide.acceleration * tick_seconds));
  mover.position = motion.position;
  mover.velocity = motion.velocity;
  mover.grounded = motion.grounded;
  if (mover.grounded) mover.move = Move::walk;
}

void steer(Mover& mover, const MoveInput& input, const MoveSettings& settings, bool stays_down) {
  if (mover.move == Move::slide || mover.move == Move::dodge) {
    mover.velocity = forward_of(mover.manoeuvre.yaw) * mover.manoeuvre.speed + up * mover.velocity.y;
    ++mover.manoeuvre.elapsed_ticks;
    return;
  }
  const Vec3 wanted =
      input.direction() * top_speed(mover, input, settings, stays_down) + at_height(mover.shove, 0);
  const bool pulled = mover.pull != Vec3{0};
  if (mover.pull.y > settings.gravity) mover.grounded = false;
  if (pulled) mover.velocity += (mover.grounded ? flattened(mover.pull) : mover.pull) * tick_seconds;
  if (pulled && !mover.grounded) mover.velocity -= flattened(mover.velocity) * (swing_drag * tick_seconds);
  // With no input, a body in the air keeps its momentum.
  if (!mover.grounded && wanted == Vec3{0}) return;
  float acceleration = mover.grounded ? settings.acceleration : settings.air_acceleration;
  // Legs that could cancel any pull would make one who stands still a post. They give way instead.
  if (pulled)
    acceleration =
        std::min(acceleration, glm::distance(flattened(mover.velocity), wanted) / settings.bracing_seconds);
  mover.velocity =
      approach(flattened(mover.velocity), wanted, acceleration * tick_seconds) + up * mover.velocity.y;
}

// Moving by the tick's mean velocity puts the body on the true parabola, so a jump is as high as its table
// says.
Sweeper::Motion fall(const Mover& mover, const Sweeper& sweeper, const MoveSettings& settings,
                     MoveResult& result) {
  const Vec3 half_pull = up * (settings.gravity * tick_seconds / 2);
  Sweeper::Motion motion = sweeper.fly(mover.position, mover.velocity - half_pull);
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

void stand(Mover& mover) {
  mover.footing = mover.position.y;
  mover.wall_hopped = false;
}

MoveResult go_on_foot(Mover& mover, const MoveInput& input, Tactic tactic, const Body& body,
                      const MoveSettings& settings, const Space& space) {
  MoveResult result;
  const bool stays_down =
      update_crouch(mover, input.crouch || tactic == Tactic::crouch, body, settings, space);
  const Sweeper sweeper{body, mover.crouched, space};
  mover.position = sweeper.freed(mover.position);
  steer(mover, input, settings, stays_down);
  const bool asked = input.jump && tactic != Tactic::wall_hop && mover.move != Move::dodge;
  result.jumped = try_jump(mover, asked || tactic == Tactic::hop || tactic == Tactic::leap, body, settings);

  const auto motion =
      mover.grounded ? sweeper.walk(mover.position, mover.velocity) : fall(mover, sweeper, settings, result);
  mover.position = motion.position;
  mover.velocity = motion.velocity;
  mover.grounded = motion.grounded;

  if (mover.grounded) {
    stand(mover);
    const float speed = glm::length(mover.velocity);
    mover.stride = glm::fract(mover.stride + speed * tick_seconds / stride_metres(speed));
  }
  if (traversal_goes_on(mover)) return result;
  if (mover.move == Move::dodge)
    mover.velocity =
        approach(Vec3{0}, flattened(mover.velocity), settings.walk_speed) + up * mover.velocity.y;
  mover.manoeuvre = {};
  if (is_on_foot(mover.move))
    mover.move = !mover.grounded ? Move::air : (mover.crouched ? Move::crouch : Move::walk);
  return result;
}

MoveResult go_by_land(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
                      const Space& space, const LedgeIndex& ledges) {
  if (is_climbing(mover.move) && mover.manoeuvre.finished())
    leave_climb(mover, input, settings.parkour, {body, true, space});
  // A body that was put on a floor stands from its first tick.
  if (!mover.grounded && mover.velocity == Vec3{0} && !is_climbing(mover.move))
    mover.grounded = Sweeper{body, mover.crouched, space}.sweep(mover.position, -up * skin).normal.y > 0.999F;
  if (mover.grounded) stand(mover);
  if (mover.dodge_wait_ticks > 0) --mover.dodge_wait_ticks;
  if (input.dodge && can_dodge(mover, settings.dodge)) begin_dodge(mover, input, settings.dodge);
  const Choice choice = choose_move({mover, input, body, settings}, space, ledges);
  const auto began = begin_traversal(mover, choice, input, body, settings);
  MoveResult result;
  if (is_climbing(mover.move)) {
    advance_climb(mover);
  } else {
    result = go_on_foot(mover, input, choice.tactic(), body, settings, space);
  }
  result.began = began;
  return result;
}

}  // namespace

Vec3 MoveInput::direction() const {
  const Vec2 stick = move / std::max(glm::length(move), 1.0F);
  return right_of(yaw) * stick.x + forward_of(yaw) * stick.y;
}

MoveResult step_mover(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
                      const Space& space, const LedgeIndex& ledges) {
  MoveResult result;
  if (mover.move == Move::freefall || mover.move == Move::parachute) {
    glide(mover, input, body, settings, space);
  } else if (mover.move != Move::ride) {
    result = go_by_land(mover, input, body, settings, space, ledges);
  }
  mover.shove = Vec2{0};
  mover.pull = Vec3{0};
  return result;
}

float jump_speed(const Body& body, const MoveSettings& settings) {
  return std::sqrt(2 * settings.gravity * (body.jump_height + jump_clearance_metres));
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
