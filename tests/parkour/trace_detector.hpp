#pragma once

// The usual way to find a parkour move: feel for it with traces on every tick. It reads no baked data, which
// makes it a check on the bake, and the yardstick for its cost.

#include "shackle/movement/openings.hpp"

namespace shackle::test {

struct TracedMove {
  Tactic tactic = Tactic::none;
  Vec3 point{0};  ///< On the ledge.
  int traces = 0;
};

/// Eight traces cover only one upright plane. So it takes three in turn, one a tick: through the line of
/// sight, and through each shoulder.
class TraceDetector {
 public:
  /// Any more come back as if they began in a solid.
  static constexpr int most_traces = 8;

  TraceDetector(const Runner& runner, const Space& space, std::size_t tick)
      : runner_(runner),
        body_(runner.body),
        space_(space),
        forward_(forward_of(runner.input.yaw)),
        aside_(right_of(runner.input.yaw) * runner.widths(lane_widths[tick % lane_widths.size()])),
        feet_(runner.mover.position - up * skin + aside_) {}

  TracedMove detect() {
    const float limit = highest_ledge(runner_.input.moves, body_, runner_.parkour()) - height_over_ground();
    // Under the lintel of any window that has its sill at crouched height or more.
    const float low = std::min(2 * body_.crouched_height, limit);
    auto move = find_ledge(body_.step_height, low);
    if (!move && limit > low) move = find_ledge(low, limit);
    if (!move) return {.traces = traces_};
    return {move->tactic, move->point, traces_};
  }

 private:
  static constexpr std::array lane_widths{0.0F, -0.495F, 0.495F};
  static constexpr float hair = 0.003F;
  static constexpr float hand_metres = 0.15F;
  static constexpr float inset = 0.02F;  ///< Into a wall, where a ray looks for its top.

  Hit ray(Vec3 from, Vec3 to) {
    if (traces_ == most_traces) return {.fraction = 0, .inside = true};
    ++traces_;
    return space_.ray(from, to, Blocks::movement);
  }

  Hit drop_onto(Vec3 point, float range) { return ray(point + up * range, point - up * (range + hair)); }

  struct Contact {
    Hit hit;
    Plane face;
  };

  /// Sweeps an upright post.
  Contact sweep(Vec3 foot, float height, Vec3 motion, float half_width = hair) {
    if (traces_ == most_traces) return {{.fraction = 0, .inside = true}, {}};
    ++traces_;
    const Vec3 half{half_width, height / 2, half_width};
    const Vec3 centre = foot + up * half.y;
    const Hit hit = space_.sweep(Box::around(centre, half), motion);
    const float reach = glm::dot(glm::abs(hit.normal), half) + skin;
    return {hit, {hit.normal, glm::dot(hit.normal, centre + motion * hit.fraction) - reach}};
  }

  bool is_floor(const Hit& hit) const { return hit.normal.y >= cos_degrees(body_.steepest_slope_degrees); }
  bool is_wall(const Hit& hit) const { return !is_floor(hit) && glm::dot(hit.normal, forward_) < -hair; }

  float height_over_ground() {
    if (runner_.mover.grounded) return 0;
    const Vec3 from = runner_.mover.position;
    return body_.height * ray(from, from - up * body_.height).fraction;
  }

  /// The first wall ahead between two heights above the feet. A ceiling lowers `to`.
  std::optional<Plane> find_wall(float from, float& to) {
    const Vec3 foot = feet_ + up * (from + 2 * hair);
    const Vec3 motion = forward_ * runner_.widths(runner_.parkour().reach_widths);
    Contact contact = sweep(foot, to - from, motion);
    if (contact.hit.inside) {
      to = from + (to - from) * ray(foot, foot + up * (to - from)).fraction - inset;
      if (to <= from) return std::nullopt;
      contact = sweep(foot, to - from, motion);
    }
    return is_wall(contact.hit) ? std::optional{contact.face} : std::nullopt;
  }

  /// Just inside the wall, at a height above the feet.
  Vec3 in_wall(const Plane& wall, float height) const {
    const Vec3 eye = feet_ + up * height;
    return eye - forward_ * ((wall.distance_to(eye) + inset) / glm::dot(wall.normal, forward_));
  }

