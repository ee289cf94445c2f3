#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/fields.hpp"

namespace shackle::hud {

/// The first-time hints that a player is done with. Names that this version does not know are kept.
struct SeenHints {
  /// Bounds both the list and each name. Past it, the oldest is forgotten.
  static constexpr std::size_t most = 255;

  std::vector<std::string> names;

  bool has(std::string_view name) const { return std::ranges::find(names, name) != names.end(); }
  void add(std::string_view name) {
    if (has(name)) return;
    if (names.size() >= most) names.erase(names.begin());
    names.emplace_back(name);
  }

  bool operator==(const SeenHints&) const = default;
  static void fields(auto& field) { field("seen", &SeenHints::names, at_most(most)); }
};

}  // namespace shackle::hud
