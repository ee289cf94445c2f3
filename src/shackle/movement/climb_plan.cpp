#include "shackle/movement/climb_plan.hpp"

#include "shackle/core/ticks.hpp"
#include "shackle/movement/sweeper.hpp"

namespace shackle {
namespace {

// In metres: the room that a path leaves between a body and a face.
constexpr float path_margin = 0.02F;
// How far above the lip a body passes, in step heights. The later ones clear a sloping or uneven top.
constexpr std::array lifts{0.0F, 0.3F, 0.7F};
// In body widths: between the probes that find the far side of an obstacle.
constexpr float probe_spacing = 0.25F;
// A longer way is probed less densely.
constexpr int most_drop_probes = 16;
// A vault comes down faster than a fall would, or it floats.
constexpr float vault_gravity_share = 1.6F;

/// A straight line over a ledge.
struct Crossing {
  Vec3 grip{0};
  Vec3 heading{0};
  float squareness = 1;  ///< The cosine of the angle between the heading and the way straight in.
  float clearance = 0;   ///< From a body's middle to the ledge's line, when the two just do not touch.

  /// The point of the line that is this far in from the edge, measured square to it.
  Vec3 at_depth(float depth) const { return grip + heading * (depth / squareness); }
};

/// Where a body is once it is past the lip.
struct Landing {
  Vec3 above{0};  ///< At the height of the crossing.
  Vec3 feet{0};   ///< Straight below that, on the top; or the same point, in the air beyond a thin obstacle.
  bool on_top = false;
  bool halts = false;  ///< Running on would be a dangerous drop.
};

class ClimbPlanner {
 public:
  ClimbPlanner(const Runner& runner, Move kind, const Space& space)
      : runner_(runner),
        parkour_(runner.parkour()),
        kind_(kind),
        space_(space),
        sweeper_(runner.body, true, space) {}

  std::optional<Manoeuvre> plan(const Crossing& crossing) const {
    const std::optional<float> depth = depth_of_top(crossing);
    for (const float lift : lifts) {
      const auto landing = find_landing(crossing, depth, path_margin + lift * runner_.body.step_height);
      if (!landing) continue;
      // A sloping face or a plinth is in the way of a body that comes right up to the ledge before it rises.
      for (const bool from_afar : {false, true}) {
        const Vec3 below = from_afar ? runner_.mover.position : crossing.at_depth(-crossing.clearance);
        const Vec3 lip = at_height(map_point(below), landing->above.y);
        auto found = kind_ == Move::vault ? vault(crossing, lip, *landing) : mantle(crossing, lip, *landing);
        if (found) return found;
      }
    }
    return std::nullopt;
  }

 private:
  float pace_along(const Crossing& crossing) const {
    return std::max(glm::dot(runner_.mover.velocity, crossing.heading), parkour_.vault_least_speed);
  }

  /// A little more than the obstacle's thickness. None for one too deep to go over.
  std::optional<float> depth_of_top(const Crossing& crossing) const {
    const Vec3 step = up * runner_.body.step_height;
    const auto probes = static_cast<int>(parkour_.vault_depth_widths / probe_spacing);
    for (int probe = 0; probe <= probes; ++probe) {
      const float depth = runner_.widths(probe_spacing) * (static_cast<float>(probe) + 0.5F);
      const Vec3 point = crossing.at_depth(depth);
      if (!space_.ray(point + step, point - step, Blocks::movement)) return depth;
    }
    return std::nullopt;
  }

  std::optional<Landing> find_landing(const Crossing& crossing, std::optional<float> depth,
                                      float lift) const {
    const Vec3 descent = -up * (runner_.heights(parkour_.vault_drop_heights) + lift);
    const auto runs_off = [&](Vec3 from, float fall_metres) {
      const Coast coast{from, crossing.heading * pace_along(crossing),
                        std::sqrt(2 * fall_metres / runner_.settings.gravity)};
      return kind_ == Move::vault && carries_over_a_drop(runner_, coast, crossing.grip.y, space_);
    };
    if (!depth) {
      const Vec3 above = crossing.at_depth(crossing.clearance) + up * lift;
      return landing_on_top(above, runs_off(above, 0));
    }
    const bool has_room = *depth > runner_.widths(parkour_.standing_widths);
    const Vec3 middle = crossing.at_depth(std::min(*depth / 2, crossing.clearance)) + up * lift;
    if (has_room && kind_ == Move::mantle) return landing_on_top(middle, true);

    const Vec3 beyond = crossing.at_depth(*depth + crossing.clearance) + up * lift;
    const Hit ground = sweeper_.sweep(beyond, descent);
    const bool halts = ground && runs_off(beyond, -descent.y * ground.fraction);
    const bool goes_over = has_room ? ground && !halts : ground || runner_.by_hand();
    if (goes_over && !ground.inside) return Landing{beyond, beyond, false, halts};
    return has_room ? landing_on_top(middle, true) : std::nullopt;
  }

  std::optional<Landing> landing_on_top(Vec3 above, bool halts) const {
    const Vec3 descent = -up * (2 * runner_.body.step_height);
    const Hit top = sweeper_.sweep(above, descent);
    if (!sweeper_.walkable(top)) return std::nullopt;
    return Landing{above, above + descent * top.fraction, true, halts};
  }

