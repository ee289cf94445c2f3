#pragma once

// What has to be read at a glance: who is who from above, and whose bullets are in the air.

#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// Where a mark for something at a point goes. The point itself, if no floor is within `most_metres`, which
/// by default covers a jump.
Vec3 floor_under(const Space& space, Vec3 point, float most_metres = 2.5F);

/// Of the watched team, or else of its enemies. A hidden shooter is an enemy.
Colour bullet_colour(const WorldView& view, ActorId owner, const BulletLook& look);
/// The team's are darts and the enemies' are balls, each as wide as it hits.
void show_bullets(const WorldView& view, const BulletLook& look, Scene& scene);
/// A mark on the floor under each living figure. The watched one's and its companion's point along the aim.
void show_marks(const WorldView& view, ActorId companion, const MarkLook& look, Scene& scene);

/// A blot under each figure that is near, which fades as the figure leaves the floor.
void show_blots(const WorldView& view, Scene& scene);

/// Ends a mark at whatever would stop a level shot from `eye`, which is over its middle.
void cut_at_walls(const Space& space, Vec3 eye, Mark& mark);

}  // namespace shackle::render
