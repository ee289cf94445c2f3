#pragma once

#include <filesystem>
#include <map>

#include "apps/web/page.hpp"

namespace shackle::web {

/// A folder of small text files that outlives the page. Files here are only in memory, so it keeps a copy in
/// the browser's storage: that writes at once, where IndexedDB could lose a change to a reload.
class StoredFolder {
 public:
  /// Fills the folder with what was stored. `label` keeps it apart from others in the same store.
  StoredFolder(std::filesystem::path folder, page::Store store, std::string label);

  /// Stores the files that have changed, and no others, which another tab may have changed.
  void save();

 private:
  std::filesystem::path folder_;
  page::Store store_;
  std::string prefix_;
  std::map<std::string, std::string> saved_;  ///< By file name.
};

}  // namespace shackle::web
