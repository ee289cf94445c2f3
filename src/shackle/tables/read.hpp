#pragma once

#include <span>

#include "shackle/core/colour.hpp"
#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/tables/node.hpp"

namespace shackle {

/// Fills typed values from nodes through their field lists. It collects every mistake instead of stopping at
/// the first, each as "file:line: key: what was expected".
class TableReader {
 public:
  template <class T>
  void read(const Node& node, const std::string& path, T& value, const Limits& limits = {}) {
    if constexpr (kinds::Integer<T>) {
      const wire::IntegerRange<T> range{limits};
      const auto max = static_cast<std::int64_t>(
          std::min<std::uint64_t>(static_cast<std::uint64_t>(range.max), INT64_MAX));
      if (const auto integer = read_integer(node, path, static_cast<std::int64_t>(range.min), max)) {
        value = static_cast<T>(*integer);
      }
    } else if constexpr (NamedEnum<T>) {
      if (const auto choice = read_choice(node, path, names_of(value))) value = static_cast<T>(*choice);
    } else if constexpr (kinds::Point<T>) {
      if (!expect_list(node, path, T::length(), T::length())) return;
      for (int axis = 0; axis < T::length(); ++axis) {
        read_element(node, path, static_cast<std::size_t>(axis), value[axis], limits);
      }
    } else if constexpr (kinds::is_a<T, std::optional>) {
      read(node, path, *(value = typename T::value_type{}), limits);
    } else if constexpr (kinds::is_a<T, Catalogue>) {
      if (!expect_table(node, path, std::min(limits.longest, Id<T>::max_count))) return;
      value = {};
      for (const Node& row : node.children)
        read(row, joined(path, row.key), value[value.add(row.key, {})], limits);
    } else if constexpr (kinds::is_enum_array<T>) {
      read_enum_array(node, path, value, limits);
    } else if constexpr (kinds::List<T>) {
      if (!expect_list(node, path, 0, kinds::longest<T>(limits))) return;
      value.clear();
      value.resize(node.children.size());
      for (std::size_t index = 0; index < value.size(); ++index)
        read_element(node, path, index, value[index], limits);
    } else if constexpr (kinds::Array<T>) {
      if (!expect_list(node, path, value.size(), value.size())) return;
      for (std::size_t index = 0; index < value.size(); ++index)
        read_element(node, path, index, value[index], limits);
    } else if constexpr (kinds::Struct<T> && !std::is_same_v<T, Colour>) {
      read_struct(node, path, value);
    } else {
      read_plain(node, path, value, limits);
    }
  }

  /// Adds complaints about the value that was read from `node`, such as references that lead nowhere.
  void report(const Node& node, const std::string& path, const Complaints& complaints);
  void report(const Node& node, const std::string& path, std::string_view text);

  /// Every mistake so far, one a line.
  Status status() const;

 private:
  template <class T>
  void read_struct(const Node& node, const std::string& path, T& value) {
    if (!expect_table(node, path)) return;
    const std::size_t mistakes_before = mistakes_.size();
    std::vector<std::string> keys;
    each_field<T>([&](std::string_view name, auto member, const Limits& limits) {
      keys.emplace_back(name);
      if (const Node* child = locate(node, path, name, limits))
        read(*child, joined(path, name), value.*member, limits);
    });
    refuse_other_keys(node, path, keys);
    if constexpr (Preparable<T>) {
      Complaints complaints;
      if (mistakes_.size() == mistakes_before) value.prepare(complaints);
      report(node, path, complaints);
    }
  }

  template <class E, class T>
  void read_enum_array(const Node& node, const std::string& path, EnumArray<E, T>& array,
                       const Limits& limits) {
    if (!expect_table(node, path)) return;
    std::vector<std::string> keys;
    for (const std::string_view name : names_of(E{})) {
      T& value = array.values[keys.size()];
      keys.emplace_back(name);
      if (const Node* child = locate(node, path, name, limits))
        read(*child, joined(path, name), value, limits);
    }
    refuse_other_keys(node, path, keys);
  }

  template <class T>
  void read_element(const Node& list, const std::string& path, std::size_t index, T& value,
                    const Limits& limits) {
    read(list.children[index], indexed(path, index), value, limits);
  }

  static std::string joined(const std::string& path, std::string_view key);
  static std::string indexed(const std::string& path, std::size_t index);

  void read_plain(const Node& node, const std::string& path, bool& value, const Limits& limits);
  void read_plain(const Node& node, const std::string& path, float& value, const Limits& limits);
  void read_plain(const Node& node, const std::string& path, std::string& value, const Limits& limits);
  void read_plain(const Node& node, const std::string& path, Colour& value, const Limits& limits);
  /// A `Node` field takes a table of anything, for its struct to make sense of.
  void read_plain(const Node& node, const std::string& path, Node& value, const Limits& limits);
  std::optional<std::int64_t> read_integer(const Node& node, const std::string& path, std::int64_t min,
                                           std::int64_t max);
  std::optional<std::size_t> read_choice(const Node& node, const std::string& path,
                                         std::span<const std::string_view> choices);
  const Node* locate(const Node& table, const std::string& path, std::string_view key, const Limits& limits);
  bool expect_table(const Node& node, const std::string& path, std::size_t most = SIZE_MAX);
  bool expect_list(const Node& node, const std::string& path, std::size_t least, std::size_t most);
  void refuse_other_keys(const Node& table, const std::string& path, std::span<const std::string> keys);
  void expected(const Node& node, const std::string& path, std::string_view what);

  std::vector<std::string> mistakes_;
};

/// Reads one value. `path` is what errors call it: usually the table's name, so that they quote a key as
/// `--set` takes it.
template <class T>
Result<T> read_table(const Node& node, const std::string& path = {}) {
  TableReader reader;
  T value{};
  reader.read(node, path, value);
  if (const Status status = reader.status(); !status) return status.error();
  return value;
}

/// Complaints about a value that was read from `node`, with the file and line of each.
Status locate_complaints(const Node& node, const std::string& path, const Complaints& complaints);

}  // namespace shackle
