// Its radius becomes `metres`, with the mass to match, and it goes `power` times as fast.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::grow{
    .name = "grow",
    .shape =
        [](const CardKind& card, Traits& traits) {
          const float scale = std::max(card.metres / traits.radius, 1.0F);
          traits.radius *= scale;
          traits.mass *= scale * scale * scale;
          traits.speed_share *= card.power;
        },
};

}  // namespace shackle::race
