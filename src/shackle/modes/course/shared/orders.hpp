#pragma once

// Whatever moves a runner at a stroke: to another activity, into another body, or back after a fall.

#include "shackle/modes/course/shared/state.hpp"
#include "shackle/sim/character.hpp"

namespace shackle::course {

struct Order {
  enum class Verb : std::uint8_t {
    go,      ///< To the start of an activity, afresh.
    become,  ///< Another body.
    back,    ///< To the last gate, or to the start of the lesson in hand.
    skip,    ///< The lesson in hand.
  };

  Verb verb = Verb::back;
  std::uint8_t object = 0;

  static Order go(Activity activity) { return {Verb::go, static_cast<std::uint8_t>(activity)}; }
  static Order become(Physique physique) { return {Verb::become, static_cast<std::uint8_t>(physique)}; }
  ModeRequest request() const { return {static_cast<std::uint8_t>(verb), object}; }
};

/// What the command asks for, or else what the place where the character stands does to it.
std::optional<Order> order_for(const Character& character, const Command& command, const Runner& runner,
                               const Plan& plan);

/// Carries an order out on both a character and its runner.
void obey(Order order, Character& character, Runner& runner, const Plan& plan, const Tables& tables);

}  // namespace shackle::course
