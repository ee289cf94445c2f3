#pragma once

#include "shackle/ai/utility.hpp"

namespace shackle::ai {

inline constexpr std::size_t deepest_states = 8;
inline constexpr std::size_t most_substates = 16;

/// When a transition is tested: on every tick, or as its state's task ends.
enum class Trigger : std::uint8_t { tick, success, failure };
constexpr auto names_of(Trigger /*tag*/) { return names("tick", "success", "failure"); }

struct StateNode;
/// A state of a `StateTree`.
using StateId = Id<StateNode>;

/// Taken if its conditions hold and its target can be entered. On `tick`, one that would lead to where the
/// agent is already is passed over, so `to = "root"` means "think again".
struct Transition {
  Trigger on = Trigger::tick;
  std::vector<Condition> when;
  std::string to;

  StateId target;  ///< Derived.

  static void fields(auto& field) {
    field("on", &Transition::on);
    field("when", &Transition::when, at_most(8));
    field("to", &Transition::to, required());
  }
};

/// One row of a state tree's table: a task or a choice of states, with the ways in and out.
struct StateNode {
  // A state gives exactly one of these.
  std::vector<std::string> states;  ///< In order of priority.
  std::string task;

  std::string key;  ///< The task's, as is `amount`.
  float amount = 0;
  std::vector<Condition> when;  ///< To enter it. They need not go on holding.
  std::vector<Transition> transitions;
  std::optional<Appeal> appeal;  ///< A utility selector goes by these, among children that all have one.

  // Derived.
  std::vector<StateId> children;
  StateId parent;
  TaskCall call;

  void prepare(Complaints& complaints) const {
    if (states.empty() == task.empty()) complaints.add("", "expected exactly one of states and task");
  }
  static void fields(auto& field) {
    field("states", &StateNode::states, at_most(most_substates));
    field("task", &StateNode::task);
    field("key", &StateNode::key);
    field("amount", &StateNode::amount, {-1e4, 1e4});
    field("when", &StateNode::when, at_most(8));
    field("transitions", &StateNode::transitions, at_most(8));
    field("appeal", &StateNode::appeal);
  }
};

/// One agent's place in a state tree.
struct StateRun {
  struct Frame {
    StateId state;
    Tick entered = 0;  ///< Choosing it again does not change this.
  };
  using Path = FixedVector<Frame, deepest_states>;

  Path path;  ///< From the root to a leaf. Empty while no state can be entered.
  Tick task_began = 0;
};

/// Nested states under the one named "root". Entering a state enters the first of its children that can be
/// entered, down to a leaf, whose task then runs. Transitions are tried from the leaf up, and a task that
/// ends with none goes back to the root.
class StateTree {
 public:
  StateTree() = default;
  /// Usable only if it adds no complaint. Their keys start with `path`. With a selector, children are taken
  /// by score instead of in order, wherever they have an appeal.
  StateTree(Catalogue<StateNode> states, std::optional<UtilitySelector> selector,
            const Vocabulary& vocabulary, const std::string& path, Complaints& complaints);

  const Catalogue<StateNode>& states() const { return states_; }
  /// Takes one tick, at the board's time.
  void tick(StateRun& run, const Blackboard& board, Agent& agent) const;

 private:
  using Path = StateRun::Path;

  void link(StateId id, const Linker& linker);
  /// Adds the state and those that it leads down to, or leaves `path` as it was.
  bool descend(StateId id, const Path& present, const Blackboard& board, Path& path) const;
  StateId choose_child(const StateNode& state, std::size_t depth, const Path& present,
                       const Blackboard& board) const;
  /// Empty if it cannot be entered.
  Path path_to(StateId target, const Path& present, const Blackboard& board) const;
  /// Empty if no transition is taken.
  Path follow(Trigger trigger, const Path& present, const Blackboard& board) const;

  Catalogue<StateNode> states_;
  std::optional<UtilitySelector> selector_;
  StateId root_;
};

}  // namespace shackle::ai
