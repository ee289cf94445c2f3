#include "shackle/movement/openings.hpp"

#include <tuple>

namespace shackle {
namespace {

// Feet rest up to a `skin` above the floor, and a ledge of exactly a threshold's height must fall on the same
// side of it at any position and rotation. Such a ledge counts as within every limit.
constexpr float floor_under_feet = skin / 2;
constexpr float height_tolerance = 0.003F;

/// Where the runner's line of sight meets a ledge that it faces.
struct Facing {
  Vec3 point{0};
  float distance = 0;
};

std::optional<Facing> face(const Runner& runner, const Ledge& ledge, Vec2 forward, float least_squareness) {
  const float squareness = -glm::dot(forward, ledge.outward);
  if (squareness < least_squareness) return std::nullopt;
  const Vec2 here = map_point(runner.mover.position);
  const float half_width = runner.body.width / 2;
  // Below zero under an eave.
  const float gap = glm::dot(here - map_point(ledge.a), ledge.outward);
  if (gap < -half_width) return std::nullopt;
  const float crossing = ledge.fraction_at(here + forward * (gap / squareness));
  if (std::max(-crossing, crossing - 1) * ledge.map_length() > half_width) return std::nullopt;
  const Vec3 nearest = ledge.point_at(ledge.fraction_at(here));
  return Facing{ledge.point_at(crossing), glm::distance(map_point(nearest), here)};
}

/// Sorts ledges into the bands of height, for one runner.
class Bands {
 public:
  explicit Bands(const Runner& runner)
      : runner_(runner),
        parkour_(runner.parkour()),
        feet_(runner.mover.position.y - floor_under_feet),
        footing_(runner.mover.footing - floor_under_feet),
        limit_(footing_ + highest_ledge(runner.input.moves, runner.body, parkour_)) {}

  Tactic tactic_for(const Ledge& ledge, const Facing& facing) const {
    const float top = facing.point.y;
    if (top > limit_ + height_tolerance) return Tactic::none;
    const bool airborne = !runner_.mover.grounded;
    const bool level_with_take_off = top <= footing_ + runner_.body.step_height + height_tolerance;
    if (airborne && (ledge.leap || level_with_take_off) && catches(ledge, facing)) return Tactic::mantle;
    // Only a catch gets up what was never an obstacle, and a body that cannot catch does not vault out of a
    // gap.
    const bool has_fallen = airborne && feet_ < footing_ && !runner_.can(Traversal::mantle);
    if (level_with_take_off || has_fallen || facing.distance > reach()) return Tactic::none;
    if (top > footing_ + runner_.heights(parkour_.mantle_to_heights) + height_tolerance &&
        !runner_.mover.wall_hopped)
      return hops_wall(facing) ? Tactic::wall_hop : Tactic::none;
    return climb_for(top - feet_);
  }

 private:
  bool asks() const {
    return runner_.input.parkour || runner_.by_hand() || runner_.mover.move == Move::wall_hop;
  }

  float reach() const {
    if (!asks()) return -1;
    return runner_.widths(runner_.by_hand() ? parkour_.jump_reach_widths : parkour_.reach_widths);
  }

  bool catches(const Ledge& ledge, const Facing& facing) const {
    const float height = facing.point.y - feet_;
    const float rise_speed = runner_.mover.velocity.y;
    const float rise_left = rise_speed * std::abs(rise_speed) / (2 * runner_.settings.gravity);
    const bool wanted = asks() || (ledge.leap && runner_.input.move.y > 0);
    return wanted && runner_.can(Traversal::mantle) &&
           facing.distance <= runner_.widths(parkour_.near_widths) && height > std::max(rise_left, 0.0F) &&
           height <= runner_.heights(parkour_.mantle_to_heights);
  }

