#pragma once

#include <map>

#include "shackle/gameplay/loot.hpp"
#include "shackle/modes/royale/shared/rules.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::scene {

inline constexpr std::uint64_t scene_seed = 7;

/// How often each kind of thing has happened.
using Tally = std::map<std::string, int>;
/// Equal hashes prove nothing about a system that a scene never reached.
Status check_reached(std::string_view scene, Tally& tally, const std::vector<std::string>& wanted);
void print_hash(std::string_view scene, Tick tick, std::uint64_t hash);

Status play_race(const DataFolders& data);
Status play_factory(const DataFolders& data);

/// Of the level's first material.
Solid turned_block(Vec3 centre, Vec3 size, float yaw = 0, float pitch = 0, float roll = 0);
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
