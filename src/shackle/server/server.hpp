#pragma once

#include <memory>
#include <string>

#include "shackle/core/result.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/core/workers.hpp"
#include "shackle/net/link.hpp"
#include "shackle/net/quota.hpp"
#include "shackle/server/hosting.hpp"
#include "shackle/server/room_settings.hpp"

namespace shackle {

struct Game;
class Match;
class Reception;
class Room;
class RoomDirectory;

/// Greets whoever connects, and runs the rooms that they play in. It has no clock: the dedicated server and
/// solo play each call it from their own loop. Its other threads work only within `advance`, but for the one
/// that makes new levels. A broken invariant or an exception in a room ends that room alone.
class Server {
 public:
  /// `game` and `settings` are the default room's, which never closes. A game that can `redraw` and was not
  /// drawn for `settings.seed` is drawn again before the first match.
  Server(std::shared_ptr<const Game> game, const RoomSettings& settings, std::unique_ptr<Listener> listener,
         ServerLog log = {}, Hosting hosting = {});
  ~Server();

  /// Takes in packets, runs the ticks that fall in this much time, and sends what they come to. To pause,
  /// stop calling. Returns how many ticks that was.
  int advance(double seconds);
  /// How much more time `advance` needs for the next tick.
  double seconds_to_next_tick() const { return (1 - ticks_due_) / ticks_per_second; }

  /// Runs the default room's match up to a tick at full speed, sending nothing on the way. Clients catch up
  /// within a few calls of `advance`. Does nothing in the lobby.
  void skip_to(Tick tick);

  /// Of the room with that code, or else of the default room. Null in the lobby, or if there is no such room.
  const Match* match(std::string_view code = {}) const;
  std::size_t room_count() const;

  std::vector<RoomOverview> overview() const;
  /// Clients that have said hello, in a room or not.
  std::size_t connections() const { return connections_.taken(); }
  /// Whether nobody is connected or expected back, so that it can be advanced seldom.
  bool idle() const;
  /// Whether anyone is connected who is in no room.
  bool has_visitors() const;
  /// Whether anyone is in a room, or expected back in one.
  bool keeps_any_place() const;

  // The host's orders. Each `reason` is shown to the players. Those that name a client or a room say whether
  // they found it.

  bool kick(ClientId client, const std::string& reason);
  /// Sends away whoever `why_banned` now names, and returns how many clients that was.
  std::size_t enforce_bans();
  /// Stops its chat, and that of whoever comes from its address meanwhile. 0 seconds lifts that.
  bool mute(ClientId client, double seconds);
  /// A line in the chat of one room, or of all.
  bool announce(const std::string& text, std::optional<std::string_view> code = {});
  /// The default room is only emptied.
  bool close_room(std::string_view code, const std::string& reason);
  /// Lets nobody new in, and starts no match. Each room is emptied when its match is over, or else in
  /// `seconds`. Calling it again can only bring that nearer.
  void drain(double seconds, const std::string& reason);
  bool draining() const { return draining_; }
  bool drained() const { return draining_ && !keeps_any_place(); }
  /// Tells every client why, and closes its link.
  void dismiss_everyone(const std::string& reason);

 private:
  void tick();
  void end_failed_rooms();
  void close(Room& room, const std::string& reason);

  Hosting hosting_;
  ServerLog log_;
  std::unique_ptr<Workers> workers_;
  Quota connections_;
  std::unique_ptr<Listener> listener_;
  std::unique_ptr<RoomDirectory> rooms_;
  std::unique_ptr<Reception> reception_;
  double now_seconds_ = 0;  ///< All that `advance` has been given.
  double ticks_due_ = 0;
  bool draining_ = false;
  std::vector<Room*> playing_;
};

}  // namespace shackle
