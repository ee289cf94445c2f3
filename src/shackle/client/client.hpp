#pragma once

#include <functional>
#include <memory>
#include <span>

#include "shackle/client/conversation.hpp"
#include "shackle/net/link.hpp"
#include "shackle/replication/greeting.hpp"

namespace shackle {

class ClientMatch;

/// Where a connection has got to.
enum class ClientPhase : std::uint8_t {
  connecting,  ///< Or entering a room: waiting for its game to load, or receiving its level.
  browsing,    ///< On the server, and in no room.
  lobby,
  playing,  ///< Or spectating.
  result,
  closed,  ///< For good: see `why_closed`.
};

/// Makes the shared rules of the game of that name, or null if this program does not have it.
using RulesFactory = std::function<std::unique_ptr<SharedRules>(std::string_view game)>;

/// Of the present match.
struct ClientStats {
  double ping_seconds = 0;
  int snapshots = 0;
  int bad_snapshots = 0;  ///< Refused as damaged.
  int corrections = 0;    ///< Snapshots that showed a seat's movement to have been mispredicted.
  int amendments = 0;     ///< Those that changed only something else about it, as a hit or a pick-up does.
  std::size_t bytes_received = 0;
  int snapshots_lost = 0;            ///< Or overtaken, and so of no use.
  float last_correction_metres = 0;  ///< How far the last snapshot moved a seat's character.
  Traffic traffic{};                 ///< Of the whole connection.
};

/// One connection to a server, with up to four seats. It has no thread and no clock, and draws nothing.
class Client {
 public:
  /// Names are cut to `longest_name_bytes` by the server.
  Client(std::unique_ptr<Link> link, Hello hello, RulesFactory make_rules);
  /// Leaves on purpose, which gives the seats up. To keep them, `hang_up` first.
  ~Client();

  /// Call once a frame with the time since the last, and with what each seat's player is doing now. A request
  /// is carried out once for each call that holds it, and a press counts even if no tick falls in its frame.
  /// A seat with no command stands still. With a server in the same loop, advance the client first: its
  /// commands are then never late. To pause both, call neither.
  void advance(double seconds, std::span<const Command> commands = {});

  // Solo rooms. These act only while the room `may_pause`.

  /// Whether the player wants the match stopped. Call it as often as you like: only changes are sent.
  void set_paused(bool paused) { wants_pause_ = paused; }
  /// Whether that wish is in force, which takes a match on show. It is ahead of the room's `paused` by a
  /// round trip, both ways, so that both ends stop and start at the same point of the match. Meanwhile
  /// `advance` keeps messages flowing, and the clock and the view stand still.
  bool paused() const { return wants_pause_ && room_.may_pause && view() != nullptr; }
  /// Ends the match and any pause. The phase is `lobby` until the next match, with a new seed, has started.
  void restart();

  ClientPhase phase() const;
  /// In words for the player. Empty until the phase is `closed`.
  const std::string& why_closed() const { return why_closed_; }

  /// The game's name, tables and level; null outside a room. It stays put until `leave_room` or the next
  /// level, even once closed. The server counts the level as loaded from the `advance` after the one that set
  /// it, so load it in between.
  const Welcome* welcome() const { return welcome_.get(); }
  /// Goes up with each `welcome`: on entering a room, and between the matches of a game whose level changes.
  /// When it does, drop whatever borrowed from the last one.
  int levels_received() const { return levels_received_; }
  /// For a server in the same process whose numbers have been changed in the middle of a match. The tables
  /// must have the same rows, seats and switches as before.
  void retune(const Tables& tables) { welcome_->tables = tables; }
  const RoomStatus& room() const { return room_; }

  // Rooms. `create_room` and `join_room` act only while browsing. The phase is then `connecting` until the
  // client is in the room, or is browsing again with a `refusal`.

