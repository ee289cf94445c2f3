#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "shackle/core/progress.hpp"

namespace shackle {

/// Calls `work(index)` once for each index below `count`, on all cores and in no set order, and waits.
void each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work,
                      const Progress& progress = {}, std::string_view doing = {});

}  // namespace shackle
