#include "shackle/gameplay/teleport.hpp"

namespace shackle {

bool pass_teleporters(Mover& mover, Vec3 before, const Body& body, std::span<const Teleporter> teleporters) {
  const auto entered = std::ranges::find_if(teleporters, [&](const Teleporter& teleporter) {
    return teleporter.area.overlaps(body.box_at(mover.position, false)) &&
           !teleporter.area.overlaps(body.box_at(before, false));
  });
  if (entered == teleporters.end()) return false;
  mover = {.position = entered->exit,
           .move = mover.move == Move::downed ? Move::downed : Move::air,
           .crouched = mover.crouched,
           .crouch = mover.crouch,
           .footing = entered->exit.y,
           .dodge_wait_ticks = mover.dodge_wait_ticks};
  return true;
}

const Teleporter* teleporter_between(Vec3 before, Vec3 after, std::span<const Teleporter> teleporters) {
  // More than a body runs in a slow frame.
  constexpr float frame_metres = 2.5F;
  if (glm::distance(before, after) < frame_metres) return nullptr;
  const auto taken = std::ranges::find_if(teleporters, [&](const Teleporter& teleporter) {
    return teleporter.area.grown(Vec3{frame_metres}).contains(before) &&
           glm::distance(teleporter.exit, after) < frame_metres;
  });
  return taken != teleporters.end() ? &*taken : nullptr;
}

}  // namespace shackle
