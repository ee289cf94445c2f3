#pragma once

// Where things are in one run's factory.

#include "shackle/core/shapes.hpp"
#include "shackle/level/level.hpp"

namespace shackle::factory {

inline constexpr std::size_t most_rooms = 64;
inline constexpr std::size_t most_containers_a_room = 8;
inline constexpr std::size_t most_building_points = 16;
inline constexpr std::size_t lever_count = 4;
inline constexpr Limits site_limits{-1000, 1000};

/// A place on the floor, and the way that whatever stands there faces.
struct Spot {
  Vec3 at{0};
  float yaw = 0;

  bool operator==(const Spot&) const = default;
  static void fields(auto& field) {
    field("at", &Spot::at, required(site_limits));
    field("yaw", &Spot::yaw, {-360, 360});
  }
};

struct Hall {
  std::string name;  ///< What players call it.
  Box bounds;        ///< To the middles of its walls, from its floor at y = 0 to its ceiling.
  std::optional<Spot> lever;
  std::vector<Spot> containers;

  Vec2 centre() const { return map_point(bounds.centre()); }
  bool holds(Vec3 point) const { return bounds.contains(at_height(map_point(point), bounds.min.y)); }

  static void fields(auto& field) {
    field("name", &Hall::name, at_most(48));
    field("bounds", &Hall::bounds);
    field("lever", &Hall::lever);
    field("containers", &Hall::containers, at_most(most_containers_a_room));
  }
};
/// A room of the factory. The run starts in room 0.
using RoomId = Id<Hall>;

/// A doorway. Its index is its `DoorId`.
struct Passage {
  std::array<RoomId, 2> rooms{};
  Vec3 at{0};  ///< The middle of its threshold.

  /// None if it does not open on that room.
  RoomId beyond(RoomId room) const {
    return room == rooms[0] ? rooms[1] : room == rooms[1] ? rooms[0] : RoomId{};
  }

  static void fields(auto& field) {
    field("rooms", &Passage::rooms);
    field("at", &Passage::at, site_limits);
  }
};

/// The boss's hall, which only the teleporter leads to.
struct Arena {
  Box bounds;
  Spot arrival;  ///< With room for four robots side by side.
  Spot boss;
  std::vector<Vec3> building_points;

  bool holds(Vec3 point) const { return bounds.contains(at_height(map_point(point), bounds.min.y)); }

  static void fields(auto& field) {
    field("bounds", &Arena::bounds);
    field("arrival", &Arena::arrival);
    field("boss", &Arena::boss);
    field("building_points", &Arena::building_points, at_most(most_building_points, site_limits));
  }
};

struct Layout {
  std::vector<Hall> rooms;
  std::vector<Passage> passages;
  Spot start;       ///< In room 0, with room for four robots side by side.
  Spot teleporter;  ///< The middle of its pad, in room 0.
  Arena arena;

  /// None outside every room, as in the arena.
  RoomId room_at(Vec3 point) const {
    for (std::size_t room = 0; room < rooms.size(); ++room) {
      if (rooms[room].holds(point)) return RoomId{room};
    }
    return {};
  }
  const Hall& operator[](RoomId room) const { return rooms[room.index()]; }

  void prepare(Complaints& complaints) const {
    if (rooms.empty()) complaints.add("rooms", "expected at least one");
    for (const Passage& passage : passages) {
      if (std::max(passage.rooms[0], passage.rooms[1]).index() >= rooms.size())
        complaints.add("passages", "expected rooms that exist");
    }
  }
  static void fields(auto& field) {
    field("rooms", &Layout::rooms, at_most(most_rooms));
    field("passages", &Layout::passages, at_most(4 * most_rooms));
    field("start", &Layout::start);
    field("teleporter", &Layout::teleporter);
    field("arena", &Layout::arena);
  }
};

}  // namespace shackle::factory
