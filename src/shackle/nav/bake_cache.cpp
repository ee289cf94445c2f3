#include "shackle/nav/bake_cache.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "shackle/core/hash.hpp"
#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view entry_extension = ".bake";

// Covers the key too, so that an entry under another's name is a miss.
std::string checksum_line(std::uint64_t key, std::string_view contents) {
  Hasher hasher;
  hasher.add(key);
  hasher.add_text(contents);
  return fmt::format("shackle bake {:016x}\n", hasher.value());
}

}  // namespace

fs::path BakeCache::file_of(std::uint64_t key) const {
  return folder_ / fmt::format("{:016x}{}", key, entry_extension);
}

std::optional<Bytes> BakeCache::find(std::uint64_t key) const {
  if (folder_.empty()) return std::nullopt;
  const auto file = read_file(file_of(key), largest_entry_bytes);
  if (!file) return std::nullopt;
  const std::string_view text = *file;
  const std::size_t start = text.find('\n') + 1;
  if (text.substr(0, start) != checksum_line(key, text.substr(start))) return std::nullopt;
  std::error_code ignored;
  fs::last_write_time(file_of(key), fs::file_time_type::clock::now(), ignored);
  return Bytes(text.begin() + start, text.end());
}

void BakeCache::store(std::uint64_t key, ByteSpan contents) const {
  if (folder_.empty()) return;
  const std::string text(contents.begin(), contents.end());
  if (write_file_atomically(file_of(key), checksum_line(key, text) + text)) prune();
}

void BakeCache::prune() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  std::error_code listing;
  std::error_code ignored;
  for (fs::directory_iterator entry{folder_, listing}; !listing && entry != fs::end(entry);
       entry.increment(listing)) {
    if (entry->path().extension() == entry_extension)
      entries.emplace_back(entry->last_write_time(ignored), entry->path());
  }
  std::ranges::sort(entries, std::greater{});
  for (std::size_t index = most_entries; index < entries.size(); ++index)
    fs::remove(entries[index].second, ignored);
}

}  // namespace shackle
