#pragma once

#include <ctime>
#include <filesystem>

#include "shackle/server/overview.hpp"

namespace shackle {

/// The results of matches, as a file of JSON Lines that is only ever added to.
class ResultLog {
 public:
  static constexpr int format_version = 1;
  static constexpr std::size_t most_recalled_bytes = std::size_t{1} << 20;

  explicit ResultLog(std::filesystem::path path) : path_(std::move(path)) {}

  /// The system has the line when this returns, so it outlasts the process. A line that was cut short, as by
  /// a full disk, does not spoil the next.
  Status add(const MatchResult& result, std::time_t ended) const;
  /// The last whole lines, oldest first, from the end of the file alone.
  std::vector<std::string> latest(std::size_t count) const;

 private:
  std::filesystem::path path_;
};

}  // namespace shackle
