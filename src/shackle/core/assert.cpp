#include "shackle/core/assert.hpp"

#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

namespace shackle {

void assertion_failed(const char* condition, const char* file, int line) {
  fmt::print(stderr, "{}:{}: broken invariant: {}\n", file, line, condition);
  std::abort();
}

}  // namespace shackle
