#pragma once

// Finds where a map is played from its navigation mesh, with no hints but its entities.

#include "shackle/maps/map_level.hpp"
#include "shackle/maps/map_warnings.hpp"

namespace shackle {

inline constexpr float longest_drop_metres = 8;

/// The feet of a body at an entity's origin, which editors put anywhere from the floor to the waist. They
/// drop to a floor that is no further off than `drop_metres`. None if no body fits there.
std::optional<Vec3> room_to_stand(Vec3 origin, const Space& space, const Body& body,
                                  float drop_metres = longest_drop_metres);

/// Picks the main ground, and fills in the level's footholds, starts, loot spots and boundary. Returns the
/// area of the ground that every body can get round.
float survey_map(BakedLevel& baked, const MapMarkers& markers, const MapSettings& settings, const Body& body,
                 MapWarnings& warnings);

}  // namespace shackle
