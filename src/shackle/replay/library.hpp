#pragma once

#include "shackle/replay/chunks.hpp"

namespace shackle::replay {

/// The replays in a folder, newest first. A folder that does not exist has none.
std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder);

struct Outline {
  Summary summary;
  Tick length = 0;
  bool cut_short = false;
  std::uintmax_t bytes = 0;
};

/// Quick: it reads neither the level nor the frames.
Result<Outline> outline_of(const std::filesystem::path& path);

}  // namespace shackle::replay
