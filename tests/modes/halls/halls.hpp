#pragma once

#include <fmt/format.h>

#include "shackle/modes/factory/layout/architect.hpp"
#include "support/results.hpp"

namespace shackle::factory {

inline RuleSet factory_with(const std::vector<std::string>& settings = {}) {
  return test::must(RuleSet::load(test::must(DataFolders::locate()), "factory", settings));
}

inline std::string text_of(Vec3 point) { return fmt::format("[{:.1f}, {:.1f}]", point.x, point.z); }

}  // namespace shackle::factory
