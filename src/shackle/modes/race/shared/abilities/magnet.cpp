// It takes pick-ups from `metres` away. While any rival is ahead, it is towed to `power` times its speed.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::magnet{
    .name = "magnet",
    .shape = [](const CardKind& card, Traits& traits) { traits.reach = std::max(traits.reach, card.metres); },
    .tick =
        [](const Play& play) {
          const auto ahead = [&](const Racer* rival) {
            return rival->headway.along > play.self.headway.along;
          };
          if (!play.self.ball.grounded || std::ranges::none_of(play.rivals(), ahead)) return;
          const float tow = play.rules.manual().ball.acceleration * (play.card.power - 1);
          play.self.ball.velocity += play.forward() * (tow * tick_seconds);
        },
};

}  // namespace shackle::race
