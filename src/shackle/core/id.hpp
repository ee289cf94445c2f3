#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

#include "shackle/core/assert.hpp"

namespace shackle {

/// The index of a row in a list of `T` that never reorders, or none (the default).
template <class T>
class Id {
 public:
  static constexpr std::size_t max_count = 0xFFFF;

  constexpr Id() = default;
  constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint16_t>(index)) {
    SHACKLE_ASSERT(index < max_count);
  }

  constexpr explicit operator bool() const { return index_ != max_count; }
  /// `max_count` for none, which is past the end of any list: one bounds check covers both.
  constexpr std::size_t index() const { return index_; }

  constexpr auto operator<=>(const Id&) const = default;

 private:
  std::uint16_t index_ = max_count;
};

}  // namespace shackle
