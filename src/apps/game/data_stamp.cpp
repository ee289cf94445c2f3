#include "apps/game/data_stamp.hpp"

#include "shackle/core/hash.hpp"

namespace shackle {
namespace {

namespace fs = std::filesystem;

std::uint64_t stamp_of_file(const fs::path& file) {
  std::error_code gone;
  Hasher hasher;
  hasher.add_value(file.string());
  hasher.add(static_cast<std::uint64_t>(fs::last_write_time(file, gone).time_since_epoch().count()));
  hasher.add(fs::file_size(file, gone));
  return hasher.value();
}

/// A sum, so that the order of the entries plays no part. Editors' swap files and backups are passed over.
std::uint64_t stamp_of_folder(const fs::path& folder) {
  std::uint64_t sum = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != fs::end(entry);
       entry.increment(error)) {
    const fs::path& file = entry->path();
    if (file.filename() == "autosave") entry.disable_recursion_pending();
    const bool is_data = file.extension() == ".toml" || file.extension() == ".map";
    if (is_data && !file.filename().string().starts_with('.')) sum += stamp_of_file(file);
  }
  return sum;
}

}  // namespace

DataStamp DataStamp::of(const MatchFlags& flags) {
  DataStamp stamp{.level = flags.map ? stamp_of_file(*flags.map) : 0};
  const Result<DataFolders> data = DataFolders::locate(flags.data);
  if (!data) return stamp;
  for (const fs::path& folder : data->folders()) {
    stamp.tables += stamp_of_folder(folder / "tables") + stamp_of_folder(folder / "rules");
    stamp.level += stamp_of_folder(folder / "prefabs") + stamp_of_folder(folder / "maps");
  }
  return stamp;
}

}  // namespace shackle
