#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/result.hpp"

namespace shackle {

/// A TOML value that remembers where it was written, also after files are laid over each other.
struct Node {
  enum class Kind : std::uint8_t { table, list, text, integer, number, boolean, date };

  Kind kind = Kind::table;
  std::string key;             ///< Its name in the table that holds it.
  std::vector<Node> children;  ///< A table's, in order of key, or a list's.
  std::string text;
  double number = 0;  ///< Also set for an integer.
  std::int64_t integer = 0;
  bool boolean = false;
  std::shared_ptr<const std::string> source;  ///< A file's path, or the flag that gave the value.
  int line = 0;                               ///< 0 when the source has no lines.

  /// Null if this is no table or lacks the key.
  const Node* find(std::string_view name) const;
  /// The child of that name, which is added as an empty table if it is missing.
  Node& child(std::string_view name);
  /// The deepest node that exists along a path such as "phases[2].diameter".
  const Node& nearest(std::string_view path) const;
  /// Lays another value over this one. Tables merge key by key; anything else, lists too, is replaced whole.
  void overlay(const Node& other);
  /// "file:line", or just the source.
  std::string origin() const;
};

/// Parses TOML. A byte-order mark, CRLF and UTF-16 are fine.
Result<Node> parse_toml(std::string_view text, const std::string& source);

}  // namespace shackle
