#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace shackle {

/// What was odd in a map: each kind once, with how often it came up and the line of the first.
class MapWarnings {
 public:
  /// Further kinds are counted together.
  static constexpr std::size_t most_kinds = 64;

  explicit MapWarnings(std::string source) : source_(std::move(source)) {}

  void add(int line, std::string what) {
    auto known = std::ranges::find(kinds_, what, &Kind::what);
    if (known == kinds_.end() && kinds_.size() >= most_kinds) {
      what = "further oddities";
      known = kinds_.begin() + most_kinds;
    }
    if (known == kinds_.end()) return kinds_.push_back({std::move(what), line});
    ++known->count;
  }

  void add_to(std::vector<std::string>& lines) const {
    for (const Kind& kind : kinds_)
      lines.push_back(
          fmt::format("{}:{}: warning: {} ({} in all)", source_, kind.first_line, kind.what, kind.count));
  }

 private:
  struct Kind {
    std::string what;
    int first_line = 0;
    int count = 1;
  };

  std::string source_;
  std::vector<Kind> kinds_;
};

}  // namespace shackle
