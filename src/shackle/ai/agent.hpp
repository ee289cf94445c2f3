#pragma once

// What behaviour trees and state trees share: the game's side of them, and the conditions that they test.

#include <string>

#include "shackle/ai/blackboard.hpp"
#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"

namespace shackle::ai {

/// The names that a game's trees may use. Each is known to the game by its index.
struct Vocabulary {
  std::vector<std::string> keys;
  std::vector<std::string> tasks;
  std::vector<std::string> services;
};

/// How a task, or a whole tree, stands after a tick.
enum class TaskStatus : std::uint8_t { running, success, failure };

/// A task as a tree asks for it. `task` is an index into the `Vocabulary`.
struct TaskCall {
  std::size_t task = 0;
  Key key;  ///< What it is about. None if the tree names nothing.
  float amount = 0;
};

/// The body that a tree commands. One task runs at a time.
class Agent {
 public:
  virtual ~Agent() = default;

  /// Called on each tick until it ends. `ticks` counts from 0.
  virtual TaskStatus run(const TaskCall& call, Tick ticks) = 0;
  /// Called when a running task is given up.
  virtual void abort(const TaskCall& /*call*/) {}
  virtual void serve(std::size_t /*service*/) {}
};

/// A test of one key of a blackboard.
struct Condition {
  std::string has;
  std::string lacks;
  float for_seconds = 0;  ///< Since it was written. A flag that is set again keeps its age.
  std::optional<float> below;
  std::optional<float> above;

  Key key;  ///< Derived.

  bool holds(const Blackboard& board) const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("has", &Condition::has);
    field("lacks", &Condition::lacks);
    field("for_seconds", &Condition::for_seconds, {0, 3600});
    field("below", &Condition::below);
    field("above", &Condition::above);
  }
};

inline bool all_hold(std::span<const Condition> conditions, const Blackboard& board) {
  return std::ranges::all_of(conditions, [&](const Condition& condition) { return condition.holds(board); });
}

/// Turns the names in one row of a tree into indices, and complains of those that the game does not know.
class Linker {
 public:
  /// `path` starts the key of each complaint.
  Linker(const Vocabulary& vocabulary, std::string path, Complaints& complaints)
      : vocabulary_(vocabulary), path_(std::move(path)), complaints_(complaints) {}

  Key key(std::string_view field, std::string_view name) const;
  std::size_t service(std::string_view field, std::string_view name) const;
  TaskCall call(std::string_view task, std::string_view key_name, float amount) const;
  void link(std::string_view field, std::span<Condition> conditions) const;
  template <class Row>
  Id<Row> row(std::string_view field, std::string_view what, std::string_view name,
              const Catalogue<Row>& rows) const {
    return complaints_.resolve(key_of(field), what, name, rows);
  }
  void complain(std::string_view field, std::string text) const {
    complaints_.add(key_of(field), std::move(text));
  }

 private:
  std::string key_of(std::string_view field) const {
    return field.empty() ? path_ : path_ + "." + std::string{field};
  }
  std::size_t index_in(const std::vector<std::string>& names, std::string_view field, std::string_view what,
                       std::string_view name) const;

  const Vocabulary& vocabulary_;
  std::string path_;
  Complaints& complaints_;
};

}  // namespace shackle::ai
