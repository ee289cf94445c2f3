#pragma once

// Rooms as a client and a host know them: what is asked for, and what is told.

#include "shackle/core/result.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle {

/// People at one screen.
inline constexpr std::size_t max_local_seats = 4;
inline constexpr std::size_t longest_name_bytes = 24;
/// A client sends a little more, and leaves it to the server to cut between characters.
inline constexpr std::size_t longest_sent_name_bytes = 64;
inline constexpr std::size_t max_room_people = 1024;

inline constexpr std::size_t room_code_letters = 5;
inline constexpr std::size_t longest_sent_code_bytes = 16;
inline constexpr std::size_t longest_room_name_bytes = 40;
inline constexpr std::size_t longest_password_bytes = 64;
inline constexpr std::size_t longest_mode_name_bytes = 64;
inline constexpr std::size_t longest_title_bytes = 256;
inline constexpr std::size_t longest_chat_bytes = 200;
inline constexpr std::size_t max_listed_rooms = 256;
inline constexpr std::size_t max_listed_modes = 64;
/// How long a dropped player's place is kept, and how long an empty room that was created stays open.
inline constexpr float rejoin_seconds = 120;
/// A solo room that stays paused for this long is closed, since it holds one of the server's rooms.
inline constexpr int longest_pause_minutes = 30;

/// Whoever holds it may take a client's place in its room, with no password. Keep it as secret as one.
struct Ticket {
  std::array<std::uint64_t, 2> secret{};

  /// 32 hexadecimal digits, for keeping in a file.
  std::string text() const;
  static std::optional<Ticket> parse(std::string_view text);

  bool operator==(const Ticket&) const = default;
  static void fields(auto& field) { field("secret", &Ticket::secret); }
};

/// How good a room's bots are.
enum class Difficulty : std::uint8_t { easy, normal, hard };
constexpr auto names_of(Difficulty /*tag*/) { return names("easy", "normal", "hard"); }

/// What a room plays. The rule set decides whatever is left out.
struct GameChoice {
  std::string mode;  ///< A `ModeInfo::name`.
  std::optional<int> players{};
  std::optional<int> team_size{};
  std::optional<Difficulty> bot_skill{};

  bool operator==(const GameChoice&) const = default;
  static void fields(auto& field) {
    field("mode", &GameChoice::mode, at_most(longest_mode_name_bytes));
    field("players", &GameChoice::players, {1, most_players});
    field("team_size", &GameChoice::team_size, {1, 8});
    field("bot_skill", &GameChoice::bot_skill);
  }
};

/// Opens a room, and enters it once its game has loaded.
struct CreateRoom {
  GameChoice game;
  std::string name{};      ///< If empty, it is named after its creator.
  std::string password{};  ///< Empty for none.
  bool bots = true;        ///< Without them, seats that no person takes are absent: dead, with no name.
  bool listed = true;      ///< Otherwise only its code finds it.
  /// Solo play on a server: never listed, and always with bots. While one client has it to itself it has no
  /// lobby, may be paused, and keeps its result until that client restarts it.
  bool solo = false;

  /// Shortens each text to what the server will read.
  void cut_to_fit();
  static void fields(auto& field) {
    field("game", &CreateRoom::game);
    field("name", &CreateRoom::name, at_most(longest_sent_name_bytes));
    field("password", &CreateRoom::password, at_most(longest_password_bytes));
    field("bots", &CreateRoom::bots);
    field("listed", &CreateRoom::listed);
    field("solo", &CreateRoom::solo);
  }
};

/// Asks for a room by its code.
struct JoinRoom {
  std::string code{};  ///< In any case; spaces and dashes are ignored. Empty for the server's default room.
  std::string password{};

  /// Shortens each text to what the server will read.
  void cut_to_fit();
  static void fields(auto& field) {
    field("code", &JoinRoom::code, at_most(longest_sent_code_bytes));
    field("password", &JoinRoom::password, at_most(longest_password_bytes));
  }
};

/// Whether everyone plays on the same side, and so against the game.
constexpr bool is_one_team(int seats, int team_size) { return team_size > 1 && seats <= team_size; }

/// A rule set that rooms may be created with.
struct ModeInfo {
  std::string name;
  std::string title;
  int players = 1;  ///< The rule set's own, as is the team size.
  int team_size = 1;
  bool split_screen = false;  ///< As in `ViewSettings`.

  bool cooperative() const { return is_one_team(players, team_size); }

  bool operator==(const ModeInfo&) const = default;
  static void fields(auto& field) {
    field("name", &ModeInfo::name, at_most(longest_mode_name_bytes));
    field("title", &ModeInfo::title, at_most(longest_title_bytes));
    field("players", &ModeInfo::players, {1, most_players});
    field("team_size", &ModeInfo::team_size, {1, 8});
    field("split_screen", &ModeInfo::split_screen);
  }
};

/// A room goes round these in turn.
enum class RoomPhase : std::uint8_t { lobby, playing, result };
constexpr auto names_of(RoomPhase /*tag*/) { return names("lobby", "playing", "result"); }

/// What stays the same about a room.
struct RoomInfo {
  std::string code;
  std::string name;
  std::string title;  ///< Of its game.
  int seats = 1;
  int team_size = 1;
  bool bots = true;
  bool locked = false;  ///< It has a password.
  bool listed = true;
  bool split_screen = false;  ///< As in `ViewSettings`.
  bool solo = false;          ///< As in `CreateRoom`.

