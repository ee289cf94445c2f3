// Sends a shot along the track at `power` metres a second, after the next rival within `metres`. It stops
// that one, who has no grip for `lasting_seconds`.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::homing{
    .name = "homing",
    .begin = [](const Play& play) { play.add_hazard(play.self.headway.along); },
    .drive =
        [](const Play& play, Hazard& shot) {
          const float stride = play.card.power * tick_seconds;
          // From a little behind it, or a rival who rolls towards it could slip past between two ticks.
          Racer* const rival = play.rival_after(shot.along - (shot.age > 1 ? 1.0F : 0.0F));
          shot.along += stride;
          if (rival == nullptr) return static_cast<float>(shot.age) * stride > play.card.metres;
          const float gap = rival->headway.along - shot.along;
          shot.across = glm::mix(shot.across, rival->headway.across, 1 / (1 + std::max(gap, 0.0F)));
          if (gap > rival->ball.radius) return false;
          if (play.strike(*rival)) {
            rival->ball.velocity = rival->ball.velocity / 5.0F + up * 6.0F;
            rival->oiled = play.spell();
          }
          return true;
        },
};

}  // namespace shackle::race
