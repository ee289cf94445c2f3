#pragma once

#include "shackle/bots/goals.hpp"
#include "shackle/bots/settings.hpp"
#include "shackle/modes/factory/server/ally_plan.hpp"
#include "shackle/modes/factory/server/mode.hpp"

namespace shackle::factory {

/// Plays the factory's bots: each keeps its distance, shoots, and otherwise does the job that the party's
/// plan gives it. Beside a person they open no door, pull no lever and spend little.
class AllyGoals final : public BotGoals {
 public:
  /// Borrows the mode.
  AllyGoals(const FactoryMode& mode, const Skill& skill) : mode_(&mode), skill_(skill) {}

  void deliberate(const World& world, ActorId seat) override;
  std::optional<Errand> errand(const World& /*world*/, ActorId seat) const override {
    return allies_[seat.index()].errand;
  }

 private:
  struct Ally {
    Errand errand;
    Job job;
    Tick job_began = 0;
    std::optional<Vec3> refuge;  ///< Where it is backing away to.
    EntityHandle target;
    Tick target_seen = 0;
    Vec2 aim_error{0};  ///< In degrees.
    TurretKindId to_build;
    Tick building_ticks = 0;  ///< For which it has looked for a site.
    bool resting = false;
  };

  const Run& run() const { return mode_->run(); }
  void think(Ally& ally, const Character& self);
  std::optional<Vec3> find_refuge(const Ally& ally, const Character& self) const;
  /// Returns whether the job has its hands and eyes.
  bool work(Ally& ally, const Character& self) const;
  void shoot(Ally& ally, const Character& self) const;
  void build(Ally& ally, const Character& self) const;

  const FactoryMode* mode_;
  Skill skill_;
  std::optional<Random> random_;
  AllyPlan plan_;
  Tick threatened_ = 0;  ///< When any of them last was.
  std::array<Ally, most_robots> allies_;
  std::vector<const Enemy*> noticed_;  ///< By the bot that is thinking.
};

}  // namespace shackle::factory