  // By hand, the first jump is an ordinary one.
  bool hops_wall(const Facing& facing) const {
    const float highest = highest_ledge(runner_.input.moves, runner_.body, parkour_);
    if (facing.point.y - feet_ > highest + height_tolerance) return false;
    if (!runner_.by_hand()) return runner_.input.parkour;
    return !runner_.mover.grounded && facing.distance <= runner_.widths(parkour_.near_widths);
  }

  Tactic climb_for(float height) const {
    const auto up_to = [&](float heights) { return height <= runner_.heights(heights) + height_tolerance; };
    const bool reachable = height > 0 && up_to(parkour_.mantle_to_heights) && runner_.can(Traversal::mantle);
    const Tactic mantle = reachable ? Tactic::mantle : Tactic::none;
    if (runner_.mover.move == Move::wall_hop) return mantle;
    if (height < runner_.heights(parkour_.vault_from_heights) - height_tolerance) {
      const bool in_the_way = height > runner_.body.step_height + height_tolerance;
      return in_the_way && !runner_.by_hand() && runner_.mover.grounded ? Tactic::hop : Tactic::none;
    }
    return up_to(parkour_.mantle_from_heights) && runner_.can(Traversal::vault) ? Tactic::vault : mantle;
  }

  const Runner& runner_;
  const ParkourSettings& parkour_;
  float feet_;
  float footing_;
  float limit_;
};

// A near mantle, then a vault, a far mantle, a wall hop and last a hop; the nearest of equals. The ledge's
// number makes the order total.
auto rank_of(const Opening& opening, float near) {
  int order = 4;
  if (opening.tactic == Tactic::mantle) order = opening.distance <= near ? 0 : 2;
  if (opening.tactic == Tactic::vault) order = 1;
  if (opening.tactic == Tactic::wall_hop) order = 3;
  return std::tuple{order, opening.distance, opening.ledge};
}

void offer(Openings& best, const Opening& opening, float near) {
  if (best.full() && rank_of(opening, near) < rank_of(best.back(), near)) best.pop_back();
  if (best.full()) return;
  best.push_back(opening);
  for (std::size_t at = best.size() - 1; at > 0 && rank_of(best[at], near) < rank_of(best[at - 1], near);
       --at)
    std::swap(best[at], best[at - 1]);
}

// Forward, or by hand from a standstill. A body that backs or sidles away climbs nothing.
bool heads_on(const Runner& runner) {
  const Vec2 stick = runner.input.move;
  if (stick == Vec2{0}) return runner.by_hand() || runner.mover.move == Move::wall_hop;
  return runner.input.heads_forward();
}

bool falls_too_fast(const Runner& runner) {
  const float speed = -runner.mover.velocity.y;
  return speed > 0 && square(speed) > 2 * runner.settings.gravity * runner.settings.safe_fall_metres;
}

}  // namespace

bool Runner::at_a_sprint() const {
  const float walking = settings.walk_speed * input.speed_scale;
  return input.sprinting() && mover.grounded && !mover.crouched &&
         length_squared(map_point(mover.velocity)) >= square(walking);
}

float highest_ledge(const Traversals& moves, const Body& body, const ParkourSettings& settings) {
  if (moves[Traversal::mantle])
    return settings.mantle_to_heights * body.height + (moves[Traversal::wall_hop] ? body.jump_height : 0);
  return body.height * (moves[Traversal::vault] ? settings.mantle_from_heights : settings.vault_from_heights);
}

Openings find_high_moves(const Runner& runner, const LedgeIndex& index) {
  Openings best;
  const bool may_catch = !runner.mover.grounded;
  if (!(runner.input.parkour || runner.by_hand() || may_catch) || !heads_on(runner) || falls_too_fast(runner))
    return best;

  const ParkourSettings& parkour = runner.parkour();
  const Vec3 half{runner.widths(parkour.query_widths) / 2, 0, runner.widths(parkour.query_widths) / 2};
  const Vec3 feet = runner.mover.position;
  const Vec2 forward = map_point(forward_of(runner.input.yaw));
  const float least_squareness = cos_degrees(parkour.facing_degrees);
  const Bands bands{runner};
  index.each_ledge_in({feet - half, feet + half + up * runner.heights(parkour.query_heights)},
                      [&](LedgeNumber number, const Ledge& ledge) {
                        const auto facing = face(runner, ledge, forward, least_squareness);
                        if (!facing) return;
                        const Opening opening{bands.tactic_for(ledge, *facing), number, facing->point,
                                              facing->distance};
                        if (opening) offer(best, opening, runner.widths(parkour.near_widths));
                      });
  return best;
}

std::optional<Opening> find_low_move(const Runner& runner, const LedgeIndex& index) {
  if (runner.input.move == Vec2{0}) return std::nullopt;
  const ParkourSettings& parkour = runner.parkour();
  const float reach = runner.widths(std::max({parkour.reach_widths, parkour.jump_reach_widths,
                                              parkour.slide_reach_widths, parkour.crouch_reach_widths}));
  const Vec2 here = map_point(runner.mover.position);
  std::optional<Opening> nearest;
  const Vec3 half{reach, runner.heights(parkour.low_floor_heights), reach};
  index.each_low_area_in(Box::around(runner.mover.position, half), [&](const LowArea& area) {
    const Vec2 point = area.nearest_to(here);
    const float distance = glm::distance(point, here);
    if (distance > (nearest ? nearest->distance : reach)) return;
    // From the top of a low wall, the floor under a beam is near but the beam is not overhead.
    if (area.ceiling < runner.mover.position.y + runner.body.crouched_height - runner.body.step_height)
      return;
    const Vec2 way = normalized_or(map_point(runner.input.direction()));
    if (distance > 0) {
      const float squareness = glm::dot(point - here, way) / distance;
      if (squareness < cos_degrees(parkour.facing_degrees)) return;
      const Vec2 arrival = here + way * (distance / squareness);
      if (glm::distance(area.nearest_to(arrival), arrival) > runner.body.width / 2) return;
    }
    nearest = Opening{.point = at_height(point, area.floor), .distance = distance};
  });
  if (!nearest) return nearest;

  const bool slides = runner.input.parkour && runner.can(Traversal::slide) && runner.at_a_sprint();
  if (slides && nearest->distance <= runner.widths(parkour.slide_reach_widths)) {
    nearest->tactic = Tactic::slide;
  } else if (nearest->distance <= runner.widths(parkour.crouch_reach_widths)) {
    nearest->tactic = Tactic::crouch;
  }
  return nearest;
}

Opening find_leap(const Runner& runner, const LedgeIndex& index) {
  const Mover& mover = runner.mover;
  const ParkourSettings& parkour = runner.parkour();
  const bool just_off_an_edge = !mover.grounded && mover.ticks_to_jump > 1;
  Opening nearest;
  if (!just_off_an_edge || !runner.input.parkour || !runner.input.heads_forward() ||
      runner.input.pitch < parkour.leap_pitch) {
    return nearest;
  }
  const float reach = runner.widths(parkour.leap_reach_widths);
  const Vec3 half{reach, runner.heights(parkour.mantle_to_heights), reach};
  const Vec2 forward = map_point(forward_of(runner.input.yaw));
  const float least_squareness = cos_degrees(parkour.facing_degrees);
  index.each_ledge_in(Box::around(mover.position, half), [&](LedgeNumber number, const Ledge& ledge) {
    const auto facing = face(runner, ledge, forward, least_squareness);
    if (!facing || facing->distance >= (nearest ? nearest.distance : reach)) return;
    // Anyone jumps a crack, which is too narrow to have a link but wide enough to stumble into.
    const bool crack = facing->distance <= runner.widths(parkour.reach_widths) &&
                       std::abs(facing->point.y - mover.footing) <= runner.body.step_height;
    if (crack || (ledge.leap && runner.can(Traversal::mantle)))
      nearest = {Tactic::leap, number, facing->point, facing->distance};
  });
  return nearest;
}

}  // namespace shackle
