#pragma once

#include <vector>

#include "shackle/replication/rooms.hpp"
#include "shackle/server/hosted_game.hpp"

namespace shackle {

/// Where the games of created rooms come from.
class RoomLoader {
 public:
  virtual ~RoomLoader() = default;

  virtual const std::vector<ModeInfo>& modes() const = 0;
  /// The choice names one of `modes`, and the seed is that of the room's first match. Must return at once.
  virtual PendingGame load(const GameChoice& choice, std::uint64_t seed) = 0;
};

/// Makes the game that a room's creator has asked for.
using LoadGame = std::function<Result<std::shared_ptr<const Game>>(const GameChoice&, std::uint64_t seed)>;

/// Calls `load` on a thread of its own, one game at a time. Games in use are shared by whoever makes the same
/// choice, and equal baked levels by all games, `resident` among them. A game that can `redraw` is never
/// shared.
std::shared_ptr<RoomLoader> make_background_loader(std::vector<ModeInfo> modes, LoadGame load,
                                                   std::shared_ptr<const Game> resident = nullptr);

}  // namespace shackle
