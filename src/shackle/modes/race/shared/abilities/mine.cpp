// Leaves a mine. A rival within `metres` goes up at `power`, loses most of its speed, and has no grip for
// `lasting_seconds`.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::mine{
    .name = "mine",
    .begin = [](const Play& play) { play.add_hazard(play.self.headway.footing - play.card.metres); },
    .drive =
        [](const Play& play, Hazard& charge) {
          Racer* const rival = play.rival_on(charge);
          if (rival != nullptr && play.strike(*rival)) {
            rival->ball.velocity = flattened(rival->ball.velocity) / 3.0F + up * play.card.power;
            rival->oiled = play.spell();
          }
          return rival != nullptr;
        },
};

}  // namespace shackle::race
