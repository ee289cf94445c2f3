#include "shackle/movement/chain_path.hpp"

#include <cmath>

namespace shackle {
namespace {

/// How far a wrap point stands off its corner. The lines from it then have room to turn and slide.
constexpr float stand_off_metres = 0.03F;
/// The furthest that any part moves sideways between two rays, so it cannot jump a post of 4 cm or more.
constexpr float sweep_step_metres = 0.035F;
constexpr int wrap_bisections = 3;
constexpr float least_gain_metres = 0.0001F;
constexpr float edge_slide_metres = 0.2F;
constexpr float longest_carry_metres = 2;

int steps_over(float metres) { return std::max(static_cast<int>(std::ceil(metres / sweep_step_metres)), 1); }

float distance_to_line(Vec3 point, Vec3 on_line, Vec3 direction) {
  return glm::length(glm::cross(point - on_line, direction));
}

/// The work on one path. Every move is made in steps small enough to meet whatever lies in between, so the
/// chain stays on the same side of each solid.
class Winder {
 public:
  Winder(ChainPath& path, const Space& space) : points_(path.points), space_(space) {}

  /// Where a step would take the chain through something, the end leaves a wrap point behind: the way to
  /// there is known to be clear.
  bool carry_last_end(Vec3 to) {
    const Vec3 from = points_.back();
    const int steps = steps_over(glm::distance(from, to));
    for (int step = 1; step <= steps && from != to; ++step) {
      const Vec3 next =
          step == steps ? to : glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
      if (clear(next, points_[points_.size() - 2])) {
        points_.back() = next;
        continue;
      }
      if (points_.full()) return false;
      points_.push_back(next);
      tighten(points_.size() - 2);
    }
    return true;
  }

  void tighten_all() {
    for (std::size_t wrap = 1; wrap + 1 < points_.size();) {
      slide_along_edge(wrap);
      if (tighten(wrap)) ++wrap;
    }
  }

 private:
  bool clear(Vec3 from, Vec3 to) const { return !space_.ray(from, to, Blocks::movement); }

  /// Whether a wrap point may go there, from somewhere that is within a step.
  bool may_move(std::size_t wrap, Vec3 from, Vec3 to) const {
    return clear(from, to) && clear(points_[wrap - 1], to) && clear(points_[wrap + 1], to);
  }

  /// Sliding a point along each of its two lines in turn brings it to the corner that holds the chain. If it
  /// gets all the way to a neighbour, nothing does, and it goes. Returns whether it is still there.
  bool tighten(std::size_t wrap) {
    const Vec3 before = points_[wrap - 1];
    const Vec3 after = points_[wrap + 1];
    Vec3 point = points_[wrap];
    if (slide(point, before, after) || slide(point, after, before)) {
      points_.erase(wrap);
      return false;
    }
    const Vec3 outwards = normalized_or(normalized_or(point - before) + normalized_or(point - after));
    for (const float share : {1.0F, 0.25F}) {
      const Vec3 place = point + outwards * (stand_off_metres * share);
      if (!may_move(wrap, point, place)) continue;
      points_[wrap] = place;
      break;
    }
    return true;
  }

  /// Towards `goal`, for as long as the line from `other` stays clear. Returns whether it got there.
  bool slide(Vec3& point, Vec3 goal, Vec3 other) const {
    const Vec3 start = point;
    const int steps = steps_over(distance_to_line(goal, start, normalized_or(other - start)));
    float good = 0;
    for (int step = 1; step <= steps; ++step) {
      float bad = static_cast<float>(step) / static_cast<float>(steps);
      if (clear(other, glm::mix(start, goal, bad))) {
        good = bad;
        continue;
      }
      for (int round = 0; round < wrap_bisections; ++round) {
        const float middle = (good + bad) / 2;
        (clear(other, glm::mix(start, goal, middle)) ? good : bad) = middle;
      }
      point = glm::mix(start, goal, good);
      return false;
    }
    return true;
  }

