#pragma once

#include <memory>
#include <string>

#include "shackle/core/laps.hpp"
#include "shackle/core/result.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/core/workers.hpp"
#include "shackle/net/link.hpp"
#include "shackle/server/match_watcher.hpp"
#include "shackle/server/room_loader.hpp"
#include "shackle/server/room_settings.hpp"

namespace shackle {

struct Game;
class Match;
class Reception;
class Room;
class RoomDirectory;

/// What concerns all of a server's rooms.
struct Hosting {
  std::shared_ptr<RoomLoader> loader{};  ///< Lets clients create rooms of their own. May be null.
  std::size_t max_rooms = 16;            ///< The default room, and those still loading, included.
  WatchMatch watch{};                    ///< For the matches of every room. May be empty.
  /// For rooms' steps, the fog and snapshots. Nothing that is sent or played depends on it. With more than
  /// one, the log may be called from any.
  int threads = 1;
  Laps laps{};  ///< Of the ticks of a server that has one room.
  /// Each link holds its own copy of a level until that is delivered. With this much on its way, or half of
  /// it to one address, the next joiner waits its turn.
  std::size_t most_bytes_of_levels = std::size_t{16} << 20;
};

/// Greets whoever connects, and runs the rooms that they play in. It has no clock: the dedicated server and
/// solo play each call it from their own loop. Its other threads work only within `advance`, but for the one
/// that makes new levels.
class Server {
 public:
  /// `game` and `settings` are the default room's, which never closes. A game that can `redraw` and was not
  /// drawn for `settings.seed` is drawn again before the first match.
  Server(std::shared_ptr<const Game> game, const RoomSettings& settings, std::unique_ptr<Listener> listener,
         Log log = {}, Hosting hosting = {});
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

  /// Tells every client why, and closes its link.
  void dismiss_everyone(const std::string& reason);

 private:
  void tick();

  std::unique_ptr<Workers> workers_;
  Laps laps_;
  std::unique_ptr<Listener> listener_;
  std::unique_ptr<RoomDirectory> rooms_;
  std::unique_ptr<Reception> reception_;
  double now_seconds_ = 0;  ///< All that `advance` has been given.
  double ticks_due_ = 0;
  std::vector<Room*> playing_;
};

}  // namespace shackle
