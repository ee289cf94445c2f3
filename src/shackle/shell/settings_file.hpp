#pragma once

#include "shackle/shell/settings.hpp"
#include "shackle/tables/saved_file.hpp"

namespace shackle::shell {

/// The settings on disk.
class SettingsFile : public SavedFile<Settings> {
 public:
  /// Goes up when a key changes its meaning. Adding a key needs no new version.
  static constexpr int version = 1;

  SettingsFile(std::filesystem::path path, const Settings& defaults)
      : SavedFile(std::move(path), version, defaults) {}

  const Settings& settings() const { return value(); }
};

}  // namespace shackle::shell
