#pragma once

// A segment as it is built. Its entry is at the origin, and it sets out towards -Z.

#include "shackle/core/ticks.hpp"
#include "shackle/level/level.hpp"

namespace shackle::race {

inline constexpr std::size_t most_segments = 128;
inline constexpr std::size_t most_pickups_a_segment = 32;
inline constexpr std::size_t most_strips = 4;
inline constexpr Limits segment_limits{-500, 500};

/// Floor, from its left edge to its right, in metres to the right of the middle line.
using Strip = Vec2;
using Profile = FixedVector<Strip, most_strips>;

/// A point of a segment's middle line, on the surface of the road.
struct Station {
  float metres = 0;  ///< From the entry.
  Vec3 at{0};
  float yaw = 0;
  Profile strips{};  ///< Of the slab that starts here. None, over a gap.

  static void fields(auto& field) {
    field("metres", &Station::metres, {0, 500});
    field("at", &Station::at, segment_limits);
    field("yaw", &Station::yaw, {-180, 180});
    field("strips", &Station::strips, segment_limits);
  }
};

/// A place on the road. `along` is from a segment's entry, or else on the scale of `Piece::start`.
struct RoadPoint {
  float along = 0;
  float across = 0;  ///< To the right.
  float height = 0;

  bool operator==(const RoadPoint&) const = default;
  static void fields(auto& field) {
    field("along", &RoadPoint::along, {-1e5, 1e5});
    field("across", &RoadPoint::across, {-1e5, 1e5});
    field("height", &RoadPoint::height, {-1e5, 1e5});
  }
};

/// How an obstacle moves. It is posed as a function of the tick, so every machine agrees on it.
struct Motion {
  Vec3 slide{0};      ///< To and fro, this far either way, in its own frame.
  float spin = 0;     ///< Whole turns about its upright in each period. Positive is to the left.
  float swing = 0;    ///< Degrees either way, about the way that the road runs, as a pendulum.
  float seconds = 3;  ///< The period.
  float phase = 0;    ///< As a share of that.

  bool moves() const { return slide != Vec3{0} || spin != 0 || swing != 0; }
  static void fields(auto& field) {
    field("slide", &Motion::slide, {-10, 10});
    field("spin", &Motion::spin, {-1, 1});
    field("swing", &Motion::swing, {-80, 80});
    field("seconds", &Motion::seconds, {1.5, 60});
    field("phase", &Motion::phase, {0, 1});
  }
};

/// Something that stands on the road, or moves over it. Its solids that are trim only decorate.
struct Obstacle {
  KitId shape;
  RoadPoint at;
  float yaw = 0;  ///< From the way that the road runs.
  Motion motion;
  float kick = 0;  ///< The least speed at which it sends a ball away.

  static void fields(auto& field) {
    field("shape", &Obstacle::shape);
    field("at", &Obstacle::at);
    field("yaw", &Obstacle::yaw, {-360, 360});
    field("motion", &Obstacle::motion);
    field("kick", &Obstacle::kick, {0, 30});
  }
};

/// A pad on the road.
struct Booster {
  static constexpr float length = 4;

  RoadPoint at;  ///< Its middle.
  float width = 3;

  static void fields(auto& field) {
    field("at", &Booster::at);
    field("width", &Booster::width, {0.5, 40});
  }
};

struct Segment {
  KitId road;
  std::vector<Station> line;  ///< From its entry to its exit.
  int turn = 0;               ///< In degrees to the left.
  std::vector<Obstacle> obstacles;
  std::vector<RoadPoint> pickups;
  std::vector<Booster> boosters;
  std::optional<float> finish_line;  ///< In metres from its entry.

  float length() const { return line.back().metres; }

  void prepare(Complaints& complaints) const {
    if (line.size() < 2 || line[0].metres != 0 || line[0].strips.empty() ||
        std::ranges::adjacent_find(line, std::greater_equal{}, &Station::metres) != line.end())
      complaints.add("line", "expected a road that starts with a floor, and goes forward");
  }
  static void fields(auto& field) {
    field("road", &Segment::road);
    field("line", &Segment::line, at_most(512));
    field("turn", &Segment::turn, {-180, 180});
    field("obstacles", &Segment::obstacles, at_most(64));
    field("pickups", &Segment::pickups, at_most(most_pickups_a_segment));
    field("boosters", &Segment::boosters, at_most(16));
    field("finish_line", &Segment::finish_line, {0, 500});
  }
};
using SegmentId = Id<Segment>;

}  // namespace shackle::race
