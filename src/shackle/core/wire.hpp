#pragma once

// Field lists to bits and back. Reading checks every limit and runs every `prepare`, so a value that was read
// without failure is as sound as one from a table. Only an `Id` still needs checking against its list.

#include <bit>
#include <cstdint>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/core/result.hpp"

namespace shackle {
namespace wire {

Error damaged(std::string_view what);

/// How many steps of the field's precision a value in its range lies above its minimum.
inline std::uint64_t rounded_steps(double value, const Limits& limits) {
  // Never negative, so the cast rounds down.
  // NOLINTNEXTLINE(bugprone-incorrect-roundings)
  return static_cast<std::uint64_t>(static_cast<std::int64_t>((value - limits.min) / limits.precision + 0.5));
}
/// The same for any value, after clamping it to the range.
inline std::uint64_t to_steps(float value, const Limits& limits) {
  return rounded_steps(std::clamp<double>(std::isnan(value) ? 0 : value, limits.min, limits.max), limits);
}
inline float value_of_steps(std::uint64_t steps, const Limits& limits) {
  const double value = limits.min + static_cast<double>(static_cast<std::int64_t>(steps)) * limits.precision;
  // Rounding error must not turn a stick at rest into a crawl.
  return std::abs(value) < limits.precision / 1000 ? 0 : static_cast<float>(value);
}
/// Fails the reader if `steps` is past the field's maximum.
float from_steps(BitReader& reader, std::uint64_t steps, const Limits& limits);
void write_float(BitWriter& writer, float value, const Limits& limits);
float read_float(BitReader& reader, const Limits& limits);
/// Fails the reader past `longest`, or if what is left could not hold that many: a count cannot force a large
/// allocation.
std::size_t read_count(BitReader& reader, std::size_t longest);

/// The values that an integer field takes: its limits, within its type.
template <kinds::Integer T>
struct IntegerRange {
  T min = std::numeric_limits<T>::min();
  T max = std::numeric_limits<T>::max();

  explicit constexpr IntegerRange(const Limits& limits) {
    if (limits.min > static_cast<double>(min)) min = static_cast<T>(limits.min);
    if (limits.max < static_cast<double>(max)) max = static_cast<T>(limits.max);
  }
  constexpr std::uint64_t above_min(T value) const {
    return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(min);
  }
  constexpr int bits() const { return static_cast<int>(std::bit_width(above_min(max))); }
};

constexpr int bits_for_choices(std::size_t count) { return static_cast<int>(std::bit_width(count - 1)); }

inline std::size_t read_choice(BitReader& reader, std::size_t count) {
  const auto choice = static_cast<std::size_t>(reader.read(bits_for_choices(count)));
  if (choice < count) return choice;
  reader.fail();
  return 0;
}

template <class Variant, std::size_t... Index>
void emplace_alternative(Variant& variant, std::size_t index, std::index_sequence<Index...> /*all*/) {
  ((index == Index ? static_cast<void>(variant.template emplace<Index>()) : static_cast<void>(0)), ...);
}

template <class T>
void prepare_or_fail(BitReader& reader, T& value) {
  if constexpr (Preparable<T>) {
    Complaints complaints;
    if (!reader.failed()) value.prepare(complaints);
    if (!complaints.empty()) reader.fail();
  }
}

}  // namespace wire

/// Numbers outside their field's range are clamped to it.
template <class T>
void write_value(BitWriter& writer, const T& value, const Limits& limits = {}) {
  if constexpr (std::is_same_v<T, bool>) {
    writer.write_bool(value);
  } else if constexpr (std::is_same_v<T, float>) {
    wire::write_float(writer, value, limits);
  } else if constexpr (kinds::Integer<T>) {
    const wire::IntegerRange<T> range{limits};
    writer.write(range.above_min(std::clamp(value, range.min, range.max)), range.bits());
  } else if constexpr (NamedEnum<T>) {
    writer.write(static_cast<std::uint64_t>(value), wire::bits_for_choices(count_of<T>));
  } else if constexpr (kinds::Text<T>) {
    writer.write_varying(value.size());
    for (const char letter : value) writer.write(static_cast<unsigned char>(letter), 8);
  } else if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis) wire::write_float(writer, value[axis], limits);
  } else if constexpr (kinds::is_a<T, Id>) {
    writer.write_varying(value ? value.index() + 1 : 0);
  } else if constexpr (kinds::Struct<T>) {
    each_field<T>(
        [&](std::string_view, auto member, const Limits& own) { write_value(writer, value.*member, own); });
  } else if constexpr (kinds::is_a<T, std::optional>) {
    writer.write_bool(value.has_value());
    if (value) write_value(writer, *value, limits);
  } else if constexpr (kinds::is_a<T, std::variant>) {
    writer.write(value.index(), wire::bits_for_choices(std::variant_size_v<T>));
    std::visit([&](const auto& alternative) { write_value(writer, alternative); }, value);
  } else if constexpr (kinds::is_enum_array<T>) {
    write_value(writer, value.values, limits);
  } else {
    if constexpr (kinds::is_a<T, Catalogue>) write_value(writer, value.names());
    if constexpr (kinds::List<T>) writer.write_varying(value.size());
    for (const auto& element : value) write_value(writer, element, limits);
  }
}

