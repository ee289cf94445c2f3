#include "shackle/movement/parkour.hpp"

#include "shackle/movement/climb_plan.hpp"
#include "shackle/movement/sweeper.hpp"

namespace shackle {
namespace {

// A wall hop turns into its mantle once it has lost this share of its speed, three quarters of the way up.
constexpr float hop_spent_share = 0.5F;
// The most that a wall's normal tilts up or down.
constexpr float wall_tilt = 0.35F;

bool still_springing(const Runner& runner) {
  return runner.mover.move == Move::wall_hop &&
         runner.mover.velocity.y > jump_speed(runner.body, runner.settings) * hop_spent_share;
}

// Worth making only if the mantle from the top of it is.
std::optional<Manoeuvre> plan_wall_hop(const Runner& runner, const Opening& opening, const Ledge& ledge,
                                       const Space& space) {
  const Vec3 rise = up * runner.body.jump_height;
  Mover risen = runner.mover;
  if (Sweeper{runner.body, risen.crouched, space}.sweep(risen.position, rise)) return std::nullopt;
  risen.position += rise;
  return plan_climb({risen, runner.input, runner.body, runner.settings}, opening, ledge, space);
}

// It needs room for a standing body at the top of the jump, and somewhere safe to come down.
bool can_hop(const Runner& runner, const Opening& opening, const Space& space) {
  const Sweeper sweeper{runner.body, false, space};
  const Vec3 rise = up * runner.body.jump_height;
  const Vec3 top = runner.mover.position + rise * sweeper.sweep(runner.mover.position, rise).fraction;
  const Vec3 over = at_height(map_point(opening.point), top.y);
  if (top.y <= opening.point.y || sweeper.sweep(top, over - top)) return false;
  const Vec3 velocity =
      forward_of(runner.input.yaw) * (runner.settings.sprint_speed * runner.input.speed_scale);
  const float seconds = 2 * jump_speed(runner.body, runner.settings) / runner.settings.gravity;
  return !carries_over_a_drop(runner, {top, velocity, seconds}, opening.point.y, space);
}

// A low area behind a wall is no way on.
std::optional<Opening> low_move_in_reach(const Runner& runner, const Space& space, const LedgeIndex& index) {
  const std::optional<Opening> low = find_low_move(runner, index);
  if (!low || low->distance == 0) return low;
  const Vec3 waist = up * (runner.body.crouched_height * 0.75F);
  const bool walled_off =
      static_cast<bool>(space.ray(runner.mover.position + waist, low->point + waist, Blocks::movement));
  return walled_off ? std::nullopt : low;
}

std::optional<Choice> first_clear(const Runner& runner, const Space& space, const LedgeIndex& index) {
  if (still_springing(runner)) return std::nullopt;
  for (Opening opening : find_high_moves(runner, index)) {
    if (opening.tactic == Tactic::hop) {
      if (can_hop(runner, opening, space)) return Choice{opening, {}};
      // A vault fits through a window, and can stop on a parapet.
      if (!runner.can(Traversal::vault)) continue;
      opening.tactic = Tactic::vault;
    }
    const Ledge& ledge = index.ledges()[opening.ledge];
    const auto plan = opening.tactic == Tactic::wall_hop ? plan_wall_hop(runner, opening, ledge, space)
                                                         : plan_climb(runner, opening, ledge, space);
    if (plan) return Choice{opening, *plan};
  }
  return std::nullopt;
}

std::optional<Choice> wall_hop_by_hand(const Runner& runner, const Space& space) {
  const Mover& mover = runner.mover;
  // Just off an edge, the press is still an ordinary jump.
  if (!runner.input.jump || mover.grounded || mover.ticks_to_jump > 1 || mover.wall_hopped ||
      !runner.can(Traversal::wall_hop)) {
    return std::nullopt;
  }
  const Sweeper sweeper{runner.body, mover.crouched, space};
  const float gap = runner.widths(runner.parkour().wall_gap_widths);
  Hit nearest;
  for (const Vec3 way : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
    const Hit hit = sweeper.sweep(mover.position, way * gap);
    if (hit.fraction < nearest.fraction && !hit.inside && std::abs(hit.normal.y) < wall_tilt) nearest = hit;
  }
  if (!nearest) return std::nullopt;
  const Vec3 away = normalized_or(flattened(nearest.normal));
  const bool faces_it =
      -glm::dot(away, forward_of(runner.input.yaw)) >= cos_degrees(runner.parkour().facing_degrees);
  return Choice{
      {.tactic = Tactic::wall_hop}, {}, faces_it ? Vec3{0} : away * runner.parkour().wall_push_speed};
}

bool slides_by_hand(const Runner& runner) {
  return runner.input.crouch && runner.mover.crouch == 0 && runner.can(Traversal::slide) &&
         runner.at_a_sprint();
}

Choice best_move(const Runner& runner, const Space& space, const LedgeIndex& index) {
  const Move move = runner.mover.move;
  if (!is_on_foot(move) || is_climbing(move) || move == Move::slide || move == Move::dodge) return {};
  if (slides_by_hand(runner)) return {{.tactic = Tactic::slide}, {}};
  if (const Opening leap = find_leap(runner, index)) return {leap, {}};

  const std::optional<Opening> low = low_move_in_reach(runner, space, index);
  const bool means_to_go_under = low && runner.input.pitch < 0;
  if (!means_to_go_under) {
    if (const auto high = first_clear(runner, space, index)) return *high;
  }
  if (const auto hop = wall_hop_by_hand(runner, space)) return *hop;
  return {low.value_or(Opening{}), {}};
}

// How long a tether would have to be for all of the move. Behind a climber it goes over the ledge.
float tether_needed(const Runner& runner, const Choice& choice, Vec3 tied_to, const Space& space) {
  const Vec3 feet = runner.mover.position;
  if (choice.tactic() == Tactic::slide) {
    const float metres =
        runner.settings.sprint_speed * runner.input.speed_scale * runner.parkour().slide_seconds;
    return glm::distance(tied_to, feet + normalized_or(runner.input.direction()) * metres);
  }
  if (choice.tactic() == Tactic::leap) return glm::distance(tied_to, choice.opening.point);
  if (choice.plan.total_ticks() == 0) return 0;
  const Vec3 waist = up * (runner.body.crouched_height / 2);
  const Vec3 lip = choice.plan.grip - waist;
  float metres = 0;
  for (const Vec3 point : choice.plan.path) {
    const bool over = static_cast<bool>(space.ray(tied_to + waist, point + waist, Blocks::movement));
    metres = std::max(metres, over ? glm::distance(tied_to, lip) + glm::distance(lip, point)
                                   : glm::distance(tied_to, point));
  }
  return metres;
}

}  // namespace

Choice choose_move(const Runner& runner, const Space& space, const LedgeIndex& index) {
  const Choice choice = best_move(runner, space, index);
  const std::optional<Tether>& tether = runner.input.tether;
  return tether && tether_needed(runner, choice, tether->point, space) > tether->metres ? Choice{} : choice;
}

}  // namespace shackle
