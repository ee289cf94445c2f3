#pragma once

#include "shackle/gameplay/loot.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::scene {

/// A walled yard of ramps, turned blocks and doors, with loot between them.
Level make_level();

/// A royale in miniature, from portable modules only. Odd seats drop from the plane; even ones start on the
/// ground.
class SceneMode final : public Mode {
 public:
  explicit SceneMode(LootSettings loot) : loot_(std::move(loot)) {}

  const SharedRules& shared() const override { return rules_; }
  void set_up(World& world) override;
  void before_step(World& world) override;
  void after_step(World& /*world*/) override {}
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  LootSettings loot_;
  royale::Rules rules_;
  std::vector<ZoneStage> zone_plan_;
  std::optional<Outcome> outcome_;
};

/// Turns a seat's last command into its next: it wanders, grabs, and now and then fights, all by seeded
/// chance.
void improvise(Command& command, const World& world, ActorId actor, Random& random);

}  // namespace shackle::scene
