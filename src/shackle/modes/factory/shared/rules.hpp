#pragma once

#include "shackle/modes/factory/shared/state.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle::factory {

/// The factory's plan and public state, and the one rule that clients predict: turrets push robots aside.
class Rules final : public SharedRules {
 public:
  State state;

  const Layout& layout() const { return plan_.layout; }
  const Plan& plan() const { return plan_; }
  const Manual& manual() const { return plan_.manual; }
  const RunSettings& run() const { return plan_.manual.run; }

  Status adopt(const Setting& setting) override;
  void before_move(Character& character, const Command& command, Tick tick) const override;
  void write_state(BitWriter& writer) const override;
  /// After it, every id and level in the state names something, and its lists are as long as the plan's.
  void read_state(BitReader& reader) override;
  const Form* state_form() const override;
  const Form* annex_form() const override;

 private:
  bool fits(const State& read) const;

  Plan plan_;
  const Tables* tables_ = nullptr;
};

}  // namespace shackle::factory
