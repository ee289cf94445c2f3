#pragma once

// The reliable messages about rooms that only the two ends of a link have a use for.

#include "shackle/replication/rooms.hpp"

namespace shackle {

inline constexpr Limits local_seat_limits{0, max_local_seats - 1};

struct ListRooms {
  static void fields(auto& /*field*/) {}
};

/// Gives up the client's place, or stops it entering a room. Always answered by one `RoomLeft`.
struct LeaveRoom {
  static void fields(auto& /*field*/) {}
};

/// Nothing more will come from the room that the client left.
struct RoomLeft {
  static void fields(auto& /*field*/) {}
};

/// A status without the people that the last one had at its start and its end. Otherwise each arrival in a
/// room of a thousand would send a million names.
struct RoomChange {
  RoomStatus status;
  std::size_t kept_first = 0;
  std::size_t kept_last = 0;

  static RoomChange between(const RoomStatus& before, RoomStatus after);
  /// None if it keeps people that there were not, or comes to too many.
  std::optional<RoomStatus> applied_to(const RoomStatus& before) const;

  static void fields(auto& field) {
    field("status", &RoomChange::status);
    field("kept_first", &RoomChange::kept_first, {0, max_room_people});
    field("kept_last", &RoomChange::kept_last, {0, max_room_people});
  }
};

/// For the next match. Ignored if the team is full.
struct ChooseTeam {
  std::uint8_t seat = 0;
  std::optional<Team> team;  ///< None to spectate.

  static void fields(auto& field) {
    field("seat", &ChooseTeam::seat, local_seat_limits);
    field("team", &ChooseTeam::team);
  }
};

/// For the next match.
struct ChooseBody {
  std::uint8_t seat = 0;
  Physique body = Physique::medium;

  static void fields(auto& field) {
    field("seat", &ChooseBody::seat, local_seat_limits);
    field("body", &ChooseBody::body);
  }
};

/// For all of a client's people.
struct SetReady {
  bool ready = true;

  static void fields(auto& field) { field("ready", &SetReady::ready); }
};

/// Counts only while the room `may_pause`, and only for the link that sent it.
struct SetPaused {
  bool paused = true;

  static void fields(auto& field) { field("paused", &SetPaused::paused); }
};

/// Abandons the match for one with a new seed. Ignored unless the room `may_pause`.
struct Restart {
  static void fields(auto& /*field*/) {}
};

/// From a room's owner: sends that person away, with everyone at their screen.
struct Kick {
  std::string name;

  static void fields(auto& field) { field("name", &Kick::name, at_most(longest_name_bytes)); }
};

struct Say {
  std::uint8_t seat = 0;
  ChatScope scope = ChatScope::all;
  std::string text;

  static void fields(auto& field) {
    field("seat", &Say::seat, local_seat_limits);
    field("scope", &Say::scope);
    field("text", &Say::text, at_most(longest_chat_bytes));
  }
};

struct PlacePing {
  std::uint8_t seat = 0;
  PingKind kind = PingKind::place;
  Vec3 position{0};

  static void fields(auto& field) {
    field("seat", &PlacePing::seat, local_seat_limits);
    field("kind", &PlacePing::kind);
    field("position", &PlacePing::position, position_limits);
  }
};

}  // namespace shackle
