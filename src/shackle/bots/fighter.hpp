#pragma once

#include "shackle/bots/aim.hpp"

namespace shackle {

/// A bot's hands and feet in a fight.
class Fighter {
 public:
  /// Picks a weapon, aims and fires in bursts, or punches.
  void attack(const Situation& at, const Contact& enemy, Controls& controls);
  /// Sidesteps or kneels, on ground that it cannot fall from.
  void dodge(const Situation& at, const Contact& enemy, Controls& controls);

 private:
  void pull_trigger(const Situation& at, const Weapon& weapon, float distance, Controls& controls);
  void choose_step(const Situation& at, const Contact& enemy);

  Aim aim_;
  Tick burst_ends_ = 0;
  Tick pause_ends_ = 0;
  std::optional<Vec3> step_to_;
  bool kneeling_ = false;
  Tick step_ends_ = 0;
};

/// Between fights: draws the best all-round weapon, and fills every magazine.
void ready_weapons(const Situation& at, Controls& controls);

}  // namespace shackle
