#include "shackle/tables/data_folders.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/core/complaints.hpp"
#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

namespace fs = std::filesystem;

// A build links `share/shackle` to the checkout's data, so that it has the shape of an install.
std::optional<fs::path> data_near_program() {
  std::error_code error;
  fs::path folder = fs::read_symlink("/proc/self/exe", error);
  while (folder.has_relative_path()) {
    folder = folder.parent_path();
    if (const fs::path data = folder / "share/shackle"; fs::is_directory(data / "rules", error)) {
      return fs::canonical(data, error);
    }
  }
  return std::nullopt;
}

}  // namespace

Result<DataFolders> DataFolders::locate(const std::optional<fs::path>& mod) {
  const auto data = data_near_program();
  if (!data) return Error{"cannot find the game's data: expected share/shackle beside the program's folder"};
  if (!mod) return DataFolders{{*data}};
  std::error_code error;
  if (!fs::is_directory(*mod, error)) return Error{fmt::format("{}: no such folder", mod->string())};
  return DataFolders{{*data, *mod}};
}

std::vector<std::string> DataFolders::list(std::string_view subfolder) const {
  std::vector<std::string> found;
  for (const fs::path& folder : folders_) {
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{folder / subfolder, missing}) {
      // Editors' lock files and macOS's "._" companions start with a dot.
      const std::string name = entry.path().stem().string();
      if (entry.path().extension() == ".toml" && !name.starts_with('.')) found.push_back(name);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

Result<Node> DataFolders::load(std::string_view subfolder, std::string_view name) const {
  const std::vector<std::string> known = list(subfolder);
  if (std::ranges::find(known, name) == known.end()) {
    return Error{
        fmt::format("{}: {}", (folders_.back() / subfolder).string(), unknown_word("file", name, known))};
  }
  Node merged;
  for (const fs::path& folder : folders_) {
    const fs::path path = folder / subfolder / fmt::format("{}.toml", name);
    if (std::error_code error; !fs::exists(path, error)) continue;
    const auto layer = read_toml_file(path);
    if (!layer) return layer.error();
    merged.overlay(*layer);
  }
  return merged;
}

Result<Node> DataFolders::load_all(std::string_view subfolder) const {
  Node all;
  all.source = std::make_shared<const std::string>((folders_.front() / subfolder).string());
  for (const std::string& name : list(subfolder)) {
    const auto file = load(subfolder, name);
    if (!file) return file.error();
    all.child(name).overlay(*file);
  }
  return all;
}

}  // namespace shackle
