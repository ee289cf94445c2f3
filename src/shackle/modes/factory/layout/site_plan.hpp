#pragma once

// Which rooms a factory has, where they stand and which of them join: whole metres, and no solids.

#include <optional>

#include "shackle/core/random.hpp"
#include "shackle/modes/factory/layout/hall_table.hpp"

namespace shackle::factory {

/// Where a chamber stands.
struct Plot {
  glm::ivec2 centre{0};
  glm::ivec2 half{0};  ///< Along the world's axes.
  int turns = 0;       ///< Quarters of yaw, from 0 to 3.

  float yaw() const { return 90.0F * static_cast<float>(turns); }
  Vec3 to_world(Vec3 local) const;
  Spot to_world(const Spot& local) const { return {to_world(local.at), wrap_degrees(local.yaw + yaw())}; }
  Box bounds(float height) const {
    return {at_height(Vec2{centre - half}, 0), at_height(Vec2{centre + half}, height)};
  }
  /// Sharing a wall does not count.
  bool overlaps(const Plot& other) const {
    return std::abs(centre.x - other.centre.x) < half.x + other.half.x &&
           std::abs(centre.y - other.centre.y) < half.y + other.half.y;
  }
};

struct SitePlan {
  struct Room {
    HallKindId kind;
    Plot plot;
  };
  struct Doorway {
    std::array<RoomId, 2> rooms{};
    glm::ivec2 at{0};
    Compass side = Compass::north;  ///< Of the first of its rooms.
  };

  std::vector<Room> rooms;
  std::vector<Doorway> doorways;  ///< At most one between any two rooms.
  std::array<RoomId, lever_count> levers{};
  Plot arena;
};

/// How often `plan_site` starts again before it gives up.
inline constexpr int most_site_attempts = 2000;

/// A connected plan with a branch, a loop, enough kinds of room, and no lever in room 0. None if the table's
/// rooms cannot be made into one.
std::optional<SitePlan> plan_site(const HallTable& table, Random& random);

/// Names the rooms, and draws which of their spots have containers.
Layout layout_of(const SitePlan& plan, const HallTable& table, Random& random);

}  // namespace shackle::factory
