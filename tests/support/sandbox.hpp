#pragma once

#include "shackle/sim/mode.hpp"

namespace shackle::test {

/// A mode with no rules and no end: the world's own systems and nothing else.
class Sandbox final : public Mode, private SharedRules {
 public:
  const SharedRules& shared() const override { return *this; }
  void set_up(World& /*world*/) override {}
  void before_step(World& /*world*/) override {}
  void after_step(World& /*world*/) override {}
  const std::optional<Outcome>& outcome() const override { return never_; }

 private:
  void before_move(Character& /*character*/, const Command& /*command*/, Tick /*tick*/) const override {}
  void write_state(BitWriter& /*writer*/) const override {}
  void read_state(BitReader& /*reader*/) override {}

  std::optional<Outcome> never_;
};

}  // namespace shackle::test
