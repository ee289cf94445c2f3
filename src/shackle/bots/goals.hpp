#pragma once

#include <optional>

#include "shackle/sim/world.hpp"

namespace shackle {

/// Where a game wants its players to be.
struct SafeArea {
  Circle area;
  /// Until the spot that was asked about starts to hurt. 0 if it does already; huge inside `area`.
  float seconds_left = 0;
};

/// How a game steers its bots. Answer only from what its players are shown, or the bots cheat.
class BotGoals {
 public:
  virtual ~BotGoals() = default;

  /// A point of walkable ground for a team that is being carried. Asked once for each team.
  virtual Vec3 choose_landing(const World& world, Random& random) const = 0;
  /// Whether now is the time to leave the carrier for that point.
  virtual bool should_jump(const World& world, Vec3 landing) const = 0;
  /// None while anywhere will do.
  virtual std::optional<SafeArea> safe_area(const World& world, Vec2 position) const = 0;
  /// From 0, fight only when cornered, to 1, seek fights out. It sets the pace of a match. Asked once a tick.
  virtual float boldness(const World& world) const = 0;
  /// A point that the seat is to run to, heedless of all else. None leaves the bot to its own needs.
  virtual std::optional<Vec3> errand(const World& /*world*/, ActorId /*seat*/) const { return std::nullopt; }
};

}  // namespace shackle
