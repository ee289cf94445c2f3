#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "shackle/server/server_log.hpp"

namespace shackle {

/// How a room is run, whatever it plays.
struct RoomSettings {
  std::uint64_t seed = 0;  ///< Of the first match. Those of later ones follow from it.
  /// In place of the rule set's. Solo play has nobody to wait for, and leaves the result when it likes.
  std::optional<float> lobby_seconds{};
  std::optional<float> result_seconds{};

  std::string name{};      ///< If empty, the game's title.
  std::string password{};  ///< Empty for none.
  bool listed = true;
  bool bots = true;  ///< Without them, seats that no person takes are absent.
  /// The first countdown begins only when people are ready. Otherwise it begins when the first one arrives.
  bool waits_for_ready = false;
  bool solo = false;  ///< As in `CreateRoom`.
  /// Where each match is recorded. Rooms that clients create do as the default room does.
  std::optional<std::filesystem::path> replay_folder{};
  Log recording_log{};    ///< Is told where each file is, and if one fails, in place of the server's log.
  bool owned = false;     ///< Whoever has been in it longest may kick the others.
  std::string creator{};  ///< The household that asked for it, if that counts towards a limit.
};

}  // namespace shackle
