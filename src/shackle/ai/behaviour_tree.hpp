#pragma once

#include "shackle/ai/agent.hpp"
#include "shackle/core/random.hpp"

namespace shackle::ai {

inline constexpr std::size_t deepest_tree = 12;
inline constexpr std::size_t most_services_a_node = 4;

/// What a node's conditions go on watching, once it has been tried.
enum class Aborts : std::uint8_t {
  none,
  self,   ///< It stops when they no longer hold.
  lower,  ///< It takes over from a later child of its selector when they come to hold.
  both,
};
constexpr auto names_of(Aborts /*tag*/) { return names("none", "self", "lower", "both"); }

/// What a node reports to its parent: its own result, the opposite, or always success.
enum class Verdict : std::uint8_t { own, inverted, success };
constexpr auto names_of(Verdict /*tag*/) { return names("own", "inverted", "success"); }

/// Nodes that share a tag share the wait. It starts when one of them ends, however it does.
struct Cooldown {
  std::string tag;
  float seconds = 1;

  std::size_t slot = 0;  ///< Derived.

  static void fields(auto& field) {
    field("tag", &Cooldown::tag, required());
    field("seconds", &Cooldown::seconds, required({0, 3600}));
  }
};

/// Runs when its node is entered, and then at intervals for as long as that is active.
struct Service {
  std::string run;
  float every_seconds = 0.2F;

  std::size_t index = 0;  ///< Derived.

  static void fields(auto& field) {
    field("run", &Service::run, required());
    field("every_seconds", &Service::every_seconds, {0, 3600});
  }
};

/// One row of a table of behaviour trees: a composite, a task or a wait, with its decorators.
struct BehaviourNode {
  // A node gives exactly one of these.
  std::vector<std::string> selector;  ///< Tries each child until one succeeds.
  std::vector<std::string> sequence;  ///< Runs each child until one fails.
  std::string task;
  std::optional<Vec2> wait;  ///< The least and most seconds.

  std::string key;  ///< The task's, as is `amount`.
  float amount = 0;

  // Decorators.
  std::vector<Condition> when;
  Aborts aborts = Aborts::none;
  std::optional<Cooldown> cooldown;
  std::optional<float> time_limit_seconds;
  Verdict verdict = Verdict::own;
  std::vector<Service> services;

  // Derived.
  std::vector<Id<BehaviourNode>> children;
  TaskCall call;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    using N = BehaviourNode;
    field("selector", &N::selector, at_most(32));
    field("sequence", &N::sequence, at_most(32));
    field("task", &N::task);
    field("wait", &N::wait, {0, 3600});
    field("key", &N::key);
    field("amount", &N::amount, {-1e4, 1e4});
    field("when", &N::when, at_most(8));
    field("aborts", &N::aborts);
    field("cooldown", &N::cooldown);
    field("time_limit_seconds", &N::time_limit_seconds, {0, 3600});
    field("verdict", &N::verdict);
    field("services", &N::services, at_most(most_services_a_node));
  }
};
/// A node of `BehaviourTrees`.
using NodeId = Id<BehaviourNode>;

/// One agent's place in a tree.
struct BehaviourRun {
  struct Frame {
    NodeId node;
    std::size_t child = 0;
    Tick began = 0;
    Tick wakes = 0;
    std::array<Tick, most_services_a_node> services_due{};
  };

  FixedVector<Frame, deepest_tree> path;  ///< From the root to the running leaf.
  std::vector<Tick> cooled;               ///< By tag: when it may next be entered.
};

/// Named nodes that refer to each other, so trees share their branches and any node can be a root. Never
/// changes, so all agents share one.
class BehaviourTrees {
 public:
  /// The most nodes that one root may come to, counting a shared branch each time. It bounds a tick's work.
  static constexpr std::size_t largest_tree = 1024;

  BehaviourTrees() = default;
  /// Usable only if it adds no complaint. Their keys start with `path`, a dot and the node's name.
  BehaviourTrees(Catalogue<BehaviourNode> nodes, const Vocabulary& vocabulary, const std::string& path,
                 Complaints& complaints);

  const Catalogue<BehaviourNode>& nodes() const { return nodes_; }
  BehaviourRun start() const { return {{}, std::vector<Tick>(tag_count_)}; }
  /// Takes one tick, at the board's time. A tree that ends starts again on the next.
  TaskStatus tick(NodeId root, BehaviourRun& run, const Blackboard& board, Agent& agent,
                  Random& random) const;

 private:
  void check_sizes(const std::string& path, Complaints& complaints) const;

  Catalogue<BehaviourNode> nodes_;
  std::size_t tag_count_ = 0;
};

}  // namespace shackle::ai
