#pragma once

#include "shackle/collision/space.hpp"
#include "shackle/movement/body.hpp"
#include "shackle/movement/manoeuvre.hpp"
#include "shackle/movement/parkour_settings.hpp"
#include "shackle/movement/traversal.hpp"

namespace shackle {

/// One way of falling from the sky. Speeds are in metres a second.
struct GlideSettings {
  float sink_speed = 5;  ///< Looking level.
  float dive_speed = 9;  ///< Pushing forward while looking straight down.
  float steer_speed =
      10;  ///< Over the ground. With the sink speed, it sets how far from the plane one can land.
  float acceleration = 20;

  static void fields(auto& field) {
    field("sink_speed", &GlideSettings::sink_speed, {0.5, 60});
    field("dive_speed", &GlideSettings::dive_speed, {0.5, 60});
    field("steer_speed", &GlideSettings::steer_speed, {0, 60});
    field("acceleration", &GlideSettings::acceleration, {1, 200});
  }
};

/// A short dash, for part of which nothing can hit the body.
struct DodgeSettings {
  bool enabled = false;
  float metres = 3;
  float seconds = 0.25F;
  float invulnerable_seconds = 0.2F;  ///< From its start. Under about 0.15, nobody can time it.
  float cooldown_seconds = 1.2F;      ///< From the start of one to the start of the next.

  void prepare(Complaints& complaints) const {
    if (invulnerable_seconds >= seconds) complaints.add("invulnerable_seconds", "expected less than seconds");
  }
  static void fields(auto& field) {
    field("enabled", &DodgeSettings::enabled);
    field("metres", &DodgeSettings::metres, {0, 10});
    field("seconds", &DodgeSettings::seconds, {0.1, 2});
    field("invulnerable_seconds", &DodgeSettings::invulnerable_seconds, {0, 2});
    field("cooldown_seconds", &DodgeSettings::cooldown_seconds, {0, 60});
  }
};

/// Speeds are in metres a second, and accelerations in metres a second squared.
struct MoveSettings {
  float walk_speed = 5;
  float sprint_speed = 7.2F;
  float crouch_speed = 2.5F;
  float crawl_speed = 1.2F;
  float acceleration = 45;     ///< Low feels like ice. High lets players dodge by jiggling.
  float air_acceleration = 9;  ///< At 0, a standing jump cannot get onto a crate.
  float gravity = 20;          ///< Earth's makes jumps float.
  float crouch_seconds = 0.15F;
  float jump_grace_seconds =
      0.1F;  ///< A jump still counts this long after leaving an edge, or before landing.
  float safe_fall_metres = 4.5F;
  float fall_damage_per_metre = 9;  ///< Beyond the safe height.
  float shove_speed = 2.5F;  ///< Between two bodies in one place. Over the walk speed, crowds become walls.
  GlideSettings freefall{24, 42, 22, 24};
  GlideSettings parachute{5.5F, 9, 11, 36};
  float parachute_height =
      45;  ///< It opens by itself this far above ground. Too low, and it cannot brake in time.
  /// How long legs take to answer a pull. Low, and nobody can be dragged; high, and a chain feels like ice.
  float bracing_seconds = 0.1F;
  ParkourSettings parkour;
  DodgeSettings dodge;

  static void fields(auto& field) {
    using S = MoveSettings;
    field("walk_speed", &S::walk_speed, {0.1, 30});
    field("sprint_speed", &S::sprint_speed, {0.1, 30});
    field("crouch_speed", &S::crouch_speed, {0.1, 30});
    field("crawl_speed", &S::crawl_speed, {0, 30});
    field("acceleration", &S::acceleration, {1, 500});
    field("air_acceleration", &S::air_acceleration, {0, 500});
    field("gravity", &S::gravity, {1, 100});
    field("crouch_seconds", &S::crouch_seconds, {0.01, 2});
    field("jump_grace_seconds", &S::jump_grace_seconds, {0, 0.5});
    field("safe_fall_metres", &S::safe_fall_metres, {0, 1000});
    field("fall_damage_per_metre", &S::fall_damage_per_metre, {0, 1000});
    field("shove_speed", &S::shove_speed, {0, 10});
    field("freefall", &S::freefall);
    field("parachute", &S::parachute);
    field("parachute_height", &S::parachute_height, {5, 500});
    field("bracing_seconds", &S::bracing_seconds, {0.02, 2});
    field("parkour", &S::parkour);
    field("dodge", &S::dodge);
  }
};

/// All of a moving body's state. The same state, input and space give the same bits on every platform.
struct Mover {
  static constexpr float strongest_pull = 500;

