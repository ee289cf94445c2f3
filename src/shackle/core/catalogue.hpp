#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/id.hpp"

namespace shackle {

/// Named rows of a table, such as the weapons. In TOML each row is a table under its name, so that a mod can
/// change one key of one row; rows read from TOML are in order of name.
template <class T>
class Catalogue {
 public:
  using value_type = T;

  Id<T> add(std::string name, T row) {
    names_.push_back(std::move(name));
    rows_.push_back(std::move(row));
    return Id<T>{rows_.size() - 1};
  }

  /// None if no row has that name.
  Id<T> find(std::string_view name) const {
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (names_[index] == name) return Id<T>{index};
    }
    return {};
  }

  bool has(Id<T> id) const { return id.index() < rows_.size(); }
  const T& operator[](Id<T> id) const { return rows_[checked(id)]; }
  T& operator[](Id<T> id) { return rows_[checked(id)]; }
  const std::string& name(Id<T> id) const { return names_[checked(id)]; }
  const std::vector<std::string>& names() const { return names_; }

  std::vector<Id<T>> ids() const {
    std::vector<Id<T>> all;
    all.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) all.emplace_back(index);
    return all;
  }

  std::size_t size() const { return rows_.size(); }
  bool empty() const { return rows_.empty(); }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }

 private:
  std::size_t checked(Id<T> id) const {
    SHACKLE_ASSERT(has(id));
    return id.index();
  }

  std::vector<std::string> names_;
  std::vector<T> rows_;
};

}  // namespace shackle
