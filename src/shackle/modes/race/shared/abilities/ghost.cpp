// Only the road touches it, and it goes `power` times as fast.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::ghost{
    .name = "ghost",
    .shape =
        [](const CardKind& card, Traits& traits) {
          traits.ghostly = true;
          traits.speed_share *= card.power;
        },
};

}  // namespace shackle::race
