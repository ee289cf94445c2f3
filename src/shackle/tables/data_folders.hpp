#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "shackle/tables/node.hpp"

namespace shackle {

/// The game's `data/`, with a mod folder laid over it.
class DataFolders {
 public:
  /// Later folders lie over earlier ones.
  explicit DataFolders(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {}

  /// Finds the game's own data from where the running program is, whatever the working directory.
  static Result<DataFolders> locate(const std::optional<std::filesystem::path>& mod = std::nullopt);

  /// The names, without ".toml", of the files in a subfolder of any layer, in order.
  std::vector<std::string> list(std::string_view subfolder) const;
  /// `subfolder/name.toml` from every layer that has it, merged.
  Result<Node> load(std::string_view subfolder, std::string_view name) const;
  /// A table that holds every file of a subfolder under its name. Reads well as a `Catalogue`.
  Result<Node> load_all(std::string_view subfolder) const;

  const std::vector<std::filesystem::path>& folders() const { return folders_; }

 private:
  std::vector<std::filesystem::path> folders_;
};

}  // namespace shackle
