// It goes `power` times as fast, and gets half of that at once.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::boost{
    .name = "boost",
    .shape = [](const CardKind& card, Traits& traits) { traits.speed_share *= card.power; },
    .begin =
        [](const Play& play) {
          play.self.ball.velocity +=
              play.forward() * (play.rules.manual().ball.top_speed * (play.card.power - 1) / 2);
        },
};

}  // namespace shackle::race
