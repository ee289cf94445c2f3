#pragma once

// Counts a program's heap allocations by replacing `operator new`. Include it in one file of that program.

#include <cstdint>
#include <cstdlib>
#include <new>

namespace shackle::test {

/// Made by this thread so far.
inline thread_local std::uint64_t allocations = 0;

}  // namespace shackle::test

// NOLINTBEGIN(misc-definitions-in-headers,cppcoreguidelines-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  ++shackle::test::allocations;
  if (void* const memory = std::malloc(bytes > 0 ? bytes : 1)) return memory;
  throw std::bad_alloc{};
}
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++shackle::test::allocations;
  return std::malloc(bytes > 0 ? bytes : 1);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
// NOLINTEND(misc-definitions-in-headers,cppcoreguidelines-no-malloc)
