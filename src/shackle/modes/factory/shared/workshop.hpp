#pragma once

// What a robot can do where it stands, and at what price. The server acts on these, and the HUD shows them.

#include <functional>

#include "shackle/modes/factory/shared/rules.hpp"

namespace shackle::factory {

enum class Obstacle : std::uint8_t { none, no_room, too_many, too_dear, locked };

struct Site {
  Vec3 at{0};
  Obstacle obstacle = Obstacle::none;
};

/// Where a turret would go for a robot that looks this way: on the floor that it looks at, held to its reach.
Site building_site(const Character& robot, float yaw, float pitch, TurretKindId kind, const Rules& rules,
                   const Setting& setting, const Space& space);

/// What `use` would do.
struct Prospect {
  enum class Deed : std::uint8_t { none, open_container, pull_lever, teleport, repair, upgrade, admire };

  Deed deed = Deed::none;  ///< `admire` is for a sound turret at its last level.
  Vec3 at{0};
  int cost = 0;
  RoomId room{};
  std::size_t index = 0;  ///< Of the container in its room, or of the turret in the state.

  bool is_turret() const { return deed == Deed::repair || deed == Deed::upgrade || deed == Deed::admire; }
};

/// Of the turret at that index of the state, wherever the robot is.
Prospect prospect_at(const Emplacement& turret, std::size_t index, float health_share, const Manual& manual);

/// The thing in reach that is most nearly ahead. `health_of(serial)` gives a turret's share of health.
Prospect prospect_of(const Character& robot, float yaw, const Rules& rules, const Space& space,
                     const std::function<float(std::uint16_t)>& health_of);

/// The scrap that taking a turret down gives back.
int refund_for(const Emplacement& turret, float health_share, const Manual& manual);

}  // namespace shackle::factory
