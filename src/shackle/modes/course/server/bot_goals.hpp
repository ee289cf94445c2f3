#pragma once

#include "shackle/bots/goals.hpp"
#include "shackle/modes/course/shared/rules.hpp"

namespace shackle::course {

/// Sends each bot through its next gate. Nobody is carried, unsafe or an enemy here.
class Goals final : public BotGoals {
 public:
  /// Borrows the rules, and follows their state as it changes.
  explicit Goals(const Rules& rules) : rules_(&rules) {}

  /// One who stands in for a person stands still, since their lesson or their lap is theirs to finish.
  std::optional<Command> drive(const World& world, ActorId seat) override {
    if (!rules_->runner_of(world[seat]).person) return std::nullopt;
    Command still;
    still.yaw = world[seat].yaw;
    still.pitch = world[seat].pitch;
    return still;
  }

  std::optional<Errand> errand(const World& world, ActorId seat) const override {
    // Beyond the gate, so that the bot is not braking as it crosses.
    constexpr float overrun_metres = 2.5F;
    return Errand{
        rules_->plan().trial.gates[rules_->runner_of(world[seat]).next_gate()].ahead(overrun_metres).at};
  }

 private:
  const Rules* rules_;
};

}  // namespace shackle::course
