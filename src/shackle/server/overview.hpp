#pragma once

// What a server tells its host of its rooms and their matches.

#include <functional>

#include "shackle/replication/rooms.hpp"

namespace shackle {

/// Names one client for as long as it stays on the server, also across a dropped link. Never used again.
using ClientId = std::uint64_t;

/// A client in a room, for whoever runs the server.
struct GuestOverview {
  ClientId id = 0;
  std::vector<std::string> names;
  std::string peer;  ///< The name of its last link.
  bool away = false;
  bool muted = false;
  bool owner = false;
  float ping_seconds = 0;  ///< 0 outside a match.
};

/// A room, for whoever runs the server.
struct RoomOverview {
  ListedRoom listing;
  std::string game;
  Tick tick = 0;  ///< Of its match, if it has one.
  std::vector<GuestOverview> guests;
};

/// How a match ended, and how its people did.
struct MatchResult {
  struct Seat {
    std::string name;
    int kills = 0;
    bool won = false;
  };

  RoomInfo room;
  std::string game;
  std::uint64_t seed = 0;
  Tick ticks = 0;
  std::vector<std::string> winners;  ///< Bots too.
  std::vector<Seat> people;          ///< Those who held a seat at the end.
};

}  // namespace shackle
