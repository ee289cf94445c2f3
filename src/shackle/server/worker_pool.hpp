#pragma once

#include <memory>

#include "shackle/core/workers.hpp"

namespace shackle {

inline constexpr int most_threads = 64;

/// Workers on that many threads, of which the caller's is one. Jobs may not call `each` themselves.
std::unique_ptr<Workers> make_workers(int threads);

}  // namespace shackle
