// Leaves a slick, `metres` in radius. A rival keeps `power` of its speed, and has no grip for
// `lasting_seconds`.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::oil{
    .name = "oil",
    .begin = [](const Play& play) { play.add_hazard(play.self.headway.footing - play.card.metres); },
    .drive =
        [](const Play& play, Hazard& slick) {
          Racer* const rival = play.rival_on(slick);
          if (rival != nullptr && rival->oiled == 0 && play.strike(*rival)) {
            rival->oiled = play.spell();
            rival->ball.velocity *= std::min(play.card.power, 1.0F);
          }
          return false;
        },
};

}  // namespace shackle::race
