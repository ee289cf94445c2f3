#pragma once

#include "shackle/modes/course/server/firing_range.hpp"
#include "shackle/modes/course/shared/rules.hpp"

namespace shackle::course {

/// A training yard. People choose what to do in it, for as long as they like; bots run the time trial. With
/// only bots in it, it ends once they have all finished.
class CourseMode final : public Mode {
 public:
  const Rules& rules() const { return rules_; }

  const SharedRules& shared() const override { return rules_; }
  /// The level's annex must be a sound `Plan`.
  void set_up(World& world) override;
  void note_person(ActorId actor) override { people_[actor.index()] = true; }
  void note_absent_person(ActorId actor) override { note_person(actor); }
  void before_step(World& world) override;
  void note_commands(const World& world, std::span<const Command> commands) override;
  void after_step(World& world) override;
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  void finish_if_all_have(World& world);

  Rules rules_;
  Rack rack_;
  std::vector<bool> people_;  ///< By seat, for the coming step.
  /// By seat, as this step's orders leave them. They wait, because the step decides on the old ones.
  std::vector<std::optional<Runner>> ordered_;
  std::optional<Outcome> outcome_;
};

}  // namespace shackle::course
