#pragma once

// Small matches of each game, and what passes between their ends.

#include <filesystem>

#include "shackle/net/memory_network.hpp"
#include "shackle/server/match_host.hpp"
#include "shackle/server/roster.hpp"

namespace shackle::fuzz {

/// Loaded on first use.
const std::vector<std::shared_ptr<const Game>>& small_games();
/// By any byte.
inline const std::shared_ptr<const Game>& small_game(std::uint8_t number) {
  return small_games()[number % small_games().size()];
}

/// A match with one person among its bots, and no room around it.
class SmallMatch {
 public:
  explicit SmallMatch(const std::shared_ptr<const Game>& game);

  MatchHost& host() { return *host_; }
  void take_commands(ByteSpan datagram) { host_->take_datagram(roster_.guests().front(), datagram, tally_); }
  /// Returns what the person was sent.
  std::vector<Packet> step();

 private:
  MemoryNetwork network_;
  std::unique_ptr<Link> link_ = network_.connect();
  Roster roster_;
  std::optional<MatchHost> host_;
  Tally tally_;
};

/// A second or so of a `SmallMatch`, with a real client whose player runs about and presses everything.
struct Transcript {
  Bytes to_server;  ///< Scripts of packets, from the start of the match.
  Bytes to_client;
};
Transcript transcribe(const std::shared_ptr<const Game>& game,
                      const std::optional<std::filesystem::path>& replay_folder = {});

/// What that player does on a frame.
Command busy_command(int frame);

}  // namespace shackle::fuzz
