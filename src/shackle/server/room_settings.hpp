#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace shackle {

struct RoomSettings {
  std::uint64_t seed = 0;  ///< Of the first match. Those of later ones follow from it.
  /// In place of the rule set's. Solo play has nobody to wait for, and leaves the result when it likes.
  std::optional<float> lobby_seconds{};
  std::optional<float> result_seconds{};
};

/// Takes one line for whoever runs the server. May be empty.
using Log = std::function<void(std::string_view line)>;

}  // namespace shackle
