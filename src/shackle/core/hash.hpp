#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "shackle/core/fields.hpp"

namespace shackle {

/// A 64-bit hash that is the same on every platform. For state and cache keys, not for security.
class Hasher {
 public:
  void add(std::uint64_t word) {
    state_ = (state_ ^ word) + 0x9E3779B97F4A7C15ULL;
    state_ = (state_ ^ (state_ >> 30)) * 0xBF58476D1CE4E5B9ULL;
    state_ = (state_ ^ (state_ >> 27)) * 0x94D049BB133111EBULL;
    state_ ^= state_ >> 31;
  }
  void add_text(std::string_view text) {
    add(text.size());
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  }

  /// Adds every bit of a value, through its field list.
  template <class T>
  void add_value(const T& value) {
    if constexpr (std::is_same_v<T, float>) {
      add(std::bit_cast<std::uint32_t>(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      add(static_cast<std::uint64_t>(value));
    } else if constexpr (kinds::Text<T>) {
      add_text(value);
    } else if constexpr (kinds::Point<T>) {
      for (int axis = 0; axis < T::length(); ++axis) add_value(value[axis]);
    } else if constexpr (kinds::is_a<T, Id>) {
      add(value.index());
    } else if constexpr (kinds::Struct<T>) {
      each_field<T>([&](std::string_view, auto member, const Limits&) { add_value(value.*member); });
    } else if constexpr (kinds::is_a<T, std::optional>) {
      add(value.has_value());
      if (value) add_value(*value);
    } else if constexpr (kinds::is_a<T, std::variant>) {
      add(value.index());
      std::visit([&](const auto& alternative) { add_value(alternative); }, value);
    } else if constexpr (kinds::is_enum_array<T>) {
      add_value(value.values);
    } else {
      if constexpr (kinds::is_a<T, Catalogue>) add_value(value.names());
      add(value.size());
      for (const auto& element : value) add_value(element);
    }
  }

  std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

template <class T>
std::uint64_t hash_of(const T& value) {
  Hasher hasher;
  hasher.add_value(value);
  return hasher.value();
}

}  // namespace shackle
