#pragma once

// Field lists to a flat row of whole numbers, and back by the names in a `Schema`. Unlike the wire's, this
// layout is fixed for good, because files hold it:
//
//   flag, integer  the value              text, list  the count, then each byte or element
//   choice         the index of its name  optional    0, or 1 and the value
//   id             0, or its index + 1    variant     the index of its name, then the value
//   record         each field in turn     real        steps from its minimum; with no step, its IEEE 754 bits

#include <span>

#include "shackle/core/schema.hpp"
#include "shackle/core/wire.hpp"

namespace shackle {

/// One number of a flattened value.
using Word = std::int64_t;
/// A flattened value.
using Words = std::vector<Word>;

Word word_of_real(float value, const Limits& limits, double step);

/// Appends a value. `exact_step` is as for its schema.
template <class T>
void flatten(Words& words, const T& value, double exact_step = 0, const Limits& limits = {}) {
  if constexpr (std::is_same_v<T, float>) {
    words.push_back(word_of_real(value, limits, kinds::step_of(limits, exact_step)));
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    words.push_back(static_cast<Word>(value));
  } else if constexpr (kinds::Text<T>) {
    words.push_back(std::ssize(value));
    for (const char letter : value) words.push_back(static_cast<unsigned char>(letter));
  } else if constexpr (kinds::is_a<T, Id>) {
    words.push_back(value ? static_cast<Word>(value.index()) + 1 : 0);
  } else if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis) flatten(words, value[axis], exact_step, limits);
  } else if constexpr (kinds::Struct<T>) {
    each_field<T>([&](std::string_view, auto member, const Limits& own) {
      flatten(words, value.*member, exact_step, own);
    });
  } else if constexpr (kinds::is_a<T, std::optional>) {
    words.push_back(value ? 1 : 0);
    if (value) flatten(words, *value, exact_step, limits);
  } else if constexpr (kinds::is_a<T, std::variant>) {
    words.push_back(static_cast<Word>(value.index()));
    std::visit([&](const auto& alternative) { flatten(words, alternative, exact_step); }, value);
  } else if constexpr (kinds::is_enum_array<T>) {
    for (const auto& element : value.values) flatten(words, element, exact_step, limits);
  } else {
    if constexpr (kinds::is_a<T, Catalogue>) flatten(words, value.names());
    words.push_back(std::ssize(value));
    for (const auto& element : value) flatten(words, element, exact_step, limits);
  }
}

/// Reads words that nobody vouches for on to today's types:
///
/// - A field that the schema lacks keeps its default, and one that the type lacks is skipped.
/// - So is a value of another kind. But integers and reals convert, and either side may be optional.
/// - A name that a choice has lost reads as the default. One that a variant has lost takes its whole element
///   out of the nearest list, or empties the nearest optional.
/// - Numbers are clamped to today's limits, lists are cut to today's length, and every `prepare` runs.
class WordReader {
 public:
  /// Borrows both. The schema must be sound.
  WordReader(const Schema& schema, std::span<const Word> words);

  /// Returns whether the words were exactly one sound value. Ids in it still need checking.
  template <class T>
  [[nodiscard]] bool read(T& value) {
    read(schema_->shapes.back(), value, {});
    return !failed_ && words_.empty();
  }

 private:
  using Kind = Shape::Kind;

  template <class T>
  void read(const Shape& shape, T& value, const Limits& limits);
  template <class T>
  void read_scalar(const Shape& shape, T& value, const Limits& limits);
  template <class T>
  void read_record(const Shape& shape, T& value, const Limits& limits);
  /// Returns whether the type has a part of that name.
  template <class T>
  bool read_part(const Shape::Part& part, T& value, const Limits& limits);
  template <class... Alternative>
  void read_variant(const Shape& shape, std::variant<Alternative...>& value);
  template <class T>
  void read_list(const Shape& shape, T& value, const Limits& limits);
  /// Returns false if it held an alternative that no longer exists.
  template <class T>
  bool read_whole(const Shape& shape, T& value, const Limits& limits) {
    const bool lost_before = std::exchange(lost_, false);
    read(shape, value, limits);
    return !std::exchange(lost_, lost_before);
  }

  const Shape& shape_of(const Shape::Part& part) const { return schema_->shapes[part.shape]; }
  /// Returns whether reading may go on. Shapes that take no words could otherwise repeat without end.
  bool spend_visit();
  Word take();
  /// Fails at or past `end`, and then gives 0.
  std::size_t take_below(std::size_t end);
  std::size_t take_count() { return take_below(words_.size()); }
  double take_number(const Shape& shape);
  std::string take_text(std::size_t longest);
  /// Null on failure.
  const Shape::Part* take_part(const Shape& shape);
  void skip(const Shape& shape);

  const Schema* schema_;
  std::span<const Word> words_;
  std::size_t visits_left_;
  bool failed_ = false;
  bool lost_ = false;
};

template <class T>
void WordReader::read(const Shape& shape, T& value, const Limits& limits) {
  if (!spend_visit()) return;
  if constexpr (kinds::is_a<T, std::optional>) {
    value.reset();
    const bool wrapped = shape.kind == Kind::optional;
    if (wrapped && take_below(2) == 0) return;
    typename T::value_type inner{};
    if (read_whole(wrapped ? shape_of(shape.parts[0]) : shape, inner, limits)) value = std::move(inner);
  } else if (shape.kind == Kind::optional) {
    if (take_below(2) == 1) read(shape_of(shape.parts[0]), value, limits);
  } else if constexpr (std::is_arithmetic_v<T> || NamedEnum<T> || kinds::Text<T> || kinds::is_a<T, Id>) {
    read_scalar(shape, value, limits);
  } else if constexpr (kinds::is_a<T, std::variant>) {
    read_variant(shape, value);
  } else if constexpr (kinds::Point<T> || kinds::Struct<T> || kinds::is_enum_array<T> ||
                       kinds::is_a<T, Catalogue>) {
    read_record(shape, value, limits);
  } else {
    read_list(shape, value, limits);
  }
}

