#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <vector>

#include "shackle/replication/room_messages.hpp"

namespace shackle::shell {

/// A place in a room that the player may go back to.
struct KeptPlace {
  std::string address;
  std::string room_name;
  Ticket ticket;
  std::size_t people = 1;  ///< At one screen.

  bool operator==(const KeptPlace&) const = default;
};

/// Keeps the player's place on disk, for a game that is started again after a crash. The file's time of last
/// change says when the game was last in the room: renewing that never waits for the disk, as writing would.
/// Games that run side by side each take a file of their own, named after the first.
class TicketFile {
 public:
  static constexpr float renewal_seconds = 5;
  /// A server starts its count only once it has noticed the silence, which takes about this long.
  static constexpr float grace_seconds = 20;
  /// A game beyond these keeps no ticket on disk, and says so.
  static constexpr int most_games = 8;

  explicit TicketFile(std::filesystem::path path) : first_path_(path), path_(std::move(path)) {}

  /// What an earlier run left, unless it is too old or is damaged, or that run is still going.
  std::optional<KeptPlace> find() const;
  /// Call on each frame in a room. A failure is reported once for each place.
  Status keep(const KeptPlace& place, float seconds);
  /// Removes whichever file holds this ticket.
  void forget(const Ticket& ticket);

 private:
  std::vector<std::filesystem::path> paths() const;
  /// Whether no other running game has it.
  bool is_free(const std::filesystem::path& path) const;
  std::optional<std::filesystem::path> path_for(const Ticket& ticket) const;

  std::filesystem::path first_path_;
  std::filesystem::path path_;  ///< The one that this game last wrote.
  std::optional<KeptPlace> kept_;
  /// Holds a lock on the file, which the system takes back however the game ends.
  std::shared_ptr<std::FILE> claim_;
  float since_renewal_seconds_ = 0;
};

}  // namespace shackle::shell
