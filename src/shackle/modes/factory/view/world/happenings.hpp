#pragma once

#include "shackle/modes/factory/view/world/puppets.hpp"

namespace shackle::factory::world {

/// Starts the spectacle of one effect from the server. One that this build does not know is left out.
void start_effect(const Showing& showing, const EffectEvent& event, Puppets& puppets, Fireworks& fireworks,
                  audio::Cues& cues);

}  // namespace shackle::factory::world
