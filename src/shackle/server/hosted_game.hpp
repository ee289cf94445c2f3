#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/result.hpp"

namespace shackle {

struct Game;

/// A game with the `Welcome` that describes it, which takes too long to encode between ticks.
struct HostedGame {
  explicit HostedGame(std::shared_ptr<const Game> loaded);

  std::shared_ptr<const Game> game;
  Bytes welcome;
};

/// The error is in words for the players who are waiting.
using LoadedGame = Result<std::shared_ptr<const HostedGame>>;
/// Gives nothing until the game has loaded, and never blocks. To destroy it is to stop caring.
using PendingGame = std::function<std::optional<LoadedGame>()>;

}  // namespace shackle
