// Every rival up to `metres` ahead keeps `power` of its speed, and can only slide for `lasting_seconds`.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::freeze{
    .name = "freeze",
    .begin =
        [](const Play& play) {
          for (Racer* rival : play.rivals()) {
            const float lead = rival->headway.along - play.self.headway.along;
            if (lead < 0 || lead > play.card.metres || !play.strike(*rival)) continue;
            rival->frozen = play.spell();
            rival->ball.velocity *= std::min(play.card.power, 1.0F);
          }
        },
};

}  // namespace shackle::race
