#include "shackle/ai/behaviour_tree.hpp"

#include <fmt/format.h>

namespace shackle::ai {
namespace {

/// A service's interval varies by this share either way, so that agents made together drift apart.
constexpr float service_jitter = 0.2F;

/// One tick's way down a tree. A node is on the run's path from when it is entered until it ends.
struct Descent {
  const Catalogue<BehaviourNode>& nodes;
  BehaviourRun& run;
  const Blackboard& board;
  Agent& agent;
  Random& random;
  Tick now = board.now();

  TaskStatus visit(NodeId id, std::size_t depth) {
    const BehaviourNode& node = nodes[id];
    if (depth == run.path.size()) {
      if (!may_enter(node)) return TaskStatus::failure;
      const Tick wait = node.wait ? to_ticks(random.uniform(node.wait->x, node.wait->y)) : 0;
      run.path.push_back({.node = id, .began = now, .wakes = now + wait});
    }
    BehaviourRun::Frame& frame = run.path[depth];
    serve(node, frame);

    TaskStatus status = TaskStatus::failure;
    if (must_stop(node, frame)) {
      abort_from(depth);
    } else {
      status = work(node, frame, depth);
      if (status == TaskStatus::running) return status;
      leave();
    }
    if (node.verdict == Verdict::own) return status;
    return node.verdict == Verdict::success || status == TaskStatus::failure ? TaskStatus::success
                                                                             : TaskStatus::failure;
  }

  bool may_enter(const BehaviourNode& node) const {
    return (!node.cooldown || now >= run.cooled[node.cooldown->slot]) && all_hold(node.when, board);
  }

  bool must_stop(const BehaviourNode& node, const BehaviourRun::Frame& frame) const {
    if (frame.began == now) return false;
    const bool watches = node.aborts == Aborts::self || node.aborts == Aborts::both;
    return (watches && !all_hold(node.when, board)) ||
           (node.time_limit_seconds && now - frame.began >= to_ticks(*node.time_limit_seconds));
  }

  void serve(const BehaviourNode& node, BehaviourRun::Frame& frame) const {
    for (std::size_t index = 0; index < node.services.size(); ++index) {
      if (now < frame.services_due[index]) continue;
      const Service& service = node.services[index];
      frame.services_due[index] =
          now + to_ticks(service.every_seconds * (1 + random.uniform(-service_jitter, service_jitter)));
      agent.serve(service.index);
    }
  }

  TaskStatus work(const BehaviourNode& node, BehaviourRun::Frame& frame, std::size_t depth) {
    if (node.wait) return now >= frame.wakes ? TaskStatus::success : TaskStatus::running;
    if (node.children.empty()) return agent.run(node.call, now - frame.began);

    const bool selects = !node.selector.empty();
    if (selects) yield_to_higher(node, frame, depth);
    const TaskStatus goes_on = selects ? TaskStatus::failure : TaskStatus::success;
    for (; frame.child < node.children.size(); ++frame.child) {
      if (const TaskStatus status = visit(node.children[frame.child], depth + 1); status != goes_on)
        return status;
    }
    return goes_on;
  }

  void yield_to_higher(const BehaviourNode& selector, BehaviourRun::Frame& frame, std::size_t depth) {
    for (std::size_t child = 0; child < frame.child; ++child) {
      const BehaviourNode& higher = nodes[selector.children[child]];
      if ((higher.aborts != Aborts::lower && higher.aborts != Aborts::both) || !may_enter(higher)) continue;
      abort_from(depth + 1);
      frame.child = child;
    }
  }

  void abort_from(std::size_t depth) {
    while (run.path.size() > depth) {
      if (const BehaviourNode& node = nodes[run.path.back().node]; !node.task.empty()) agent.abort(node.call);
      leave();
    }
  }

  void leave() {
    if (const std::optional<Cooldown>& cooldown = nodes[run.path.back().node].cooldown)
      run.cooled[cooldown->slot] = now + to_ticks(cooldown->seconds);
    run.path.pop_back();
  }
};

}  // namespace

void BehaviourNode::prepare(Complaints& complaints) const {
  if (std::ranges::count(std::array{!selector.empty(), !sequence.empty(), !task.empty(), wait.has_value()},
                         true) != 1)
    complaints.add("", "expected exactly one of selector, sequence, task and wait");
  if (wait && wait->x > wait->y) complaints.add("wait", "expected the least first");
  if (aborts != Aborts::none && when.empty() && !cooldown)
    complaints.add("aborts", "expected something to watch: when, or a cooldown");
}

BehaviourTrees::BehaviourTrees(Catalogue<BehaviourNode> nodes, const Vocabulary& vocabulary,
                               const std::string& path, Complaints& complaints)
    : nodes_(std::move(nodes)) {
  std::vector<std::string> tags;
  for (const NodeId id : nodes_.ids()) {
    BehaviourNode& node = nodes_[id];
    const Linker linker{vocabulary, path + "." + nodes_.name(id), complaints};
    for (const std::string& child : node.selector)
      node.children.push_back(linker.row("selector", "node", child, nodes_));
    for (const std::string& child : node.sequence)
      node.children.push_back(linker.row("sequence", "node", child, nodes_));
    if (!node.task.empty()) node.call = linker.call(node.task, node.key, node.amount);
    linker.link("when", node.when);
    for (Service& service : node.services) service.index = linker.service("services", service.run);
    if (!node.cooldown) continue;
    node.cooldown->slot =
        static_cast<std::size_t>(std::ranges::find(tags, node.cooldown->tag) - tags.begin());
    if (node.cooldown->slot == tags.size()) tags.push_back(node.cooldown->tag);
  }
  tag_count_ = tags.size();
  if (complaints.empty()) check_sizes(path, complaints);
}

// Each round measures the nodes whose children were all measured before it, so round n finds those n deep.
void BehaviourTrees::check_sizes(const std::string& path, Complaints& complaints) const {
  std::vector<std::size_t> sizes(nodes_.size());
  for (std::size_t round = 0; round < deepest_tree; ++round) {
    const std::vector<std::size_t> known = sizes;
    for (const NodeId id : nodes_.ids()) {
      const std::vector<NodeId>& children = nodes_[id].children;
      if (std::ranges::any_of(children, [&](NodeId child) { return known[child.index()] == 0; })) continue;
      std::size_t size = 1;
      for (const NodeId child : children) size += known[child.index()];
      sizes[id.index()] = std::min(size, largest_tree + 1);
    }
  }
  for (const NodeId id : nodes_.ids()) {
    const std::string key = path + "." + nodes_.name(id);
    if (sizes[id.index()] == 0)
      complaints.add(
          key, fmt::format("expected a tree that does not contain itself, at most {} deep", deepest_tree));
    if (sizes[id.index()] > largest_tree)
      complaints.add(key, fmt::format("expected a tree of at most {} nodes", largest_tree));
  }
}

TaskStatus BehaviourTrees::tick(NodeId root, BehaviourRun& run, const Blackboard& board, Agent& agent,
                                Random& random) const {
  return Descent{nodes_, run, board, agent, random}.visit(root, 0);
}

}  // namespace shackle::ai