  /// Asks for a fresh `room_list`, while browsing. One also comes unasked whenever browsing begins.
  void list_rooms();
  const RoomList& room_list() const { return room_list_; }
  void create_room(CreateRoom wish);
  void join_room(JoinRoom wish);
  /// Why the last attempt to enter a room failed. The next attempt clears it.
  const std::optional<Refusal>& refusal() const { return refusal_; }
  /// Gives the seats up, or stops entering a room, and browses. Drop whatever borrows from `welcome` first.
  void leave_room();

  /// Put it in a new client's `Hello` to take this one's place, up to `rejoin_seconds` after its link drops.
  /// It outlasts a lost link. None outside a room, and after the server has said farewell.
  const std::optional<Ticket>& ticket() const { return ticket_; }
  /// Closes the link as if it had dropped, so that the ticket stays good.
  void hang_up();

  // In a room; elsewhere these do nothing. Choices are for the next match, and show in `room`.

  /// No team is to spectate.
  void choose_team(std::optional<Team> team, std::size_t seat = 0);
  void choose_body(Physique body, std::size_t seat = 0);
  void set_ready(bool ready);
  /// Cut to `longest_chat_bytes`. The line comes back from the server, as everyone else's do.
  void say(std::string_view text, ChatScope scope = ChatScope::all, std::size_t seat = 0);
  /// For the seat's team, in a match.
  void ping(Vec3 position, PingKind kind = PingKind::place, std::size_t seat = 0);
  /// Hides a person's chat and pings from this screen, for as long as it stays in the room.
  void set_muted(const std::string& name, bool muted) { conversation_.set_muted(name, muted); }
  /// Acts only for the room's owner.
  void kick(const std::string& name);
  /// The room's chat and the team's pings.
  const Conversation& conversation() const { return conversation_; }

  /// Null unless a match is on show. Good until the next `advance`.
  const WorldView* view(std::size_t seat = 0) const;
  /// Goes up with each match: when it does, drop whatever was kept about the last one.
  int matches_joined() const { return matches_joined_; }
  /// Moves a dead or spectating seat's camera on: among living teammates if there are any, else everyone.
  void watch_next(std::size_t seat = 0, bool backwards = false);

  ClientStats stats() const;

 private:
  Setting setting() const { return {&welcome_->tables, &welcome_->level, collision_.get()}; }
  std::uint8_t local_seat(std::size_t seat) const;
  void send(const ClientMessage& message);
  /// Sends what only a room would listen to.
  void send_to_room(const ClientMessage& message);
  void enter(const ClientMessage& wish);
  void tell_pause();
  void receive();
  Status take_message(ServerMessage& message);
  Status take(Farewell& farewell);
  Status take(Welcome& welcome);
  Status take(RoomStatus& room);
  Status take(RoomChange& change);
  Status take(MatchStart& start);
  Status take(News& news);
  Status take(RoomList& list);
  Status take(Refusal& refusal);
  Status take(RoomLeft& left);
  Status take(Ticket& ticket);
  Status take(ChatLine& line);
  Status take(MapPing& ping);
  void close(std::string reason);

  std::unique_ptr<Link> link_;  ///< Null once closed.
  Hello hello_;
  RulesFactory make_rules_;
  std::string why_closed_;
  bool browsing_ = false;
  bool awaiting_first_list_ = false;  ///< The greeting named no room, so the list is its answer.
  int leaves_unanswered_ = 0;         ///< While there are any, what arrives is of a room that has been left.
  RoomList room_list_;
  std::optional<Refusal> refusal_;
  std::optional<Ticket> ticket_;
  Conversation conversation_;
  std::unique_ptr<Welcome> welcome_;
  std::unique_ptr<LevelCollision> collision_;
  bool ready_ = false;  ///< The server has been told that `welcome_` is loaded.
  int levels_received_ = 0;
  RoomStatus room_;
  bool wants_pause_ = false;
  bool pause_told_ = false;  ///< What the room has last been sent.
  std::unique_ptr<ClientMatch> match_;
  int matches_joined_ = 0;
  std::size_t bytes_received_ = 0;
};

}  // namespace shackle
