#pragma once

#include <functional>
#include <memory>
#include <span>

#include "shackle/net/link.hpp"
#include "shackle/replication/protocol.hpp"

namespace shackle {

class ClientMatch;

enum class ClientPhase : std::uint8_t {
  connecting,  ///< Or receiving the level.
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
  int snapshots_lost = 0;  ///< Or overtaken, and so of no use.
  Traffic traffic{};       ///< Of the whole connection.
};

/// One connection to a server, with up to four seats. It has no thread and no clock, and draws nothing.
class Client {
 public:
  /// Names are cut to `longest_name_bytes` by the server.
  Client(std::unique_ptr<Link> link, Hello hello, RulesFactory make_rules);
  ~Client();

  /// Call once a frame with the time since the last, and with what each seat's player is doing now. A request
  /// is carried out once for each call that holds it, and a press counts even if no tick falls in its frame.
  /// A seat with no command stands still. To pause, stop calling. With a server in the same loop, advance the
  /// client first: its commands are then never late.
  void advance(double seconds, std::span<const Command> commands = {});

  ClientPhase phase() const;
  /// In words for the player. Empty until the phase is `closed`.
  const std::string& why_closed() const { return why_closed_; }

  /// The game's name, tables and level; null while connecting. It stays put for as long as the client lives.
  /// The server counts the client in from the `advance` after the one that set it, so load the level then.
  const Welcome* welcome() const { return welcome_.get(); }
  const RoomStatus& room() const { return room_; }

  /// Null unless a match is on show. Good until the next `advance`.
  const WorldView* view(std::size_t seat = 0) const;
  /// Goes up with each match: when it does, drop whatever was kept about the last one.
  int matches_joined() const { return matches_joined_; }
  /// Moves a dead or spectating seat's camera on: among living teammates if there are any, else everyone.
  void watch_next(std::size_t seat = 0, bool backwards = false);

  ClientStats stats() const;

 private:
  void receive();
  Status take(Farewell& farewell);
  Status take(Welcome& welcome);
  Status take(RoomStatus& room);
  Status take(MatchStart& start);
  Status take(News& news);
  void close(std::string reason);

  std::unique_ptr<Link> link_;  ///< Null once closed.
  Hello hello_;
  RulesFactory make_rules_;
  std::string why_closed_;
  std::unique_ptr<Welcome> welcome_;
  std::unique_ptr<LevelCollision> collision_;
  bool ready_ = false;
  RoomStatus room_;
  std::unique_ptr<ClientMatch> match_;
  int matches_joined_ = 0;
  std::size_t bytes_received_ = 0;
};

}  // namespace shackle
