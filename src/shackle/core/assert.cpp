#include "shackle/core/assert.hpp"

#include <fmt/format.h>

#include "shackle/core/contain.hpp"

namespace shackle {

void assertion_failed(const char* condition, const char* file, int line) {
  break_down(fmt::format("{}:{}: broken invariant: {}", file, line, condition));
}

}  // namespace shackle
