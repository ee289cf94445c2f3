#pragma once

// Places that teammates have pointed out to each other: in the world, and on the maps.

#include <span>

#include "shackle/client/conversation.hpp"
#include "shackle/hud/map.hpp"
#include "shackle/render/camera.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::hud {

using PingMark = Conversation::Ping;

/// Of what the middle of the screen shows: an enemy, an item, or else the place. None for the sky.
std::optional<PlacePing> ping_under_crosshair(const WorldView& view, const render::Camera& camera);
/// From above: of an enemy or an item that is near a point, or else of the floor there.
PlacePing ping_near(const WorldView& view, Vec3 point);
/// The highest surface at a map point, or sea level if there is none.
Vec3 surface_at(const WorldView& view, Vec2 point);

/// One that is out of view waits at the edge of the screen that it lies beyond.
void draw_pings(Canvas& canvas, const WorldView& view, const render::Camera& camera,
                std::span<const PingMark> marks);
void draw_pings_on_map(Canvas& canvas, const MapWindow& window, const WorldView& view,
                       std::span<const PingMark> marks);

}  // namespace shackle::hud
