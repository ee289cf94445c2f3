#pragma once

// A type's field lists as data, so that a file can say what it holds to a program whose structs have changed.

#include <cstdint>

#include "shackle/core/fields.hpp"

namespace shackle {

/// One type in a `Schema`.
struct Shape {
  /// Files hold these numbers, and `words.hpp` gives the layout of each. Neither may ever change.
  enum class Kind : std::uint8_t { flag, integer, real, choice, text, id, record, optional, list, variant };
  /// A record's field, a variant's alternative, the unnamed contents of an optional or a list, or (with no
  /// shape) one of a choice's names.
  struct Part {
    std::string name;
    std::size_t shape = 0;

    bool operator==(const Part&) const = default;
  };

  Kind kind = Kind::flag;
  double min = 0;  ///< Of a number, as are `max` and `step`.
  double max = 0;
  double step = 0;  ///< 0 for an exact real.
  std::vector<Part> parts{};

  bool operator==(const Shape&) const = default;
};

/// Each shape refers only to those before it, and the last is the whole.
struct Schema {
  std::vector<Shape> shapes;

  /// Returns its index, which is an earlier one's if they are the same.
  std::size_t add(Shape shape);
  /// Whether one from outside can be read by: its references lead back, and not too deep.
  bool sound() const;
};

namespace kinds {

inline constexpr std::array<std::string_view, 3> axis_names{"x", "y", "z"};

/// `exact_step` is for floats whose field gives no precision.
inline double step_of(const Limits& limits, double exact_step) {
  return limits.precision > 0 ? limits.precision : exact_step;
}

template <NamedEnum E, class T>
constexpr auto key_names(const EnumArray<E, T>& /*array*/) {
  return names_of(E{});
}

}  // namespace kinds

/// Adds the shapes of a value's type, and returns the index of its own. A variant's alternatives each need a
/// `type` that names them.
template <class T>
std::size_t describe(Schema& schema, const T& sample, const Limits& limits, double exact_step) {
  using Kind = Shape::Kind;
  Shape shape;
  const auto add_part = [&](std::string_view name, const auto& part, const Limits& own) {
    shape.parts.push_back({std::string{name}, describe(schema, part, own, exact_step)});
  };
  if constexpr (std::is_same_v<T, bool>) {
    shape.kind = Kind::flag;
  } else if constexpr (std::is_same_v<T, float>) {
    shape = {Kind::real, limits.min, limits.max, kinds::step_of(limits, exact_step)};
  } else if constexpr (kinds::Integer<T>) {
    shape = {Kind::integer, limits.min, limits.max};
  } else if constexpr (NamedEnum<T>) {
    shape.kind = Kind::choice;
    for (const std::string_view name : names_of(sample)) shape.parts.push_back({std::string{name}});
  } else if constexpr (kinds::Text<T>) {
    shape.kind = Kind::text;
  } else if constexpr (kinds::is_a<T, Id>) {
    shape.kind = Kind::id;
  } else if constexpr (kinds::Point<T>) {
    shape.kind = Kind::record;
    for (std::size_t axis = 0; axis < static_cast<std::size_t>(T::length()); ++axis)
      add_part(kinds::axis_names[axis], 0.0F, limits);
  } else if constexpr (kinds::Struct<T>) {
    shape.kind = Kind::record;
    each_field<T>(
        [&](std::string_view name, auto member, const Limits& own) { add_part(name, sample.*member, own); });
  } else if constexpr (kinds::is_a<T, std::variant>) {
    shape.kind = Kind::variant;
    [&]<class... Alternative>(const std::variant<Alternative...>&) {
      (add_part(Alternative::type, Alternative{}, {}), ...);
    }(sample);
  } else if constexpr (kinds::is_enum_array<T>) {
    shape.kind = Kind::record;
    for (const std::string_view name : kinds::key_names(sample)) add_part(name, sample.values[0], limits);
  } else if constexpr (kinds::is_a<T, Catalogue>) {
    shape.kind = Kind::record;
    add_part("names", sample.names(), {});
    add_part("rows", std::vector<typename T::value_type>{}, limits);
  } else {
    shape.kind = kinds::is_a<T, std::optional> ? Kind::optional : Kind::list;
    add_part("", typename T::value_type{}, limits);
  }
  return schema.add(std::move(shape));
}

template <class T>
Schema schema_of(double exact_step = 0) {
  Schema schema;
  describe(schema, T{}, {}, exact_step);
  return schema;
}

}  // namespace shackle
