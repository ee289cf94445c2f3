#pragma once

#include "shackle/sim/world_view.hpp"

namespace shackle {

/// The health a second that the floor is taking from the watched character: above 0 in acid.
inline float floor_harm(const WorldView& view) {
  constexpr float probe_metres = 0.1F;
  const Mover& mover = view.character.mover;
  if (!view.watched || !view.character.alive() || !mover.grounded) return 0;
  const Hit ground = view.space().ray(mover.position + up * probe_metres, mover.position - up * probe_metres,
                                      Blocks::movement);
  const MaterialId material = ground ? MaterialId{ground.surface} : MaterialId{};
  return view.level().materials.has(material) ? view.level().materials[material].damage_per_second : 0;
}

}  // namespace shackle
