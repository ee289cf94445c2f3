#pragma once

#include "shackle/modes/factory/server/settings.hpp"
#include "shackle/sim/tables.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::factory {

/// A rule set's tables, checked against each other and with their names looked up. The same for every run.
struct Recipe {
  struct Breed {
    ai::NodeId tree;
    std::size_t layer = 0;
  };

  static Result<Recipe> load(const RuleSet& rules);

  Tables tables;
  Manual manual;
  Settings settings;
  ai::BehaviourTrees trees{};
  ai::StateTree boss_tree{};
  std::vector<Breed> breeds{};  ///< By `EnemyKindId`.
  EnemyKindId boss{};
  std::size_t floor_layer = 0;  ///< The narrowest that is walked on.
  EnemyKindId boss_turret{};
  ItemId weapon{};
  std::uint64_t terms = 0;  ///< As `Plan` has it.
};

}  // namespace shackle::factory
