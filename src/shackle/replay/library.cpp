#include "shackle/replay/library.hpp"

namespace shackle::replay {

std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code failure;
  for (fs::directory_iterator entry{folder, failure}, end; !failure && entry != end;
       entry.increment(failure)) {
    std::error_code ignored;
    if (entry->path().extension() == file_extension)
      found.emplace_back(entry->last_write_time(ignored), entry->path());
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> paths;
  paths.reserve(found.size());
  for (auto& [time, path] : found) paths.push_back(std::move(path));
  return paths;
}

Result<Outline> outline_of(const std::filesystem::path& path) {
  const Result<std::vector<Chunk>> chunks = read_chunks(path, Reading::outline);
  if (!chunks) return chunks.error();
  Result<Summary> summary = summary_in(*chunks);
  if (!summary) return summary.error();
  std::error_code ignored;
  return Outline{*std::move(summary), std::ranges::max_element(*chunks, {}, &Chunk::last_tick)->last_tick,
                 chunks->back().kind != ChunkKind::end, std::filesystem::file_size(path, ignored)};
}

}  // namespace shackle::replay