  std::optional<Manoeuvre> vault(const Crossing& crossing, Vec3 lip, const Landing& landing) const {
    const Vec3 start = runner_.mover.position;
    const float pace = pace_along(crossing);
    const float crossing_pace =
        std::max(pace, glm::length(flattened(landing.above - start)) / parkour_.vault_longest_seconds);
    const auto seconds = [&](Vec3 from, Vec3 to) {
      return glm::length(flattened(to - from)) / crossing_pace;
    };
    const Vec3 crest = landing.on_top ? glm::mix(lip, landing.above, 0.5F) : landing.above;
    Manoeuvre move{
        .path = {start, lip, crest, landing.feet},
        .leg_ticks = {leg_ticks_for(
                          std::max(seconds(start, lip), (lip.y - start.y) / parkour_.vault_rise_speed)),
                      leg_ticks_for(seconds(lip, crest)), leg_ticks_for(seconds(crest, landing.feet))},
        .speed = landing.halts ? 0 : pace};
    if (!is_clear(move)) return std::nullopt;
    if (landing.on_top) return move;
    return brought_down(move, crossing.heading).value_or(move);
  }

  /// The same vault, carried on down to the ground if that is near and nothing is in the way. Otherwise the
  /// body falls from the crest, with collision on.
  std::optional<Manoeuvre> brought_down(Manoeuvre move, Vec3 heading) const {
    const Vec3 crest = move.path[2];
    const Vec3 descent = -up * (runner_.heights(parkour_.mantle_from_heights) + runner_.body.step_height);
    const float drop = -descent.y * sweeper_.sweep(crest, descent).fraction;
    const float seconds = std::sqrt(2 * drop / (runner_.settings.gravity * vault_gravity_share));
    move.leg_ticks[2] = leg_ticks_for(seconds);
    const Vec3 above = crest + heading * (move.speed * to_seconds(move.leg_ticks[2]));
    const Hit ground = sweeper_.sweep(above, descent);
    move.path[3] = above + descent * ground.fraction;
    return sweeper_.walkable(ground) && is_clear(move) ? std::optional{move} : std::nullopt;
  }

  std::optional<Manoeuvre> mantle(const Crossing& crossing, Vec3 lip, const Landing& landing) const {
    const Vec3 start = runner_.mover.position;
    const float hanging = crossing.grip.y - runner_.heights(parkour_.mantle_hang_heights);
    const Vec3 hang = at_height(map_point(lip), std::min(std::max(start.y, hanging), lip.y));
    const Manoeuvre move{
        .path = {start, hang, lip, landing.feet},
        .leg_ticks = {leg_ticks_for(glm::distance(start, hang) / parkour_.mantle_reach_speed),
                      leg_ticks_for((lip.y - hang.y) / parkour_.mantle_climb_speed),
                      leg_ticks_for(parkour_.mantle_top_seconds)}};
    return is_clear(move) ? std::optional{move} : std::nullopt;
  }

  bool is_clear(const Manoeuvre& move) const {
    // Most refusals are a lack of room at the lip, which one sweep finds.
    if (sweeper_.sweep(move.path[1], move.path[2] - move.path[1])) return false;
    Vec3 from = move.path[0];
    for (int tick = 1; tick <= move.total_ticks(); ++tick) {
      const Vec3 to = move.position_at(kind_, tick);
      if (sweeper_.sweep(from, to - from)) return false;
      from = to;
    }
    return true;
  }

  const Runner& runner_;
  const ParkourSettings& parkour_;
  Move kind_;
  const Space& space_;
  Sweeper sweeper_;
};

}  // namespace

bool carries_over_a_drop(const Runner& runner, const Coast& coast, float ledge_height, const Space& space) {
  const auto& [from, velocity, airborne_seconds] = coast;
  const Sweeper sweeper{runner.body, true, space};
  const Vec3 descent = -up * (from.y - ledge_height + runner.heights(runner.parkour().vault_drop_heights));
  const float seconds = airborne_seconds + glm::length(velocity) / (2 * runner.settings.acceleration);
  const Vec3 way = velocity * seconds * sweeper.sweep(from, velocity * seconds).fraction;
  const int probes = std::min(static_cast<int>(glm::length(way) / runner.body.width) + 1, most_drop_probes);
  for (int probe = 1; probe <= probes; ++probe) {
    if (!sweeper.sweep(from + way * (static_cast<float>(probe) / static_cast<float>(probes)), descent))
      return true;
  }
  return false;
}

std::optional<Manoeuvre> plan_climb(const Runner& runner, const Opening& opening, const Ledge& ledge,
                                    const Space& space) {
  const Move kind = opening.tactic == Tactic::vault ? Move::vault : Move::mantle;
  const ClimbPlanner planner{runner, kind, space};
  const Vec3 inward = -at_height(ledge.outward, 0);
  // The box does not turn, so it sticks out further towards a ledge that runs at an angle.
  const float clearance = runner.body.width / 2 * (std::abs(inward.x) + std::abs(inward.z)) + path_margin;
  // Away from the ends, where a window has its jambs.
  const float inset = std::min(clearance / std::max(ledge.map_length(), path_margin), 0.5F);
  const auto grip_near = [&](Vec3 point) {
    return ledge.point_at(glm::clamp(ledge.fraction_at(map_point(point)), inset, 1 - inset));
  };
  const auto attempt = [&](Vec3 grip, Vec3 heading) {
    auto move = planner.plan({grip, heading, glm::dot(heading, inward), clearance});
    if (move) {
      move->ledge = opening.ledge;
      move->grip = grip;
      move->yaw = yaw_of(heading);
    }
    return move;
  };
  // A vault holds its course if it can. A mantle squares up to the wall.
  if (kind == Move::vault) {
    if (auto move = attempt(grip_near(opening.point), forward_of(runner.input.yaw))) return move;
  }
  if (auto move = attempt(grip_near(opening.point), inward)) return move;
  const Vec3 nearest = grip_near(runner.mover.position);
  const bool differs = glm::distance(nearest, grip_near(opening.point)) > path_margin;
  return differs ? attempt(nearest, inward) : std::nullopt;
}

}  // namespace shackle
