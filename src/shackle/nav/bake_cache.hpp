#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// Bakes on disk, one file for each key. It only ever saves time: whatever goes wrong is a miss.
class BakeCache {
 public:
  /// Storing one more removes the one that has gone unused for longest.
  static constexpr std::size_t most_entries = 8;
  static constexpr std::size_t largest_entry_bytes = std::size_t{256} << 20;

  /// An empty path keeps nothing.
  explicit BakeCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// None if the entry is missing or fails its checksum.
  std::optional<Bytes> find(std::uint64_t key) const;
  void store(std::uint64_t key, ByteSpan contents) const;

 private:
  std::filesystem::path file_of(std::uint64_t key) const;
  void prune() const;

  std::filesystem::path folder_;
};

}  // namespace shackle
