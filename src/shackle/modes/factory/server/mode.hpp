#pragma once

#include "shackle/modes/factory/server/run.hpp"

namespace shackle::factory {

/// What all the matches on one drawn factory share. Never changes.
struct Grounds {
  std::shared_ptr<const Recipe> recipe;
  std::vector<NavGrid> grids;  ///< By layer.
};

/// One run, from the choice of turrets until the boss or the last robot falls.
class FactoryMode final : public Mode {
 public:
  /// Borrows the grounds.
  explicit FactoryMode(const Grounds& grounds) : grounds_(&grounds) {}

  /// After `set_up`.
  Run& run() { return *run_; }
  const Run& run() const { return *run_; }

  const SharedRules& shared() const override { return rules_; }
  /// The level's annex must be a sound `Plan`.
  void set_up(World& world) override;
  void note_person(ActorId actor) override { run_->robots[actor.index()].person_at = run_->now(); }
  void before_step(World& world) override;
  void note_commands(const World& world, std::span<const Command> commands) override;
  void after_step(World& world) override;
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  void finish_if_decided();

  const Grounds* grounds_;
  Rules rules_;
  std::optional<Run> run_;
  std::optional<Outcome> outcome_;
};

}  // namespace shackle::factory
