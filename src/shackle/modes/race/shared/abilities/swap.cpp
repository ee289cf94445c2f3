// When the card ends, it changes places with the next rival within `metres`. One who is falling cannot.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::swap{
    .name = "swap",
    .end =
        [](const Play& play) {
          Racer& self = play.self;
          Racer* const rival = play.rival_after(self.headway.along);
          if (rival == nullptr || !self.racing() || !play.strike(*rival)) return;
          std::swap(self.ball, rival->ball);
          std::swap(self.headway, rival->headway);
          self.since[Moment::swapped] = rival->since[Moment::swapped] = 0;
        },
};

}  // namespace shackle::race