template <class T>
void WordReader::read_scalar(const Shape& shape, T& value, const Limits& limits) {
  if constexpr (std::is_same_v<T, bool>) {
    if (shape.kind != Kind::flag) return skip(shape);
    value = take_below(2) == 1;
  } else if constexpr (std::is_same_v<T, float>) {
    if (shape.kind != Kind::real && shape.kind != Kind::integer) return skip(shape);
    value = static_cast<float>(std::clamp(take_number(shape), limits.min, limits.max));
  } else if constexpr (kinds::Integer<T>) {
    if (shape.kind != Kind::real && shape.kind != Kind::integer) return skip(shape);
    constexpr double largest = 1e18;
    const Word word = shape.kind == Kind::integer
                          ? take()
                          : std::llround(std::clamp(take_number(shape), -largest, largest));
    const wire::IntegerRange<T> range{limits};
    using Wide = std::conditional_t<std::is_same_v<T, std::uint64_t>, T, Word>;
    value = static_cast<T>(std::clamp<Wide>(static_cast<Wide>(word), range.min, range.max));
  } else if constexpr (NamedEnum<T>) {
    if (shape.kind != Kind::choice) return skip(shape);
    if (const Shape::Part* part = take_part(shape)) value = enum_named<T>(part->name).value_or(value);
  } else if constexpr (kinds::Text<T>) {
    if (shape.kind != Kind::text) return skip(shape);
    value = take_text(limits.longest);
  } else {
    if (shape.kind != Kind::id) return skip(shape);
    const std::size_t code = take_below(T::max_count + 1);
    value = code == 0 ? T{} : T{code - 1};
  }
}

namespace kinds {

/// A `Catalogue` as it is stored.
template <class Row>
struct CatalogueParts {
  std::vector<std::string> names;
  std::vector<Row> rows;
};

}  // namespace kinds

template <class T>
void WordReader::read_record(const Shape& shape, T& value, const Limits& limits) {
  if (shape.kind != Kind::record) return skip(shape);
  if constexpr (kinds::is_a<T, Catalogue>) {
    kinds::CatalogueParts<typename T::value_type> parts;
    read_record(shape, parts, limits);
    // Ids count rows, so none may be dropped.
    if (parts.names.size() != parts.rows.size() || parts.rows.size() >= Id<T>::max_count) failed_ = true;
    value = {};
    for (std::size_t row = 0; row < parts.rows.size() && !failed_; ++row)
      value.add(std::move(parts.names[row]), std::move(parts.rows[row]));
  } else {
    for (const Shape::Part& part : shape.parts) {
      if (failed_) return;
      if (!read_part(part, value, limits)) skip(shape_of(part));
    }
  }
  if constexpr (Preparable<T>) {
    Complaints complaints;
    if (!failed_ && !lost_) value.prepare(complaints);
    if (!complaints.empty()) failed_ = true;
  }
}

template <class T>
bool WordReader::read_part(const Shape::Part& part, T& value, const Limits& limits) {
  bool found = false;
  const auto offer = [&](std::string_view name, auto& target, const Limits& own) {
    if (found || name != part.name) return;
    found = true;
    read(shape_of(part), target, own);
  };
  if constexpr (kinds::Point<T>) {
    for (int axis = 0; axis < T::length(); ++axis)
      offer(kinds::axis_names[static_cast<std::size_t>(axis)], value[axis], limits);
  } else if constexpr (kinds::is_enum_array<T>) {
    const auto keys = kinds::key_names(value);
    for (std::size_t key = 0; key < keys.size(); ++key) offer(keys[key], value.values[key], limits);
  } else if constexpr (kinds::is_a<T, kinds::CatalogueParts>) {
    offer("names", value.names, {});
    offer("rows", value.rows, limits);
  } else {
    each_field<T>(
        [&](std::string_view name, auto member, const Limits& own) { offer(name, value.*member, own); });
  }
  return found;
}

template <class... Alternative>
void WordReader::read_variant(const Shape& shape, std::variant<Alternative...>& value) {
  if (shape.kind != Kind::variant) return skip(shape);
  const Shape::Part* const part = take_part(shape);
  if (part == nullptr) return;
  const auto read_if_named = [&]<class One>(std::type_identity<One>) {
    if (One::type != part->name) return false;
    read(shape_of(*part), value.template emplace<One>(), {});
    return true;
  };
  if ((read_if_named(std::type_identity<Alternative>{}) || ...)) return;
  skip(shape_of(*part));
  lost_ = true;
}

template <class T>
void WordReader::read_list(const Shape& shape, T& value, const Limits& limits) {
  if (shape.kind != Kind::list) return skip(shape);
  const Shape& inner = shape_of(shape.parts[0]);
  const std::size_t count = take_count();
  if constexpr (kinds::List<T>) value.clear();
  for (std::size_t index = 0; index < count && !failed_; ++index) {
    if constexpr (kinds::List<T>) {
      if (value.size() < kinds::longest<T>(limits)) {
        value.push_back({});
        if (!read_whole(inner, value.back(), limits)) value.pop_back();
        continue;
      }
    } else if (index < value.size()) {
      read(inner, value[index], limits);
      continue;
    }
    skip(inner);
  }
}

}  // namespace shackle
