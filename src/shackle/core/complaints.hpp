#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/catalogue.hpp"

namespace shackle {

/// The candidate that `word` is most likely a misspelling of, or empty if none is close.
std::string_view nearest_word(std::string_view word, std::span<const std::string> candidates);

/// "unknown weapon 'rifel'; did you mean 'rifle'?", or the list of choices when none is close.
std::string unknown_word(std::string_view what, std::string_view word,
                         std::span<const std::string> candidates);

/// What a struct's `prepare` finds wrong with its own values. The reader adds the file and line.
class Complaints {
 public:
  struct Complaint {
    std::string key;  ///< From the complaining struct down, such as "phases[2].diameter". Empty for itself.
    std::string text;
  };

  void add(std::string key, std::string text) { list_.push_back({std::move(key), std::move(text)}); }

  /// Looks up the row that the value at `key` refers to, and complains if there is none.
  template <class T>
  Id<T> resolve(std::string key, std::string_view what, std::string_view name,
                const Catalogue<T>& catalogue) {
    const Id<T> id = catalogue.find(name);
    if (!id) add(std::move(key), unknown_word(what, name, catalogue.names()));
    return id;
  }

  bool empty() const { return list_.empty(); }
  const std::vector<Complaint>& list() const { return list_; }

 private:
  std::vector<Complaint> list_;
};

/// A struct that checks its fields against each other once they are read.
template <class T>
concept Preparable = requires(T value, Complaints complaints) { value.prepare(complaints); };

}  // namespace shackle
