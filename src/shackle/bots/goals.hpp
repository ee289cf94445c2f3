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

/// What a game wants of a bot on one tick, heedless of the bot's own needs. The bot finds the way, and turns
/// no faster than its skill allows.
struct Errand {
  std::optional<Vec3> goal{};  ///< To run to. None stands still.
  std::optional<Vec3> aim{};   ///< To look at.
  Buttons buttons{};
  Target target{};
  Request request{};
  bool straight = false;  ///< The game has checked the way, so the bot heads right at the goal.
};

/// How a game steers its bots. Answer only from what its players are shown, or the bots cheat. The defaults
/// are of a game with no carrier, no zone and no enemy teams.
class BotGoals {
 public:
  virtual ~BotGoals() = default;

  /// Called once a tick for each seat that a bot plays, before any question about it.
  virtual void deliberate(const World& /*world*/, ActorId /*seat*/) {}
  /// For a game whose bots do not walk: the whole of this one's command, which nothing then adds to.
  virtual std::optional<Command> drive(const World& /*world*/, ActorId /*seat*/) { return std::nullopt; }
  /// A point of walkable ground for a team that is being carried. Asked once for each team.
  virtual Vec3 choose_landing(const World& /*world*/, Random& /*random*/) const { return Vec3{0}; }
  /// Whether now is the time to leave the carrier for that point.
  virtual bool should_jump(const World& /*world*/, Vec3 /*landing*/) const { return true; }
  /// None while anywhere will do.
  virtual std::optional<SafeArea> safe_area(const World& /*world*/, Vec2 /*position*/) const {
    return std::nullopt;
  }
  /// From 0, fight only when cornered, to 1, seek fights out. It sets the pace of a match. Asked once a tick.
  virtual float boldness(const World& /*world*/) const { return 0; }
  /// None leaves the bot to its own needs.
  virtual std::optional<Errand> errand(const World& /*world*/, ActorId /*seat*/) const {
    return std::nullopt;
  }
};

}  // namespace shackle
