#pragma once

// A struct lists its fields once, and that list drives TOML reading, validation, the wire and the state hash:
//
//   struct Weapon {
//     float reload_seconds = 2;
//     static void fields(auto& field) { field("reload_seconds", &Weapon::reload_seconds, {0.1, 30}); }
//     void prepare(Complaints& complaints);  // optional: checks across fields, and fills in derived members
//   };
//
// A field is a bool, integer, float, enum, string, Vec2, Vec3, Id, another such struct, or an optional,
// array, vector, FixedVector, Catalogue or variant of those. An enum counts from 0 and has, beside it:
//
//   constexpr auto names_of(Stance) { return names("standing", "crouched"); }

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "shackle/core/catalogue.hpp"
#include "shackle/core/fixed_vector.hpp"
#include "shackle/core/id.hpp"
#include "shackle/core/math.hpp"

namespace shackle {

/// What a field may hold. The range covers every number in it: a vector's parts, a list's elements.
struct Limits {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  double precision = 0;           ///< The step that the wire rounds a float to. 0 sends it exactly.
  std::size_t longest = 1 << 20;  ///< Bytes of a string, or elements of a list.
  bool needed = false;            ///< A table must give the key; otherwise the struct's default stands.
};

constexpr Limits required(Limits limits = {}) {
  limits.needed = true;
  return limits;
}

constexpr Limits at_most(std::size_t longest, Limits limits = {}) {
  limits.longest = longest;
  return limits;
}

constexpr auto names(auto... words) { return std::array<std::string_view, sizeof...(words)>{words...}; }

/// An enum with a `names_of` beside it.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { names_of(value); };

template <NamedEnum E>
inline constexpr std::size_t count_of = names_of(E{}).size();

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> enum_named(std::string_view name) {
  for (std::size_t index = 0; index < count_of<E>; ++index) {
    if (name_of(static_cast<E>(index)) == name) return static_cast<E>(index);
  }
  return std::nullopt;
}

/// One `T` for each value of an enum. In TOML, a table keyed by the enum's names.
template <NamedEnum E, class T>
struct EnumArray {
  std::array<T, count_of<E>> values{};

  T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
  const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const EnumArray&) const = default;
};

namespace kinds {

/// Stands for any visitor of a field list.
struct AnyField {
  void operator()(std::string_view name, auto member, const Limits& limits = {}) const;
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_enum_array = false;
template <class E, class T>
inline constexpr bool is_enum_array<EnumArray<E, T>> = true;

/// Has a field list.
template <class T>
concept Struct = requires(AnyField field) { T::fields(field); };
/// Any but `bool`.
template <class T>
concept Integer = std::is_integral_v<T> && !std::is_same_v<T, bool>;
/// On the map or in space.
template <class T>
concept Point = std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>;
/// In UTF-8.
template <class T>
concept Text = std::is_same_v<T, std::string>;
/// Of any length up to a limit.
template <class T>
concept List = !Text<T> && requires(T list) { list.resize(0); };
/// Of a fixed length.
template <class T>
concept Array = requires(T array) { array.fill(array[0]); };

/// The most elements that a list field takes.
template <List T>
constexpr std::size_t longest(const Limits& limits) {
  if constexpr (is_a<T, std::vector>) {
    return limits.longest;
  } else {
    return std::min(limits.longest, T::capacity());
  }
}

}  // namespace kinds

/// Calls `visit(name, member_pointer, limits)` for each field of `T`, in order.
template <kinds::Struct T>
void each_field(auto&& visit) {
  auto field = [&](std::string_view name, auto member, const Limits& limits = {}) {
    visit(name, member, limits);
  };
  T::fields(field);
}

}  // namespace shackle