  bool cooperative() const { return is_one_team(seats, team_size); }
  /// The last may be short of seats.
  int teams() const { return (seats + team_size - 1) / team_size; }
  int seats_of(Team team) const { return std::clamp(seats - team * team_size, 0, team_size); }

  bool operator==(const RoomInfo&) const = default;
  static void fields(auto& field) {
    field("code", &RoomInfo::code, at_most(room_code_letters));
    field("name", &RoomInfo::name, at_most(longest_room_name_bytes));
    field("title", &RoomInfo::title, at_most(longest_title_bytes));
    field("seats", &RoomInfo::seats, {1, most_players});
    field("team_size", &RoomInfo::team_size, {1, 8});
    field("bots", &RoomInfo::bots);
    field("locked", &RoomInfo::locked);
    field("listed", &RoomInfo::listed);
    field("split_screen", &RoomInfo::split_screen);
    field("solo", &RoomInfo::solo);
  }
};

/// A room as those outside it see it.
struct ListedRoom {
  RoomInfo info;
  RoomPhase phase = RoomPhase::lobby;
  int people = 0;

  static void fields(auto& field) {
    field("info", &ListedRoom::info);
    field("phase", &ListedRoom::phase);
    field("people", &ListedRoom::people, {0, max_room_people});
  }
};

/// What a server has on offer.
struct RoomList {
  std::vector<ListedRoom> rooms;  ///< Oldest first, so the default room leads.
  std::vector<ModeInfo> modes;    ///< Empty if this server lets nobody create rooms.

  static void fields(auto& field) {
    field("rooms", &RoomList::rooms, at_most(max_listed_rooms));
    field("modes", &RoomList::modes, at_most(max_listed_modes));
  }
};

/// What a client might do about a `Refusal` depends on this.
enum class RefusalKind : std::uint8_t { other, no_such_room, password, ticket, too_fast };
constexpr auto names_of(RefusalKind /*tag*/) {
  return names("other", "no_such_room", "password", "ticket", "too_fast");
}

/// Why a browsing client was not let into a room. It may try again.
struct Refusal {
  RefusalKind kind = RefusalKind::other;
  std::string reason;  ///< In words for the player.

  static constexpr std::size_t longest_reason_bytes = 512;
  static void fields(auto& field) {
    field("kind", &Refusal::kind);
    field("reason", &Refusal::reason, at_most(longest_reason_bytes));
  }
};

/// One person in a room.
struct Member {
  std::string name;
  std::optional<Team> team{};  ///< For the next match. None to spectate, by choice or for want of a seat.
  Physique body = Physique::medium;
  bool ready = false;
  bool away = false;     ///< Their link has dropped, and their place is being kept.
  bool loading = false;  ///< The room's new level.
  bool owner = false;    ///< May kick. A created room's is whoever has been there longest.

  bool operator==(const Member&) const = default;
  static void fields(auto& field) {
    field("name", &Member::name, at_most(longest_name_bytes));
    field("team", &Member::team, {0, most_players - 1});
    field("body", &Member::body);
    field("ready", &Member::ready);
    field("away", &Member::away);
    field("loading", &Member::loading);
    field("owner", &Member::owner);
  }
};

/// A room as those in it see it.
struct RoomStatus {
  RoomPhase phase = RoomPhase::lobby;
  std::vector<Member> people;  ///< In order of arrival.
  int seconds_left = 0;        ///< Of the lobby or the result, rounded up. 0 while `waiting`.
  bool waiting = false;        ///< The lobby's countdown has not begun: too few people are ready.
  RoomInfo info{};
  int first_own = 0;       ///< Where this client's people start in `people`. They are side by side.
  bool drawing = false;    ///< The lobby waits while the server makes the next match's level.
  bool may_pause = false;  ///< And restart: it is a solo room, and no other client has a place in it.
  bool paused = false;     ///< The server has stopped the match.

  bool operator==(const RoomStatus&) const = default;
  static void fields(auto& field) {
    field("phase", &RoomStatus::phase);
    field("people", &RoomStatus::people, at_most(max_room_people));
    field("seconds_left", &RoomStatus::seconds_left, {0, 1 << 20});
    field("waiting", &RoomStatus::waiting);
    field("info", &RoomStatus::info);
    field("first_own", &RoomStatus::first_own, {0, max_room_people - 1});
    field("drawing", &RoomStatus::drawing);
    field("may_pause", &RoomStatus::may_pause);
    field("paused", &RoomStatus::paused);
  }
};

/// Whom a line is for.
enum class ChatScope : std::uint8_t { all, team };
constexpr auto names_of(ChatScope /*tag*/) { return names("all", "team"); }

/// Something said in a room.
struct ChatLine {
  std::string from;  ///< Empty for a notice from the server, such as that someone has joined.
  ChatScope scope = ChatScope::all;
  std::string text;

  bool operator==(const ChatLine&) const = default;
  static void fields(auto& field) {
    field("from", &ChatLine::from, at_most(longest_name_bytes));
    field("scope", &ChatLine::scope);
    field("text", &ChatLine::text, at_most(longest_chat_bytes));
  }
};

/// What a mark on the map points out.
enum class PingKind : std::uint8_t { place, enemy, loot };
constexpr auto names_of(PingKind /*tag*/) { return names("place", "enemy", "loot"); }

/// A mark on the map, from oneself or a teammate.
struct MapPing {
  ActorId by;
  PingKind kind = PingKind::place;
  Vec3 position{0};

  static void fields(auto& field) {
    field("by", &MapPing::by);
    field("kind", &MapPing::kind);
    field("position", &MapPing::position, position_limits);
  }
};

}  // namespace shackle
