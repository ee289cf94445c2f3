#pragma once

#include "shackle/movement/traversal.hpp"

namespace shackle {

/// The kind of body that a player chooses. All collide as the same `Body`, so one bake serves them all.
enum class Physique : std::uint8_t { light, medium, heavy };
constexpr auto names_of(Physique /*tag*/) { return names("light", "medium", "heavy"); }

/// What a physique is good at.
struct PhysiqueTraits {
  float health_share = 1;  ///< Of the rule set's health.
  float speed_share = 1;   ///< Of every speed on foot. Too low, and the level's leaps are out of reach.
  Traversals moves = every_traversal;

  static void fields(auto& field) {
    field("health_share", &PhysiqueTraits::health_share, {0.1, 4});
    field("speed_share", &PhysiqueTraits::speed_share, {0.25, 2});
    field("moves", &PhysiqueTraits::moves);
  }
};

/// The traits of every body.
using Physiques = EnumArray<Physique, PhysiqueTraits>;
inline constexpr Physiques default_physiques{{{
    {.health_share = 0.85F, .speed_share = 1.05F, .moves = every_traversal},
    {.health_share = 1, .speed_share = 1, .moves = {{true, true, true, false}}},
    {.health_share = 1.25F, .speed_share = 0.9F, .moves = {{true, false, true, false}}},
}}};

}  // namespace shackle