  /// Which way the edge between a wall and a top faces, if it is a ledge that the runner faces and can reach.
  std::optional<Vec3> outward_of(Vec3 edge, Vec3 point) const {
    const ParkourSettings& parkour = runner_.parkour();
    const Vec3 outward = normalized_or(glm::cross(edge, up));
    const bool counts = std::abs(edge.y) <= sin_degrees(body_.steepest_slope_degrees) &&
                        -glm::dot(outward, forward_) >= cos_degrees(parkour.facing_degrees) &&
                        glm::length(flattened(point - feet_)) <= runner_.widths(parkour.reach_widths) + inset;
    return counts ? std::optional{outward} : std::nullopt;
  }

  /// Sweeps a crouched body over the ledge, a step up. From a shoulder it keeps to that side, clear of a
  /// jamb.
  Contact pass_over(Vec3 point, Vec3 edge, Vec3 outward) {
    const float half_width = (body_.width / 2 - inset) / (std::abs(outward.x) + std::abs(outward.z));
    const Vec3 shift =
        edge * (glm::sign(glm::dot(edge, aside_)) * body_.width / 2 / glm::length(flattened(edge)));
    const float rise = body_.step_height + std::abs(edge.y) * half_width;
    const Vec3 across = outward * (body_.width / 2);
    return sweep(point + shift + across + up * rise, body_.crouched_height - rise, -2.0F * across,
                 half_width);
  }

  /// Neither a stair nor the end of a thin rail. It has the benefit of the doubt once the traces are spent.
  bool is_worth_a_move(Vec3 point, Vec3 edge, Vec3 outward) {
    const Vec3 hand = edge * (body_.width / 5);
    return (drop_onto(point + hand, hand_metres) || drop_onto(point - hand, hand_metres)) &&
           !is_floor(drop_onto(point + outward * (body_.width / 3), body_.step_height));
  }

  std::optional<TracedMove> find_ledge(float from, float to) {
    // A rock leans back face after face, and one wall may stand just behind another. The budget ends this.
    for (auto wall = find_wall(from, to); wall;) {
      const Vec3 high = in_wall(*wall, to + hair);
      const Vec3 low = in_wall(*wall, from + hair);
      const Hit top = ray(high, low);
      const Vec3 point = glm::mix(high, low, top.fraction);
      if (is_wall(top)) {
        wall = {top.normal, glm::dot(top.normal, point)};
        continue;
      }
      const Vec3 edge = normalized_or(glm::cross(top.normal, wall->normal));
      const auto outward = top.normal.y > hair ? outward_of(edge, point) : std::nullopt;
      if (!outward) break;
      const float to_line_of_sight = aside_ == Vec3{0} ? 0 : length_squared(aside_) / glm::dot(edge, aside_);
      // At a slant, a shoulder meets the edge further from the line of sight than a hand would reach for it.
      const Vec3 grip =
          point - edge * approach(to_line_of_sight, 0.0F, body_.width / 2 / glm::length(flattened(edge)));
      if (glm::distance(grip, point) > inset && !drop_onto(grip, hand_metres)) break;
      const Contact over = pass_over(point, edge, *outward);
      if (is_wall(over.hit) && over.hit.normal.y > -hair && over.face.distance_to(point) > 0) {
        wall = over.face;
        continue;
      }
      if ((over.hit && !is_floor(over.hit)) || !is_worth_a_move(point, edge, *outward)) break;
      return TracedMove{tactic_for(point.y - edge.y * to_line_of_sight - feet_.y), grip};
    }
    return std::nullopt;
  }

  Tactic tactic_for(float height) const {
    const ParkourSettings& parkour = runner_.parkour();
    if (height < runner_.heights(parkour.vault_from_heights) - hair) return Tactic::hop;
    if (height <= runner_.heights(parkour.mantle_from_heights) + hair) return Tactic::vault;
    const float above_a_mantle = height - runner_.heights(parkour.mantle_to_heights) - hair;
    if (above_a_mantle <= 0) return Tactic::mantle;
    return above_a_mantle <= body_.jump_height ? Tactic::wall_hop : Tactic::none;
  }

  const Runner& runner_;
  const Body& body_;
  const Space& space_;
  Vec3 forward_;
  Vec3 aside_;  ///< From the line of sight to this tick's plane.
  Vec3 feet_;
  int traces_ = 0;
};

/// The hop, vault, mantle or wall hop ahead of a runner who has every move and holds the parkour button.
inline TracedMove trace_high_move(const Runner& runner, const Space& space, std::size_t tick) {
  return TraceDetector{runner, space, tick}.detect();
}

}  // namespace shackle::test
