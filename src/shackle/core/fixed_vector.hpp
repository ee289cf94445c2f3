#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "shackle/core/assert.hpp"

namespace shackle {

/// A list of at most `N` values, stored in place.
template <class T, std::size_t N>
class FixedVector {
 public:
  using value_type = T;

  static constexpr std::size_t capacity() { return N; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == N; }

  /// The caller checks `full` first, and so states its own overflow rule.
  T& push_back(const T& value) {
    SHACKLE_ASSERT(!full());
    return values_[size_++] = value;
  }
  void pop_back() { resize(size_ - 1); }
  void clear() { size_ = 0; }
  void resize(std::size_t count) {
    SHACKLE_ASSERT(count <= N);
    for (std::size_t index = size_; index < count; ++index) values_[index] = T{};
    size_ = static_cast<std::uint32_t>(count);
  }
  /// Keeps the order of the rest.
  void erase(std::size_t index) {
    SHACKLE_ASSERT(index < size_);
    for (; index + 1 < size_; ++index) values_[index] = values_[index + 1];
    --size_;
  }

  T& operator[](std::size_t index) {
    SHACKLE_ASSERT(index < size_);
    return values_[index];
  }
  const T& operator[](std::size_t index) const {
    SHACKLE_ASSERT(index < size_);
    return values_[index];
  }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }
  T* data() { return values_.data(); }
  const T* data() const { return values_.data(); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }

  bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

 private:
  std::array<T, N> values_{};
  std::uint32_t size_ = 0;
};

}  // namespace shackle
