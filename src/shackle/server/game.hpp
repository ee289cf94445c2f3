#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shackle/bots/goals.hpp"
#include "shackle/bots/settings.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle {

/// A game's own code for one match.
struct MatchRules {
  std::unique_ptr<Mode> mode;
  std::unique_ptr<BotGoals> goals;  ///< May borrow from the mode.
};

inline BakeRules bake_rules_of(const Tables& tables) {
  return {tables.body, tables.movement, tables.physiques};
}

/// A rule set, loaded and ready to play. Never changes, so matches and threads share one.
struct Game {
  std::string name;  ///< Of the code that plays it, such as "royale". A client picks its rules by this.
  std::string title;
  Tables tables;
  std::shared_ptr<const BakedLevel> level;
  BotSettings bots;
  /// What it returns may borrow what it captures: a match keeps its game alive.
  std::function<MatchRules()> make_rules;
  /// Only for a game whose level is different in every match: the same game on the level of a match's seed.
  /// It takes as long as a bake, and any thread may call it.
  std::function<Result<std::shared_ptr<const Game>>(std::uint64_t seed)> redraw{};
  std::uint64_t drawn_for = 0;  ///< The seed of this one's level, if it can `redraw`.
  /// What the game adds to `shackle-lab level --json`, as members of a JSON object: `, "rooms": []`.
  std::string level_json{};
  /// About its data, for whoever started it: nothing that stops it from being played.
  std::vector<std::string> warnings{};

  /// Whether a match with this seed may be played on its level.
  bool suits(std::uint64_t seed) const { return !redraw || drawn_for == seed; }
  Setting setting() const { return {&tables, &level->level, &level->collision}; }
};

}  // namespace shackle
