#pragma once

#include <map>

#include "shackle/replay/library.hpp"
#include "shackle/shell/menu_pages.hpp"

namespace shackle::shell {

/// The menu's list of the replays in a folder.
class ReplayPage {
 public:
  /// Looks in the folder afresh.
  void list(const std::filesystem::path& folder);
  /// Offers `watch` and `back`.
  Choice draw(ui::Context& context, bool& record, float openness);
  const std::filesystem::path& chosen() const { return chosen_; }

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> files_;
  std::map<std::filesystem::path, Result<replay::Outline>> outlines_;  ///< Each read when it is first shown.
  std::size_t page_ = 0;
  std::filesystem::path chosen_;
};

}  // namespace shackle::shell
