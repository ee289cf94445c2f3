#pragma once

#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/factory/view/world/looks.hpp"
#include "shackle/render/signs.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::factory::world {

/// What every part of the display reads on one frame.
struct Showing {
  const WorldView& view;
  const Rules& rules;
  const Looks& looks;

  Tick tick() const { return static_cast<Tick>(view.tick); }
  /// A steady clock, which is the same on every screen.
  float clock() const { return view.tick * tick_seconds; }
  /// It looks from a little above, since a position from the network may be just under its floor.
  Vec3 floor_under(Vec3 point) const { return render::floor_under(view.space(), point + up * 0.3F, 12); }
  float metres_to(Vec3 point) const { return glm::distance(point, view.character.mover.position); }
  const Look& look_of(const Entity& entity) const {
    return looks.of(family_of(entity), entity.kind, rules.manual());
  }
  /// Null for anything but an enemy of a kind that there is.
  const EnemyKind* enemy_kind(const Entity& entity) const {
    return family_of(entity) == Family::enemy ? row_of(rules.manual().enemies, entity.kind) : nullptr;
  }
};

}  // namespace shackle::factory::world
