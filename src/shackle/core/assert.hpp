#pragma once

namespace shackle {

/// Prints the broken invariant and aborts, unless it is in `contained` work.
[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace shackle

/// For invariants, in every build type. Bad outside data returns an `Error` instead.
#define SHACKLE_ASSERT(condition) \
  ((condition) ? static_cast<void>(0) : ::shackle::assertion_failed(#condition, __FILE__, __LINE__))
