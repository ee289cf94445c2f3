#pragma once

// Finds where a map is played from its navigation mesh, with no hints but its entities.

#include "shackle/maps/map_level.hpp"

namespace shackle {

/// The feet of a body at an entity's origin, which editors put anywhere from the floor to the waist. They are
/// on the floor if that is near. None if no body fits there.
std::optional<Vec3> room_to_stand(Vec3 origin, const Space& space, const Body& body);

/// Picks the main ground, and fills in the level's footholds, starts, loot spots and boundary. Returns the
/// area of the ground that every body can get round.
float survey_map(BakedLevel& baked, const MapMarkers& markers, const MapSettings& settings, const Body& body);

}  // namespace shackle
