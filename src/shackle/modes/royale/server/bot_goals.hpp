#pragma once

#include "shackle/bots/goals.hpp"
#include "shackle/bots/settings.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::royale {

/// Steers bots by what a player's screen shows: the flight, the announced circle and how many are left.
class Goals final : public BotGoals {
 public:
  /// Borrows the state, and follows it as it changes.
  Goals(const State& state, const ZoneSettings& zone, const Pace& pace = {});

  Vec3 choose_landing(const World& world, Random& random) const override;
  bool should_jump(const World& world, Vec3 landing) const override;
  std::optional<SafeArea> safe_area(const World& world, Vec2 position) const override;
  /// High while more are alive than an even thinning-out over the zone's time would leave, and low otherwise.
  float boldness(const World& world) const override;

 private:
  const State* state_;
  Pace pace_;
  float zone_seconds_ = 0;
};

}  // namespace shackle::royale
