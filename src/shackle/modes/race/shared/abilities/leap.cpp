// It springs up at `power` metres a second, and forward at `metres`.

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {

const Ability abilities::leap{
    .name = "leap",
    .begin =
        [](const Play& play) {
          Vec3& velocity = play.self.ball.velocity;
          velocity += play.forward() * play.card.metres;
          velocity.y = play.card.power;
        },
};

}  // namespace shackle::race