  Vec3 position{0};  ///< The middle of the feet.
  Vec3 velocity{0};
  Vec2 shove{0};  ///< A map velocity from bodies that crowd this one. The next step spends it.
  Move move = Move::air;
  bool grounded = false;
  bool crouched = false;  ///< Which box it collides with.
  float crouch = 0;       ///< How far the eyes and the figure have followed, from 0 to 1.
  float stride = 0;
  std::uint8_t ticks_to_jump = 0;    ///< Left, of the grace after last touching ground.
  std::uint8_t jump_wish_ticks = 0;  ///< Left, of the grace after pressing jump.
  float footing = 0;  ///< The height of the feet when they last stood. How high a body climbs counts from it.
  bool wall_hopped = false;  ///< Since then.
  Manoeuvre manoeuvre{};
  Vec3 pull{0};  ///< An acceleration from a chain. The next step spends it.
  std::uint16_t dodge_wait_ticks = 0;

  bool operator==(const Mover&) const = default;
  static void fields(auto& field) {
    field("position", &Mover::position, {-1e4, 1e4});
    field("velocity", &Mover::velocity, {-1e3, 1e3});
    field("shove", &Mover::shove, {-1e3, 1e3});
    field("move", &Mover::move);
    field("grounded", &Mover::grounded);
    field("crouched", &Mover::crouched);
    field("crouch", &Mover::crouch, {0, 1});
    field("stride", &Mover::stride, {0, 1});
    field("ticks_to_jump", &Mover::ticks_to_jump);
    field("jump_wish_ticks", &Mover::jump_wish_ticks);
    field("footing", &Mover::footing, {-1e4, 1e4});
    field("wall_hopped", &Mover::wall_hopped);
    field("manoeuvre", &Mover::manoeuvre);
    field("pull", &Mover::pull, {-1e3, 1e3});
    field("dodge_wait_ticks", &Mover::dodge_wait_ticks, {0, 4095});
  }
};

/// How far the feet may get from a point. A parkour move that would end up further is not made.
struct Tether {
  Vec3 point{0};
  float metres = 0;
};

/// What a player or a bot asks of a body on one tick.
struct MoveInput {
  Vec2 move{0};  ///< Right and forward. Longer than 1 counts as 1.
  float yaw = 0;
  float pitch = 0;
  bool sprint = false;  ///< Only counts when heading mostly forward.
  bool crouch = false;
  bool jump = false;       ///< Pressed on this tick. In free fall, it opens the parachute.
  float speed_scale = 1;   ///< For whatever slows a body, such as aiming.
  bool jump_held = false;  ///< Starts a vault or mantle by hand.
  bool parkour = false;    ///< Starts whichever move gets the body past what is ahead.
  Traversals moves = every_traversal;
  bool dodge = false;  ///< Pressed on this tick.
  std::optional<Tether> tether{};

  /// Where the stick points in the world, at most 1 long.
  Vec3 direction() const;
  bool heads_forward() const { return move.y > std::abs(move.x) / 2; }
  bool sprinting() const { return sprint && heads_forward(); }
};

/// What a step did that others may see, hear or be hurt by.
struct MoveResult {
  bool jumped = false;
  float landing_speed = 0;  ///< Downward, if it came to ground on this tick.
  float fall_damage = 0;
  std::optional<Traversal> began;
};

/// Advances a body by one tick. The server, prediction and bots all move by this and nothing else.
MoveResult step_mover(Mover& mover, const MoveInput& input, const Body& body, const MoveSettings& settings,
                      const Space& space, const LedgeIndex& ledges = {});

/// Upward, at the start of a jump or a wall hop.
float jump_speed(const Body& body, const MoveSettings& settings);

/// Adds to the `shove` of two bodies that overlap, equally and oppositely.
void shove_apart(Mover& a, Mover& b, const Body& body, const MoveSettings& settings);

Vec3 eye_position(Vec3 feet, float crouch, const Body& body);
inline Vec3 eye_position(const Mover& mover, const Body& body) {
  return eye_position(mover.position, mover.crouch, body);
}

}  // namespace shackle
