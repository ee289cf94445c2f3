#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shackle/core/result.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/net/link.hpp"
#include "shackle/server/room_settings.hpp"

namespace shackle {

struct Game;
class Match;
class Room;

/// Greets whoever connects, and seats them in its room. It has no thread and no clock: the dedicated server
/// and solo play each call it from their own loop.
class Server {
 public:
  Server(std::shared_ptr<const Game> game, const RoomSettings& settings, std::unique_ptr<Listener> listener,
         Log log = {});
  ~Server();

  /// Takes in packets, runs the ticks that fall in this much time, and sends what they come to. To pause,
  /// stop calling.
  void advance(double seconds);

  /// Runs the present match up to a tick at full speed, sending nothing on the way. Clients catch up within
  /// a few calls of `advance`. Does nothing in the lobby.
  void skip_to(Tick tick);

  /// Null in the lobby.
  const Match* match() const;

  /// Tells every client why, and closes its link.
  void dismiss_everyone(const std::string& reason);

 private:
  /// A link that has not yet said hello, or is still loading the level.
  struct Newcomer;

  /// Hands its link to the room once it is ready. The error is why it cannot join.
  Status greet(Newcomer& newcomer);

  std::unique_ptr<Listener> listener_;
  Log log_;
  Bytes welcome_;
  std::vector<Newcomer> newcomers_;
  std::unique_ptr<Room> room_;
  double ticks_due_ = 0;
};

}  // namespace shackle
