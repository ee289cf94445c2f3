#include "shackle/movement/chain_links.hpp"

#include <algorithm>
#include <cmath>

namespace shackle {
namespace {

/// Thinner than the path is swept with, so that a node always fits at its home.
constexpr float node_half_metres = 0.025F;
constexpr float node_gravity = 16;
constexpr float air_drag = 3;         ///< Per second.
constexpr float floor_friction = 14;  ///< In metres a second squared.
constexpr float floor_probe_metres = 3;
/// The steps are stable while `4 k t² + 8 c t` is under 4. These bring it to 3.2.
constexpr float stiffest_spring = 0.43F / square(ChainLinks::step_seconds);
constexpr float strongest_damping = 0.19F / ChainLinks::step_seconds;
/// An end that moves further than this in one frame has been put somewhere else.
constexpr float end_jump_metres = 3;
constexpr int settling_frames = 6;
constexpr int most_untanglings = 14;
/// Each of those takes a node this much further homewards than the one before.
constexpr float untangling_metres = 0.04F;
/// In metres a second: twice as fast as a dodge.
constexpr float fastest_node = 24;
/// A node that a solid keeps this far beyond its leash is snagged.
constexpr float snag_metres = 0.5F;

Hit sweep_node(const Space& space, Vec3 from, Vec3 motion) {
  return space.sweep(Box::around(from, Vec3{node_half_metres}), motion);
}

Vec3 furthest_towards(const Space& space, Vec3 from, Vec3 to) {
  return from + (to - from) * sweep_node(space, from, to - from).fraction;
}

Vec3 without_part_along(Vec3 vector, Vec3 direction) {
  return vector - direction * std::max(glm::dot(vector, direction), 0.0F);
}

}  // namespace

void ChainLinks::advance(const ChainPath& path, const ChainSettings& settings, const Space& space,
                         float seconds) {
  SHACKLE_ASSERT(path.attached() && settings.nodes >= 2);
  const auto count = static_cast<std::size_t>(settings.nodes);
  const bool fresh = nodes_.size() != count ||
                     glm::distance(nodes_.front().position, path.points[0]) > end_jump_metres ||
                     glm::distance(nodes_.back().position, path.points.back()) > end_jump_metres;
  still_seconds_ = !fresh && path == path_ ? still_seconds_ + std::min(seconds, longest_frame_seconds) : 0;
  if (still_seconds_ > sleep_seconds) return;
  path_ = path;
  nodes_.resize(count);
  berths_.resize(count);
  find_berths(settings);
  if (fresh) {
    hang(space);
    for (int frame = 0; frame < settling_frames; ++frame)
      run(settings, space, static_cast<int>(longest_frame_seconds / step_seconds));
    return;
  }
  spare_seconds_ += std::min(seconds, longest_frame_seconds);
  const auto steps = static_cast<int>(spare_seconds_ / step_seconds);
  spare_seconds_ -= static_cast<float>(steps) * step_seconds;
  run(settings, space, steps);
}

std::vector<Vec3> ChainLinks::line() const {
  std::vector<Vec3> points;
  std::size_t leg = 0;
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    while (leg < berths_[node].leg) points.push_back(path_.points[++leg]);
    points.push_back(nodes_[node].position);
  }
  return points;
}

void ChainLinks::find_berths(const ChainSettings& settings) {
  const float length = std::max(path_.length(), skin);
  const float slackness = std::sqrt(std::max(square(settings.slack_metres / length) - 1, 0.0F));
  std::size_t leg = 0;
  float leg_start = 0;
  const auto leg_metres = [&] { return glm::distance(path_.points[leg], path_.points[leg + 1]); };
  for (std::size_t node = 0; node < berths_.size(); ++node) {
    const float along = length * static_cast<float>(node) / static_cast<float>(berths_.size() - 1);
    for (; leg < path_.wraps() && leg_start + leg_metres() < along; ++leg) leg_start += leg_metres();
    const float span = std::max(leg_metres(), skin);
    const float share = fraction_between(0, span, along - leg_start);
    Berth& berth = berths_[node];
    berth.home = glm::mix(path_.points[leg], path_.points[leg + 1], share);
    // A parabola, as deep as the leg's share of the chain would be if it were pulled aside at its middle.
    berth.leash = 2 * share * (1 - share) * span * slackness;
    berth.leg = leg;
  }
  berths_.back() = {.home = path_.points.back(), .leg = path_.wraps()};
}

void ChainLinks::hang(const Space& space) {
  const Vec3 aside = right_of(yaw_of(path_.way_from(ChainEnd::first)));
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    const Berth& berth = berths_[node];
    // Slack has to lie somewhere, and a straight drop would heap it up.
    const float bend = sin_degrees(360 * static_cast<float>(node) / static_cast<float>(nodes_.size() - 1));
    nodes_[node] = {furthest_towards(space, berth.home, berth.home + aside * (berth.leash * bend / 2))};
  }
}

void ChainLinks::run(const ChainSettings& settings, const Space& space, int steps) {
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    const Vec3 start = nodes_[node].position;
    berths_[node].start = start;
    berths_[node].floor = furthest_towards(space, start, start - up * floor_probe_metres).y;
  }
  // Each spring is a part of the whole one, between nodes that are a part of its weight.
  const auto springs = static_cast<float>(nodes_.size() - 1);
  const float stiffness = std::min(2 * settings.tension * square(springs), stiffest_spring);
  const float damping = std::min(settings.damping * square(springs), strongest_damping);
  const std::array<std::size_t, 2> ends{0, nodes_.size() - 1};
  for (int step = 0; step < steps; ++step) {
    for (const std::size_t end : ends) {
      const Vec3 stride = (berths_[end].home - berths_[end].start) / static_cast<float>(steps);
      nodes_[end] = {berths_[end].start + stride * static_cast<float>(step), stride / step_seconds};
    }
    pull(settings.slack_metres / springs, stiffness, damping);
    fall();
  }
  for (const std::size_t end : ends) nodes_[end] = {berths_[end].home};
  keep_clear(space, static_cast<float>(steps) * step_seconds);
  untangle(space);
}

