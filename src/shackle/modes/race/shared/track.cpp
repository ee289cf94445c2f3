#include "shackle/modes/race/shared/track.hpp"

namespace shackle::race {
namespace {

/// A stick points a little into a bend, so that holding forward takes part of it.
constexpr float steering_lead_metres = 3;
/// Nothing of a piece reaches further than this beyond its ends.
constexpr float overhang_metres = 8;
constexpr int projection_rounds = 3;

/// Returns whether the shape is deeper than `deepest`, which it then replaces.
bool meet(const KitSolids::Shape& shape, const Transform& pose, Vec3 centre, float radius,
          std::optional<BallContact>& deepest) {
  const Vec3 local = pose.to_local(centre);
  if (!shape.bounds.overlaps(Box::around(local, Vec3{radius}))) return false;
  bool deeper = false;
  for (const Polytope& solid : shape.solids) {
    const std::optional<Overlap> overlap = solid.overlap(local, radius);
    if (!overlap || (deepest && overlap->depth <= deepest->overlap.depth)) continue;
    deepest = BallContact{{pose.rotation * overlap->normal, overlap->depth}};
    deeper = true;
  }
  return deeper;
}

float degrees_through(double turns) { return static_cast<float>(360 * (turns - std::floor(turns))); }

}  // namespace

KitSolids::KitSolids(const Level& level) {
  for (const KitShape& source : level.kit) {
    Shape& shape = shapes.emplace_back();
    for (const Solid& solid : source.solids) {
      if (solid.trim || !level.materials[solid.material].blocks_movement) continue;
      if (std::optional<Polytope> made = Polytope::make(solid.planes))
        shape.bounds.include(shape.solids.emplace_back(*std::move(made)).bounds());
    }
    if (!shape.solids.empty()) shape.reach = glm::length(glm::max(-shape.bounds.min, shape.bounds.max));
  }
}

void lay_out(Laid& track, const Plan& plan) {
  Piece next{.segment = {}, .at = track.at, .heading = track.heading, .start = track.start};
  for (Piece& piece : track.pieces) {
    const Segment& segment = plan.segments[piece.segment];
    piece = {piece.segment, piece.dressing, next.at, next.heading, next.start};
    next.at = transform_of(piece).to_world(segment.line.back().at);
    next.heading += segment.turn;
    next.start += segment.length();
  }
}

bool RoadFrame::has_floor(float across, float margin) const {
  return std::ranges::any_of(
      *strips, [&](Strip strip) { return across >= strip.x + margin && across <= strip.y - margin; });
}

std::optional<float> Track::finish_line() const {
  const std::optional<float> line = segment_of(pieces().back()).finish_line;
  return line ? std::optional{pieces().back().start + *line} : std::nullopt;
}

const Piece& Track::piece_at(float along) const {
  return *(std::ranges::upper_bound(pieces().subspan(1), along, {}, &Piece::start) - 1);
}

RoadFrame Track::frame_at(float along) const {
  const Piece& piece = piece_at(along);
  const std::vector<Station>& line = segment_of(piece).line;
  const float metres = along - piece.start;
  const auto to = std::ranges::upper_bound(line.begin() + 1, line.end() - 1, metres, {}, &Station::metres);
  const Station& from = *(to - 1);
  const float share = fraction_between(from.metres, to->metres, metres);
  return {transform_of(piece).to_world(glm::mix(from.at, to->at, share)),
          static_cast<float>(piece.heading) + glm::mix(from.yaw, to->yaw, share), &from.strips};
}

RoadPoint Track::project(Vec3 point, float near) const {
  RoadPoint place{near};
  for (int round = 0; round < projection_rounds; ++round) {
    const RoadFrame frame = frame_at(place.along);
    const Vec3 offset = point - frame.at;
    place = {glm::clamp(place.along + glm::dot(offset, forward_of(frame.yaw)), start(), end()),
             glm::dot(offset, right_of(frame.yaw)), offset.y};
  }
  return place;
}

float Track::steering_yaw(float along) const { return frame_at(along + steering_lead_metres).yaw; }

Transform Track::pose_of(const Piece& piece, const Obstacle& obstacle, double tick) const {
  const RoadFrame frame = frame_at(piece.start + obstacle.at.along);
  const Vec3 place = frame.point(obstacle.at.across, obstacle.at.height);
  const float yaw = frame.yaw + obstacle.yaw;
  const Motion& motion = obstacle.motion;
  if (!motion.moves()) return {place, rotation_of(yaw)};
  const double periods = tick / (static_cast<double>(motion.seconds) * ticks_per_second) + motion.phase;
  const float wave = sin_degrees(degrees_through(periods));
  return {place + rotation_of(yaw) * motion.slide * wave,
          rotation_of(yaw + degrees_through(periods * motion.spin), 0, motion.swing * wave)};
}

std::span<const Piece> Track::pieces_near(float along) const {
  return {&piece_at(along - overhang_metres), &piece_at(along + overhang_metres) + 1};
}

std::optional<BallContact> Track::road_contact(Vec3 centre, float radius, float near) const {
  std::optional<BallContact> deepest;
  for (const Piece& piece : pieces_near(near))
    meet(kit_->shapes[segment_of(piece).road.index()], transform_of(piece), centre, radius, deepest);
  return deepest;
}

std::optional<BallContact> Track::obstacle_contact(Vec3 centre, float radius, float near, Tick tick) const {
  std::optional<BallContact> deepest;
  for (const Piece& piece : pieces_near(near)) {
    for (const Obstacle& obstacle : segment_of(piece).obstacles) {
      const KitSolids::Shape& shape = kit_->shapes[obstacle.shape.index()];
      // Twice over, since the inside of a bend is shorter than its middle line.
      const float reach = 2 * (shape.reach + radius + glm::length(obstacle.motion.slide));
      if (shape.solids.empty() || std::abs(piece.start + obstacle.at.along - near) > reach) continue;
      const Transform pose = pose_of(piece, obstacle, tick);
      if (!meet(shape, pose, centre, radius, deepest)) continue;
      deepest->kick = obstacle.kick;
      if (obstacle.motion.moves())
        deepest->velocity =
            (pose_of(piece, obstacle, tick + 1).to_world(pose.to_local(centre)) - centre) / tick_seconds;
    }
  }
  return deepest;
}

}  // namespace shackle::race
