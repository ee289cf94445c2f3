#pragma once

#include "shackle/modes/course/shared/orders.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle::course {

/// The course's predicted rules: obeying orders, and endless ammunition.
class Rules final : public SharedRules {
 public:
  State state;

  const Plan& plan() const { return plan_; }
  /// Everyone on a course is a team of one, so a character's team is its seat.
  const Runner& runner_of(const Character& character) const { return state.runners[character.team]; }

  Status adopt(const Setting& setting) override;
  void before_move(Character& character, const Command& command, Tick tick) const override;
  void write_state(BitWriter& writer) const override;
  void read_state(BitReader& reader) override;
  const Form* state_form() const override;
  const Form* annex_form() const override;

 private:
  Plan plan_;
  const Tables* tables_ = nullptr;
};

}  // namespace shackle::course
