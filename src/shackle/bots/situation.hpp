#pragma once

#include "shackle/bots/atlas.hpp"
#include "shackle/bots/goals.hpp"
#include "shackle/bots/link_tally.hpp"
#include "shackle/bots/settings.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle {

/// Long enough ago for any timer to have run out, and safe to subtract from.
inline constexpr Tick long_ago = -(1 << 24);

/// What all the bots of a match share.
struct Commons {
  /// Searches are the costly part of a tick. A bot that finds none left waits for the next.
  static int searches_a_tick(std::size_t seats) { return std::max(static_cast<int>(seats) / 25, 4); }

  BotSettings settings;
  NavQuery nav;
  Atlas atlas;
  std::vector<bool> people{};  ///< By seat.
  int searches_left = 0;
  float boldness = 0;
  LinkTally links{};

  bool is_person(ActorId seat) const { return people[seat.index()]; }
};

/// One bot's place in one tick. Only perception looks in `world` for enemies, grenades and unseen items.
struct Situation {
  const World& world;
  const BotGoals& goals;
  Commons& commons;
  Random& random;
  ActorId seat;
  ActorId leader;  ///< Whom the team stays with, which may be this bot.

  const Character& self = world[seat];
  const Tables& tables = world.tables;
  const Senses& senses = commons.settings.senses;
  const Tactics& tactics = commons.settings.tactics;
  const Skill& skill = commons.settings.skills[commons.settings.skill];
  Tick now = world.tick;
  Vec3 feet = self.mover.position;
  Vec3 eyes = eye_position(self.mover, tables.body);

  /// True once in each period, on different ticks for different seats, so that slow thoughts are spread out.
  bool every(Tick period) const { return (now + static_cast<Tick>(seat.index())) % period == 0; }
  float seconds_since(Tick then) const { return to_seconds(now - then); }
  Tick in_seconds(float seconds) const { return now + to_ticks(seconds); }
  float distance_to(Vec3 point) const { return glm::distance(feet, point); }
  float health_share() const { return self.health / tables.full_health(self.physique); }

  /// Chained to whom it follows.
  bool in_tow() const { return self.chained_to == leader; }

  /// The nearest point of the mesh that this body can get to and come back from.
  std::optional<NavPoint> ground_near(Vec3 point, Vec3 reach = Vec3{1}) const {
    // A pair keeps to where both can walk.
    if (self.chained_to) return commons.nav.nearest_connected(point, reach);
    return commons.nav.nearest_in_range(point, PhysiqueSet::of(self.physique), reach);
  }

  bool take_search() const {
    if (commons.searches_left == 0) return false;
    --commons.searches_left;
    return true;
  }
};

/// What a bot's parts want of its body on this tick, in the world's terms. The bot makes a `Command` of it.
struct Controls {
  Vec2 heading{0};           ///< A map vector, no longer than 1.
  std::optional<Vec2> look;  ///< The yaw and pitch to turn towards.
  Buttons buttons;
  Target target;
  Request request;

  /// For a button that acts when it goes down: asked on every tick, it is tapped.
  bool press(Button button, const Character& self) {
    if (self.held.has(button)) return false;
    buttons.set(button);
    return true;
  }
  void look_along(Vec3 direction) { look = Vec2{yaw_of(direction), pitch_of(direction)}; }
};

}  // namespace shackle