void ChainLinks::pull(float rest_metres, float stiffness, float damping) {
  Vec3 from_before{0};
  for (std::size_t node = 0; node + 1 < nodes_.size(); ++node) {
    Node& near = nodes_[node];
    const Node& far = nodes_[node + 1];
    // A spring runs over the wrap points between its nodes as over pulleys.
    const std::size_t near_leg = berths_[node].leg;
    const std::size_t far_leg = berths_[node + 1].leg;
    const bool straight = near_leg == far_leg;
    const Vec3 onwards = (straight ? far.position : path_.points[near_leg + 1]) - near.position;
    float metres = glm::length(onwards);
    const Vec3 near_way = onwards / std::max(metres, skin);
    Vec3 far_way = -near_way;
    if (!straight) {
      far_way = normalized_or(path_.points[far_leg] - far.position);
      metres += glm::distance(path_.points[far_leg], far.position);
      for (std::size_t wrap = near_leg + 1; wrap < far_leg; ++wrap)
        metres += glm::distance(path_.points[wrap], path_.points[wrap + 1]);
    }
    const float stretching = -glm::dot(near.velocity, near_way) - glm::dot(far.velocity, far_way);
    // As with the chain as a whole, slack does nothing and nothing pushes.
    const float strength =
        metres > rest_metres ? std::max(stiffness * (metres - rest_metres) + damping * stretching, 0.0F) : 0;
    near.velocity += (from_before + near_way * strength) * step_seconds;
    from_before = far_way * strength;
  }
}

void ChainLinks::fall() {
  for (std::size_t node = 1; node + 1 < nodes_.size(); ++node) {
    auto& [position, velocity] = nodes_[node];
    velocity *= 1 - air_drag * step_seconds;
    velocity.y -= node_gravity * step_seconds;
    if (position.y + velocity.y * step_seconds <= berths_[node].floor) {
      position.y = berths_[node].floor;
      velocity = approach(flattened(velocity), Vec3{0}, floor_friction * step_seconds);
    }
    position += velocity * step_seconds;
  }
}

void ChainLinks::keep_clear(const Space& space, float seconds) {
  for (std::size_t node = 1; node + 1 < nodes_.size(); ++node) {
    auto& [position, velocity] = nodes_[node];
    const Berth& berth = berths_[node];
    // A leash shortens all at once when the path catches on a corner, but the node is seen to travel.
    const Vec3 motion = approach(Vec3{0}, berth.leashed(position) - berth.start, fastest_node * seconds);
    // One that has been held back has moved as it was let, whatever its springs wanted.
    const bool held =
        glm::distance(position, berth.home) >= berth.leash || glm::length(velocity) > fastest_node;
    if (held && seconds > 0) velocity = motion / seconds;
    const Hit hit = sweep_node(space, berth.start, motion);
    position = berth.start + motion * hit.fraction;
    if (hit) {
      const Vec3 slide = without_part_along(motion * (1 - hit.fraction), -hit.normal);
      position = furthest_towards(space, position, position + slide);
      velocity = without_part_along(velocity, -hit.normal);
    }
    // One that has been left behind a solid is brought out.
    const bool straying = glm::distance(position, berth.home) > berth.leash + snag_metres;
    if (hit.inside || (straying && space.ray(berth.home, position, Blocks::movement)))
      nodes_[node] = {furthest_towards(space, berth.home, berth.leashed(position))};
  }
}

bool ChainLinks::joined(std::size_t node, const Space& space) const {
  const Vec3 near = nodes_[node].position;
  const Vec3 far = nodes_[node + 1].position;
  const std::size_t near_leg = berths_[node].leg;
  const std::size_t far_leg = berths_[node + 1].leg;
  if (near_leg == far_leg) return !space.ray(near, far, Blocks::movement);
  return !space.ray(near, path_.points[near_leg + 1], Blocks::movement) &&
         !space.ray(path_.points[far_leg], far, Blocks::movement);
}

// Two nodes can both be clear with a corner between them. First they are put back, which lets a chain rest
// against the corner; if that is not enough they go towards the path, which is known to be clear.
void ChainLinks::untangle(const Space& space) {
  for (int round = 0; round < most_untanglings; ++round) {
    bool clear = true;
    for (std::size_t link = 0; link + 1 < nodes_.size(); ++link) {
      if (joined(link, space)) continue;
      clear = false;
      for (const std::size_t node : {link, link + 1}) {
        const Berth& berth = berths_[node];
        const Vec3 here = nodes_[node].position;
        const Vec3 homewards = approach(here, berth.home, untangling_metres * static_cast<float>(round));
        const bool is_end = node == 0 || node + 1 == nodes_.size();
        if (!is_end) nodes_[node] = {round == 0 ? berth.start : homewards};
      }
    }
    if (clear) return;
  }
  for (std::size_t node = 0; node < nodes_.size(); ++node) nodes_[node] = {berths_[node].home};
}

}  // namespace shackle
