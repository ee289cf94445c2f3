#pragma once

// The messages of the reliable channel. docs/protocol.md says when each is sent.

#include "shackle/core/result.hpp"
#include "shackle/replication/patch.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle {

/// Raise it with any change to a message, or to a field list that one holds.
inline constexpr std::uint16_t protocol_version = 8;

/// Either end treats a longer wait between calls as this long, and so slows down rather than falling ever
/// further behind.
inline constexpr double longest_advance_seconds = 0.5;

/// Counts a connection's matches from 1, and wraps. It tells a datagram of this match from a stray of the
/// last.
using MatchNumber = std::uint8_t;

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

/// The client has loaded the level.
struct Ready {
  static void fields(auto& /*field*/) {}
};

/// A seat that is out of the match wants to watch someone else.
struct WatchNext {
  std::uint8_t seat = 0;
  bool backwards = false;

  static void fields(auto& field) {
    field("seat", &WatchNext::seat, local_seat_limits);
    field("backwards", &WatchNext::backwards);
  }
};

using ClientMessage = std::variant<Ready, WatchNext, ListRooms, CreateRoom, JoinRoom, LeaveRoom, ChooseTeam,
                                   ChooseBody, SetReady, Say, PlacePing, SetPaused, Restart, Kick>;

/// The server's last message. Its form is the same in every version, so any client can show it.
struct Farewell {
  std::string reason;

  static constexpr std::size_t longest_reason_bytes = 512;
  static void fields(auto& field) { field("reason", &Farewell::reason, at_most(longest_reason_bytes)); }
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

struct PlayerChange {
  ActorId actor;
  Player player;

  static void fields(auto& field) {
    field("actor", &PlayerChange::actor);
    field("player", &PlayerChange::player);
  }
};

/// A square of the map.
struct Cell {
  int x = 0;
  int z = 0;

  auto operator<=>(const Cell&) const = default;
  static void fields(auto& field) {
    field("x", &Cell::x, {-512, 511});
    field("z", &Cell::z, {-512, 511});
  }
};

/// Replaces all that the client knows of a cell. One that it should forget comes empty.
struct CellItems {
  Cell cell;
  std::vector<SeenItem> items;

  static void fields(auto& field) {
    field("cell", &CellItems::cell);
    field("items", &CellItems::items, at_most(most_ground_items));
  }
};

/// What has changed in a match, of the things that must arrive.
struct News {
  std::vector<PlayerChange> players;
  std::optional<Patch> mode_state;  ///< Against the last that the client was sent in this match, or nothing.
  std::vector<CellItems> cells;
  std::vector<Event> events;
  std::optional<Outcome> outcome;

  bool empty() const { return players.empty() && !mode_state && cells.empty() && events.empty() && !outcome; }
  static void fields(auto& field) {
    field("players", &News::players, at_most(most_players));
    field("mode_state", &News::mode_state);
    field("cells", &News::cells);
    field("events", &News::events);
    field("outcome", &News::outcome);
  }
};

struct MatchStart {
  MatchNumber match = 0;
  FixedVector<ActorId, max_local_seats> actors;  ///< For each of the client's seats; none to spectate.
  News news;                                     ///< With every player, and any state that is not live.

  static void fields(auto& field) {
    field("match", &MatchStart::match);
    field("actors", &MatchStart::actors);
    field("news", &MatchStart::news);
  }
};

/// New kinds go at the end.
using ServerMessage = std::variant<Farewell, Welcome, RoomStatus, MatchStart, News, RoomList, Refusal,
                                   RoomLeft, Ticket, ChatLine, MapPing, RoomChange>;

Bytes encode_hello(const Hello& hello, std::uint16_t version = protocol_version);
/// The error is meant for the client, and names both versions if they differ.
Result<Hello> decode_hello(ByteSpan bytes);

Bytes encode_client_message(const ClientMessage& message);
Result<ClientMessage> decode_client_message(ByteSpan bytes);

Bytes encode_server_message(const ServerMessage& message);
/// Ids in it still need checking: see `checks.hpp`.
Result<ServerMessage> decode_server_message(ByteSpan bytes);

}  // namespace shackle
