// Throws rivals within `metres` outward, up and back, at `power` metres a second.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::shockwave{
    .name = "shockwave",
    .begin =
        [](const Play& play) {
          for (Racer* rival : play.rivals()) {
            const Vec3 offset = rival->ball.position - play.self.ball.position;
            if (glm::length(offset) > play.card.metres || !play.strike(*rival)) continue;
            const Vec3 way = normalized_or(flattened(offset)) * 0.6F + up * 0.4F - play.forward();
            rival->ball.velocity += glm::normalize(way) * play.card.power;
          }
        },
};

}  // namespace shackle::race
