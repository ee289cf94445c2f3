#include "apps/web/stored_folder.hpp"

#include "shackle/tables/files.hpp"

namespace shackle::web {

StoredFolder::StoredFolder(std::filesystem::path folder, page::Store store, std::string label)
    : folder_(std::move(folder)), store_(store), prefix_("shackle/" + std::move(label) + "/") {
  for (auto& [key, text] : page::stored(store_)) {
    if (!key.starts_with(prefix_)) continue;
    const std::string name = key.substr(prefix_.size());
    if (const Status written = write_file_atomically(folder_ / name, text); !written) {
      page::warn(written.error().message);
    } else {
      saved_[name] = std::move(text);
    }
  }
}

void StoredFolder::save() {
  std::map<std::string, std::string> present;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator{folder_, missing}) {
    if (Result<std::string> text = read_file(entry.path(), largest_toml_bytes))
      present[entry.path().filename().string()] = *std::move(text);
  }
  for (const auto& [name, text] : present) {
    const auto before = saved_.find(name);
    if (before == saved_.end() || before->second != text) page::store(store_, prefix_ + name, text);
  }
  for (const auto& [name, text] : saved_) {
    if (!present.contains(name)) page::store(store_, prefix_ + name, std::nullopt);
  }
  saved_ = std::move(present);
}

}  // namespace shackle::web
