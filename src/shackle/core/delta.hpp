#pragma once

// Field lists as differences from a value that both ends already have. An unchanged field or struct costs one
// bit, and a rounded float costs bits in proportion to how far it moved. Both values must be `quantise`d
// first.

#include "shackle/core/wire.hpp"

namespace shackle {

template <class T>
void write_delta(BitWriter& writer, const T& value, const T& base, const Limits& limits = {}) {
  writer.write_bool(value != base);
  if (value == base || std::is_same_v<T, bool>) return;
  if constexpr (std::is_same_v<T, float>) {
    if (limits.precision == 0) return write_value(writer, value, limits);
    writer.write_signed(
        static_cast<std::int64_t>(wire::to_steps(value, limits) - wire::to_steps(base, limits)));
  } else if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis) write_delta(writer, value[axis], base[axis], limits);
  } else if constexpr (kinds::Struct<T>) {
    each_field<T>([&](std::string_view, auto member, const Limits& own) {
      write_delta(writer, value.*member, base.*member, own);
    });
  } else if constexpr (kinds::is_enum_array<T>) {
    write_delta(writer, value.values, base.values, limits);
  } else if constexpr (kinds::Array<T>) {
    for (std::size_t index = 0; index < value.size(); ++index)
      write_delta(writer, value[index], base[index], limits);
  } else {
    write_value(writer, value, limits);
  }
}

/// `value` goes in as the base and comes out as the new value.
template <class T>
void read_delta(BitReader& reader, T& value, const Limits& limits = {}) {
  if (!reader.read_bool()) return;
  if constexpr (std::is_same_v<T, bool>) {
    value = !value;
  } else if constexpr (std::is_same_v<T, float>) {
    if (limits.precision == 0) return read_value(reader, value, limits);
    const auto change = static_cast<std::uint64_t>(reader.read_signed());
    value = wire::from_steps(reader, wire::to_steps(value, limits) + change, limits);
  } else if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis) read_delta(reader, value[axis], limits);
  } else if constexpr (kinds::Struct<T>) {
    each_field<T>(
        [&](std::string_view, auto member, const Limits& own) { read_delta(reader, value.*member, own); });
    wire::prepare_or_fail(reader, value);
  } else if constexpr (kinds::is_enum_array<T>) {
    read_delta(reader, value.values, limits);
  } else if constexpr (kinds::Array<T>) {
    for (auto& element : value) read_delta(reader, element, limits);
  } else {
    read_value(reader, value, limits);
  }
}

}  // namespace shackle
