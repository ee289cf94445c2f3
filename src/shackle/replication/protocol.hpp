#pragma once

// The messages of the reliable channel. docs/protocol.md says when each is sent.

#include "shackle/core/result.hpp"
#include "shackle/replication/greeting.hpp"
#include "shackle/replication/patch.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle {

/// Raise it with any change to a message, or to a field list that one holds.
inline constexpr std::uint16_t protocol_version = 9;

/// Counts a connection's matches from 1, and wraps. It tells a datagram of this match from a stray of the
/// last.
using MatchNumber = std::uint8_t;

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

/// The server's last message. Its form is the same in every version, so any client can show it.
struct Farewell {
  std::string reason;

  static constexpr std::size_t longest_reason_bytes = 512;
  static void fields(auto& field) { field("reason", &Farewell::reason, at_most(longest_reason_bytes)); }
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

Bytes encode_hello(const Hello& hello, std::uint16_t version = protocol_version);
/// The error is meant for the client, and names both versions if they differ.
Result<Hello> decode_hello(ByteSpan bytes);

Bytes encode_client_message(const ClientMessage& message);
Result<ClientMessage> decode_client_message(ByteSpan bytes);

Bytes encode_server_message(const ServerMessage& message);
/// Ids in it still need checking: see `checks.hpp`.
Result<ServerMessage> decode_server_message(ByteSpan bytes);

}  // namespace shackle
