// No card gets through, and it goes `power` times as fast.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::shield{
    .name = "shield",
    .shape =
        [](const CardKind& card, Traits& traits) {
          traits.shielded = true;
          traits.speed_share *= card.power;
        },
};

}  // namespace shackle::race
