#pragma once

#include <filesystem>

#include "shackle/shell/settings.hpp"
#include "shackle/tables/node.hpp"

namespace shackle::shell {

/// The settings on disk. It never costs the player what they had: keys that it does not know are written
/// back, a damaged file is kept under another name, and one from a newer version is read but left alone.
class SettingsFile {
 public:
  /// Goes up when a key changes its meaning. Adding a key needs no new version.
  static constexpr int version = 1;

  /// Reads what it can. `defaults` stand for the rest.
  SettingsFile(std::filesystem::path path, Settings defaults);

  /// As last read or saved.
  const Settings& settings() const { return settings_; }
  /// What the player should be told about the reading. Empty if all went well.
  const std::string& notice() const { return notice_; }

  /// Does nothing if nothing changed, or if the file must be left alone.
  Status save(const Settings& settings);

 private:
  void set_aside(const std::string& mistakes);
  Status write();

  std::filesystem::path path_;
  Settings settings_;
  Node document_;
  std::string notice_;
  bool writable_ = true;
};

}  // namespace shackle::shell
