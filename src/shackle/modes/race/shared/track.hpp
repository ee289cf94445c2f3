#pragma once

#include "shackle/modes/race/shared/state.hpp"

namespace shackle::race {

/// The solids of a level's kit that stop a ball, by `KitId`.
struct KitSolids {
  struct Shape {
    std::vector<Polytope> solids;
    Box bounds;
    float reach = 0;  ///< From its origin, however it is turned.
  };

  KitSolids() = default;
  explicit KitSolids(const Level& level);

  std::vector<Shape> shapes;
};

/// Works out where each piece lies, from where the first does.
void lay_out(Laid& track, const Plan& plan);

inline Transform transform_of(const Piece& piece) {
  return {piece.at, rotation_of(static_cast<float>(piece.heading))};
}

/// The middle line at one distance.
struct RoadFrame {
  Vec3 at{0};
  float yaw = 0;
  const Profile* strips = nullptr;

  Vec3 point(float across, float height = 0) const { return at + right_of(yaw) * across + up * height; }
  bool has_floor(float across, float margin = 0) const;
};

/// The shape of the track that is laid. Cheap to make; it borrows what it is given, and needs a piece at
/// least.
class Track {
 public:
  Track(const Plan& plan, const KitSolids& kit, const Laid& laid) : plan_(&plan), kit_(&kit), laid_(&laid) {}

  std::span<const Piece> pieces() const { return laid_->pieces; }
  const Segment& segment_of(const Piece& piece) const { return plan_->segments[piece.segment]; }
  float start() const { return laid_->start; }
  float end() const { return pieces().back().start + segment_of(pieces().back()).length(); }
  /// None until the last piece is laid.
  std::optional<float> finish_line() const;

  /// These take a distance beyond either end for that end.
  const Piece& piece_at(float along) const;
  RoadFrame frame_at(float along) const;
  Vec3 point_at(const Piece& piece, const RoadPoint& point) const {
    return frame_at(piece.start + point.along).point(point.across, point.height);
  }
  /// Where a point is on the road, given a distance within a few metres of that.
  RoadPoint project(Vec3 point, float near) const;
  /// The way that a stick's forward points for a ball there. A camera should look about the same way.
  float steering_yaw(float along) const;

  /// Where an obstacle of a piece is, at a time that may be between ticks.
  Transform pose_of(const Piece& piece, const Obstacle& obstacle, double tick) const;
  /// What a sphere near that distance is furthest into.
  std::optional<BallContact> road_contact(Vec3 centre, float radius, float near) const;
  std::optional<BallContact> obstacle_contact(Vec3 centre, float radius, float near, Tick tick) const;

 private:
  std::span<const Piece> pieces_near(float along) const;

  const Plan* plan_;
  const KitSolids* kit_;
  const Laid* laid_;
};

}  // namespace shackle::race