template <class T>
void read_value(BitReader& reader, T& value, const Limits& limits = {}) {
  if constexpr (std::is_same_v<T, bool>) {
    value = reader.read_bool();
  } else if constexpr (std::is_same_v<T, float>) {
    value = wire::read_float(reader, limits);
  } else if constexpr (kinds::Integer<T>) {
    const wire::IntegerRange<T> range{limits};
    const std::uint64_t above_min = reader.read(range.bits());
    if (above_min > range.above_min(range.max)) reader.fail();
    value = reader.failed() ? range.min : static_cast<T>(static_cast<std::uint64_t>(range.min) + above_min);
  } else if constexpr (NamedEnum<T>) {
    value = static_cast<T>(wire::read_choice(reader, count_of<T>));
  } else if constexpr (kinds::Text<T>) {
    value.resize(wire::read_count(reader, limits.longest));
    for (char& letter : value) letter = static_cast<char>(reader.read(8));
  } else if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis) value[axis] = wire::read_float(reader, limits);
  } else if constexpr (kinds::is_a<T, Id>) {
    const std::uint64_t code = reader.read_varying();
    if (code > T::max_count) reader.fail();
    value = code == 0 || reader.failed() ? T{} : T{static_cast<std::size_t>(code - 1)};
  } else if constexpr (kinds::Struct<T>) {
    each_field<T>(
        [&](std::string_view, auto member, const Limits& own) { read_value(reader, value.*member, own); });
    wire::prepare_or_fail(reader, value);
  } else if constexpr (kinds::is_a<T, std::optional>) {
    value.reset();
    if (reader.read_bool()) read_value(reader, *(value = typename T::value_type{}), limits);
  } else if constexpr (kinds::is_a<T, std::variant>) {
    constexpr std::size_t count = std::variant_size_v<T>;
    wire::emplace_alternative(value, wire::read_choice(reader, count), std::make_index_sequence<count>{});
    std::visit([&](auto& alternative) { read_value(reader, alternative); }, value);
  } else if constexpr (kinds::is_enum_array<T>) {
    read_value(reader, value.values, limits);
  } else if constexpr (kinds::is_a<T, Catalogue>) {
    std::vector<std::string> row_names;
    read_value(reader, row_names, at_most(std::min(limits.longest, Id<T>::max_count)));
    value = {};
    for (std::string& name : row_names) {
      if (!reader.failed()) read_value(reader, value[value.add(std::move(name), {})], limits);
    }
  } else if constexpr (kinds::List<T>) {
    value.clear();
    for (std::size_t left = wire::read_count(reader, kinds::longest<T>(limits)); left > 0 && !reader.failed();
         --left) {
      value.push_back({});
      read_value(reader, value.back(), limits);
    }
  } else {
    for (auto& element : value) read_value(reader, element, limits);
  }
}

template <class T>
Bytes to_bytes(const T& value) {
  BitWriter writer;
  write_value(writer, value);
  return writer.bytes();
}

/// `what` names the value in the error, as in "the level".
template <class T>
Result<T> from_bytes(ByteSpan bytes, std::string_view what) {
  BitReader reader{bytes};
  T value{};
  read_value(reader, value);
  if (reader.failed() || reader.bits_left() >= 8) return wire::damaged(what);
  return value;
}

/// Rounds a value to exactly what the other end of the wire would read.
template <class T>
void quantise(T& value, const Limits& limits = {}) {
  if constexpr (std::is_same_v<T, float>) {
    if (limits.precision > 0) value = wire::value_of_steps(wire::to_steps(value, limits), limits);
  } else if constexpr (kinds::Integer<T>) {
    const wire::IntegerRange<T> range{limits};
    value = std::clamp(value, range.min, range.max);
  } else if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis) quantise(value[axis], limits);
  } else if constexpr (kinds::Struct<T>) {
    each_field<T>([&](std::string_view, auto member, const Limits& own) { quantise(value.*member, own); });
  } else if constexpr (kinds::is_a<T, std::optional>) {
    if (value) quantise(*value, limits);
  } else if constexpr (kinds::is_a<T, std::variant>) {
    std::visit([](auto& alternative) { quantise(alternative); }, value);
  } else if constexpr (kinds::is_enum_array<T>) {
    quantise(value.values, limits);
  } else if constexpr (kinds::List<T> || kinds::Array<T>) {
    for (auto& element : value) quantise(element, limits);
  }
}

}  // namespace shackle
