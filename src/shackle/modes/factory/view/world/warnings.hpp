#pragma once

#include "shackle/modes/factory/view/world/puppets.hpp"

namespace shackle::factory::world {

/// Draws on the floor what an enemy is about to hit: a slam, an explosion or the boss's overload. A disc
/// within it fills as the moment nears. It follows from the entity alone, so a lost effect cannot hide it.
/// It ends at walls, as the harm does.
void show_warning(const Showing& showing, const Puppet& puppet, const EnemyKind& kind, const Fuse& overload,
                  render::Scene& scene);

}  // namespace shackle::factory::world
