#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// The command that those controls come to for a character whose view turns no faster than that. Quantised.
Command command_from(const Controls& controls, const Character& self, float turn_speed);

/// Whether a press of jump would start a vault, mantle or wall hop, and not a jump.
bool jump_would_climb(const Situation& at, const Controls& controls);

/// A bot's picture of its next moves: a copy of its own body, in a level where nobody else is.
class Rehearsal {
 public:
  explicit Rehearsal(const Situation& at) : at_(at), self_(at.self) {}

  MoveResult step(const Controls& controls);
  const Character& self() const { return self_; }
  const Mover& mover() const { return self_.mover; }

 private:
  const Situation& at_;
  Character self_;
};

}  // namespace shackle
