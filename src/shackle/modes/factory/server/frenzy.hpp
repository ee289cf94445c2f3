#pragma once

#include "shackle/core/fields.hpp"
#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle::factory {

struct FrenzySettings {
  float roll_seconds = 30;
  float base_chance = 0.03F;
  float base_growth_per_minute = 0.003F;
  float growth_per_miss = 0.025F;
  float seconds = 40;
  float damage_share = 1.3F;
  float speed_share = 1.1F;  ///< High, and nobody can outrun even the slow kinds.
  float toughness_share = 1.15F;

  static void fields(auto& field) {
    field("roll_seconds", &FrenzySettings::roll_seconds, {0.02, 3600});
    field("base_chance", &FrenzySettings::base_chance, {0, 1});
    field("base_growth_per_minute", &FrenzySettings::base_growth_per_minute, {0, 1});
    field("growth_per_miss", &FrenzySettings::growth_per_miss, {0, 1});
    field("seconds", &FrenzySettings::seconds, {0.1, 3600});
    field("damage_share", &FrenzySettings::damage_share, {0, 100});
    field("speed_share", &FrenzySettings::speed_share, {0.1, 1.4});
    field("toughness_share", &FrenzySettings::toughness_share, {0.1, 100});
  }
};

/// The roll for a frenzy. Times are counted from the start of the run.
class FrenzyDice {
 public:
  explicit FrenzyDice(const Random& random) : random_(random) {}

  float chance(Tick elapsed, const FrenzySettings& settings) const {
    const float base = settings.base_chance + settings.base_growth_per_minute * to_seconds(elapsed) / 60;
    return std::min(base + settings.growth_per_miss * static_cast<float>(misses_), 1.0F);
  }
  /// Call on every tick. True if a roll is due, and hits.
  bool step(Tick elapsed, const FrenzySettings& settings) {
    if (elapsed == 0 || elapsed % to_ticks(settings.roll_seconds) != 0) return false;
    const bool hit = random_.chance(chance(elapsed, settings));
    misses_ = hit ? 0 : misses_ + 1;
    return hit;
  }

 private:
  Random random_;
  int misses_ = 0;
};

}  // namespace shackle::factory
