#pragma once

#include <filesystem>
#include <functional>

#include "shackle/tables/read.hpp"
#include "shackle/tables/write.hpp"

namespace shackle {

/// A TOML file that the game keeps for the player. It never costs them what they had: keys that it does not
/// know are written back, a damaged file is kept under another name, and one from a newer version is read but
/// left alone.
class SavedDocument {
 public:
  /// Damaged copies that are kept side by side. With that many there, the file itself is left alone.
  static constexpr int most_damaged_copies = 100;
  using Check = std::function<Status(const Node&)>;

  /// `known` holds the defaults, and takes each of the file's values with which it still passes `check`.
  /// With a `section`, they are in the file's table of that name.
  SavedDocument(std::filesystem::path path, int version, std::string section, Node known, const Check& check);

  const Node& known() const { return known_; }
  /// What the player should be told about the reading. Empty if all went well.
  const std::string& notice() const { return notice_; }
  /// Does nothing if the file must be left alone.
  Status write(Node known);

 private:
  void set_aside(const std::string& mistakes);

  std::filesystem::path path_;
  int version_;
  std::string section_;
  Node known_;
  Node document_;
  std::string notice_;
  bool writable_ = true;
};

/// A value in a `SavedDocument`.
template <class T>
class SavedFile {
 public:
  /// Reads what it can. `defaults` stand for the rest.
  SavedFile(std::filesystem::path path, int version, const T& defaults, std::string section = {})
      : document_(std::move(path), version, std::move(section), to_node(defaults), check),
        value_(*read_table<T>(document_.known())) {}

  /// As last read or saved.
  const T& value() const { return value_; }
  const std::string& notice() const { return document_.notice(); }

  /// Does nothing if nothing changed, or if the file must be left alone.
  Status save(const T& value) {
    if (value == value_) return Done{};
    value_ = value;
    return document_.write(to_node(value_));
  }

 private:
  static Status check(const Node& node) {
    const Result<T> read = read_table<T>(node);
    return read ? Status{Done{}} : read.error();
  }

  SavedDocument document_;
  T value_;
};

}  // namespace shackle
