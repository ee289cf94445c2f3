#pragma once

#include "shackle/bots/goals.hpp"
#include "shackle/modes/race/server/tables.hpp"
#include "shackle/modes/race/shared/rules.hpp"

namespace shackle::race {

/// Plays the race's bots. Each tries some lines along the road that it can see, and steers for the best. It
/// knows no more than a client is sent.
class Drivers final : public BotGoals {
 public:
  /// Borrows the rules.
  Drivers(const Rules& rules, const DriverSkill& skill) : rules_(&rules), skill_(skill) {}

  std::optional<Command> drive(const World& world, ActorId seat) override;

 private:
  struct Driver {
    float line = 0;  ///< How far to the right of the middle it means to be, where there is floor.
    float wobble = 0;
    bool hemmed_in = false;  ///< Even its best line soon hits something.
    Tick thinks = 0;
  };
  struct Forecast {
    float worth = 0;
    bool crashes = false;
  };

  Forecast forecast(const Racer& self, float line) const;
  void choose_line(Driver& driver, const Racer& self);
  Vec2 steer(const Driver& driver, const Racer& self) const;
  bool suits(const CardKind& card, const Driver& driver, const Racer& self) const;
  Request choose_card(const Driver& driver, const Racer& self);

  const Rules* rules_;
  DriverSkill skill_;
  std::optional<Random> random_;
  std::array<Driver, most_racers> drivers_{};
};

}  // namespace shackle::race
