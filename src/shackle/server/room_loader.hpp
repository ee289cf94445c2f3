#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shackle/replication/room_messages.hpp"

namespace shackle {

struct Game;

/// A game with the `Welcome` that describes it, which takes too long to encode between ticks.
struct HostedGame {
  explicit HostedGame(std::shared_ptr<const Game> loaded);

  std::shared_ptr<const Game> game;
  Bytes welcome;
};

/// The error is in words for the player who asked.
using LoadedGame = Result<std::shared_ptr<const HostedGame>>;
/// Gives nothing until the game has loaded, and never blocks. To destroy it is to stop caring.
using PendingGame = std::function<std::optional<LoadedGame>()>;

/// Where the games of created rooms come from.
class RoomLoader {
 public:
  virtual ~RoomLoader() = default;

  virtual const std::vector<ModeInfo>& modes() const = 0;
  /// The choice names one of `modes`. Must return at once.
  virtual PendingGame load(const GameChoice& choice) = 0;
};

using LoadGame = std::function<Result<std::shared_ptr<const Game>>(const GameChoice&)>;

/// Calls `load` on a thread of its own, one game at a time. Games in use are shared by whoever makes the same
/// choice, and equal baked levels by all games, `resident` among them.
std::shared_ptr<RoomLoader> make_background_loader(std::vector<ModeInfo> modes, LoadGame load,
                                                   std::shared_ptr<const Game> resident = nullptr);

}  // namespace shackle