  /// The two faces that a short cut would go in and out by meet in the edge. At a thin wall or a corner they
  /// are not the edge's own, so a face's level and upright lines are tried too. A wrong guess goes nowhere.
  void slide_along_edge(std::size_t wrap) {
    const Vec3 before = points_[wrap - 1];
    const Vec3 after = points_[wrap + 1];
    // On one level, `tighten` has done all that can be done.
    if (std::abs(before.y - points_[wrap].y) + std::abs(after.y - points_[wrap].y) < stand_off_metres) return;
    const Vec3 in = space_.ray(before, after, Blocks::movement).normal;
    const Vec3 out = space_.ray(after, before, Blocks::movement).normal;
    const Vec3 level = normalized_or(glm::cross(in, up), Vec3{1, 0, 0});
    for (const Vec3 edge :
         {normalized_or(glm::cross(in, out)), level, normalized_or(glm::cross(level, in), up)}) {
      if (edge != Vec3{0}) slide_along(edge, wrap);
    }
  }

  /// The best place on an edge is where the two lines would make one, if they were unfolded about it.
  void slide_along(Vec3 edge, std::size_t wrap) {
    const Vec3 point = points_[wrap];
    const Vec3 before = points_[wrap - 1];
    const Vec3 after = points_[wrap + 1];
    const float near = distance_to_line(before, point, edge);
    const float far = distance_to_line(after, point, edge);
    if (near + far < stand_off_metres) return;
    const float wanted =
        glm::mix(glm::dot(before - point, edge), glm::dot(after - point, edge), near / (near + far));
    const float metres = glm::clamp(wanted, -edge_slide_metres, edge_slide_metres);
    const int steps = steps_over(std::abs(metres));
    for (int step = 0; step < steps; ++step) {
      const Vec3 next = points_[wrap] + edge * (metres / static_cast<float>(steps));
      const bool gains = length_through(wrap, next) < length_through(wrap, points_[wrap]) - least_gain_metres;
      if (!gains || !may_move(wrap, points_[wrap], next)) return;
      points_[wrap] = next;
    }
  }

  float length_through(std::size_t wrap, Vec3 point) const {
    return glm::distance(points_[wrap - 1], point) + glm::distance(point, points_[wrap + 1]);
  }

  decltype(ChainPath::points)& points_;
  const Space& space_;
};

}  // namespace

float ChainPath::length() const {
  float metres = 0;
  for (std::size_t index = 1; index < points.size(); ++index)
    metres += glm::distance(points[index - 1], points[index]);
  return metres;
}

Vec3 ChainPath::way_from(ChainEnd end) const { return normalized_or(from_end(end, 1) - from_end(end, 0)); }

Vec3 ChainPath::along(ChainEnd end, float metres) const {
  Vec3 point = from_end(end, 0);
  for (std::size_t count = 1; count < points.size(); ++count) {
    const Vec3 next = from_end(end, count);
    const float leg = glm::distance(point, next);
    if (leg > metres) return approach(point, next, metres);
    metres -= leg;
    point = next;
  }
  return point;
}

ChainPath lay_chain(Vec3 first, Vec3 last, const Space& space) {
  ChainPath path;
  if (space.ray(first, last, Blocks::movement)) return path;
  path.points.push_back(first);
  path.points.push_back(last);
  return path;
}

Followed follow_ends(ChainPath& path, Vec3 first, Vec3 last, const Space& space) {
  SHACKLE_ASSERT(path.attached());
  if (path.points[0] == first && path.points.back() == last) return Followed::yes;
  ChainPath moved = path;
  Winder winder{moved, space};
  for (const Vec3 to : {first, last}) {
    moved.reverse();
    const Vec3 from = moved.points.back();
    if (glm::distance(from, to) > longest_carry_metres ||
        (from != to && space.ray(from, to, Blocks::movement)))
      return Followed::cut;
    if (!winder.carry_last_end(to)) return Followed::too_many_wraps;
  }
  winder.tighten_all();
  path = moved;
  return Followed::yes;
}

}  // namespace shackle
