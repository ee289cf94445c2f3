#pragma once

// How a connection begins.

#include "shackle/replication/rooms.hpp"

namespace shackle {

/// Either end treats a longer wait between calls as this long, and so slows down rather than falling ever
/// further behind.
inline constexpr double longest_advance_seconds = 0.5;

/// A client's first message.
struct Hello {
  std::vector<std::string> names{"Player"};         ///< One for each seat that it wants.
  bool autopilot = false;                           ///< Bots play its seats, and it only watches them.
  FixedVector<Physique, max_local_seats> bodies{};  ///< In the order of the names. Any left out are medium.
  /// Starts outside any room, and is told of refusals instead of being dismissed for them.
  bool browse = false;
  /// Where to go at once. With none of these nor `browse`, that is the default room.
  std::optional<JoinRoom> room{};
  std::optional<Ticket> ticket{};      ///< Comes first. There must be as many names as when it was given.
  std::optional<CreateRoom> create{};  ///< A room to open and enter. Comes before `room`.

  Physique body_of(std::size_t person) const {
    return person < bodies.size() ? bodies[person] : Physique::medium;
  }

  void prepare(Complaints& complaints) const {
    if (names.empty()) complaints.add("names", "expected at least one");
    if (bodies.size() > names.size()) complaints.add("bodies", "expected at most one for each name");
  }
  static void fields(auto& field) {
    field("names", &Hello::names, at_most(longest_sent_name_bytes));
    field("autopilot", &Hello::autopilot);
    field("bodies", &Hello::bodies);
    field("browse", &Hello::browse);
    field("room", &Hello::room);
    field("ticket", &Hello::ticket);
    field("create", &Hello::create);
  }
};

/// What the room's matches are played on and by.
struct Welcome {
  std::string game;  ///< Whose code plays it, such as "royale".
  std::string title;
  Tables tables;
  Level level;

  static void fields(auto& field) {
    field("game", &Welcome::game, at_most(64));
    field("title", &Welcome::title, at_most(longest_title_bytes));
    field("tables", &Welcome::tables);
    field("level", &Welcome::level);
  }
};

// The library's own: see protocol.hpp in its source.
struct ChooseBody;
struct ChooseTeam;
struct Farewell;
struct Kick;
struct LeaveRoom;
struct ListRooms;
struct MatchStart;
struct News;
struct PlacePing;
struct Ready;
struct Restart;
struct RoomChange;
struct RoomLeft;
struct Say;
struct SetPaused;
struct SetReady;
struct WatchNext;

/// What follows the `Hello`. New kinds go at the end.
using ClientMessage = std::variant<Ready, WatchNext, ListRooms, CreateRoom, JoinRoom, LeaveRoom, ChooseTeam,
                                   ChooseBody, SetReady, Say, PlacePing, SetPaused, Restart, Kick>;
/// What a server sends reliably. New kinds go at the end.
using ServerMessage = std::variant<Farewell, Welcome, RoomStatus, MatchStart, News, RoomList, Refusal,
                                   RoomLeft, Ticket, ChatLine, MapPing, RoomChange>;

}  // namespace shackle
