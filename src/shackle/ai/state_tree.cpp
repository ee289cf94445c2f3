#include "shackle/ai/state_tree.hpp"

#include <ranges>
#include <utility>

#include <fmt/format.h>

namespace shackle::ai {
namespace {

bool is_active(StateId id, std::size_t depth, const StateRun::Path& path) {
  return depth < path.size() && path[depth].state == id;
}

}  // namespace

StateTree::StateTree(Catalogue<StateNode> states, std::optional<UtilitySelector> selector,
                     const Vocabulary& vocabulary, const std::string& path, Complaints& complaints)
    : states_(std::move(states)), selector_(selector), root_(states_.find("root")) {
  if (!root_) complaints.add(path, "expected a state named root");
  for (const StateId id : states_.ids()) link(id, {vocabulary, path + "." + states_.name(id), complaints});
  if (!complaints.empty()) return;
  for (const StateId id : states_.ids()) {
    StateId above = id;
    for (std::size_t depth = 1; depth < deepest_states && states_[above].parent; ++depth)
      above = states_[above].parent;
    if (above != root_ || states_[above].parent)
      complaints.add(path + "." + states_.name(id),
                     fmt::format("expected a state under root, at most {} deep", deepest_states));
  }
}

void StateTree::link(StateId id, const Linker& linker) {
  StateNode& state = states_[id];
  for (const std::string& name : state.states) {
    const StateId child = linker.row("states", "state", name, states_);
    if (!child) continue;
    if (std::exchange(states_[child].parent, id))
      linker.complain("states", fmt::format("expected '{}' to be in only one state", name));
    state.children.push_back(child);
  }
  const auto appeals =
      std::ranges::count_if(state.children, [&](StateId child) { return states_[child].appeal.has_value(); });
  if (appeals > 0 && appeals < std::ssize(state.children))
    linker.complain("states", "expected all of them to have an appeal, or none");
  if (!state.task.empty()) state.call = linker.call(state.task, state.key, state.amount);
  linker.link("when", state.when);
  if (state.appeal) state.appeal->link(linker, "appeal");
  for (std::size_t index = 0; index < state.transitions.size(); ++index) {
    Transition& transition = state.transitions[index];
    transition.target = linker.row(fmt::format("transitions[{}].to", index), "state", transition.to, states_);
    linker.link(fmt::format("transitions[{}].when", index), transition.when);
  }
}

bool StateTree::descend(StateId id, const Path& present, const Blackboard& board, Path& path) const {
  const StateNode& state = states_[id];
  if (!all_hold(state.when, board)) return false;
  const std::size_t depth = path.size();
  path.push_back({id, is_active(id, depth, present) ? present[depth].entered : board.now()});
  if (state.children.empty()) return true;
  if (const StateId child = choose_child(state, depth + 1, present, board))
    return descend(child, present, board, path);
  path.pop_back();
  return false;
}

StateId StateTree::choose_child(const StateNode& state, std::size_t depth, const Path& present,
                                const Blackboard& board) const {
  const auto can_enter = [&](StateId child) {
    Path trial;
    trial.resize(depth);
    return descend(child, present, board, trial);
  };
  if (!selector_ || !states_[state.children[0]].appeal) {
    const auto first = std::ranges::find_if(state.children, can_enter);
    return first != state.children.end() ? *first : StateId{};
  }
  FixedVector<std::optional<float>, most_substates> scores;
  std::optional<UtilitySelector::Incumbent> incumbent;
  for (const StateId child : state.children) {
    if (is_active(child, depth, present)) incumbent = {scores.size(), board.now() - present[depth].entered};
    scores.push_back(can_enter(child) ? std::optional{states_[child].appeal->score(board)} : std::nullopt);
  }
  const std::optional<std::size_t> best = selector_->choose(scores, incumbent);
  return best ? state.children[*best] : StateId{};
}

StateRun::Path StateTree::path_to(StateId target, const Path& present, const Blackboard& board) const {
  Path path;
  for (StateId above = states_[target].parent; above; above = states_[above].parent)
    path.push_back({above, board.now()});
  std::ranges::reverse(path);
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    if (is_active(path[depth].state, depth, present)) {
      path[depth] = present[depth];
    } else if (!all_hold(states_[path[depth].state].when, board)) {
      return {};
    }
  }
  return descend(target, present, board, path) ? path : Path{};
}

StateRun::Path StateTree::follow(Trigger trigger, const Path& present, const Blackboard& board) const {
  for (const StateRun::Frame& frame : std::views::reverse(present)) {
    for (const Transition& transition : states_[frame.state].transitions) {
      if (transition.on != trigger || !all_hold(transition.when, board)) continue;
      const Path path = path_to(transition.target, present, board);
      if (!path.empty() && (trigger != Trigger::tick || path.back().state != present.back().state))
        return path;
    }
  }
  return {};
}

void StateTree::tick(StateRun& run, const Blackboard& board, Agent& agent) const {
  if (run.path.empty()) {
    run.path = path_to(root_, {}, board);
    if (run.path.empty()) return;
    run.task_began = board.now();
  } else if (const Path next = follow(Trigger::tick, run.path, board); !next.empty()) {
    if (board.now() > run.task_began) agent.abort(states_[run.path.back().state].call);
    run.path = next;
    run.task_began = board.now();
  }
  const TaskStatus status = agent.run(states_[run.path.back().state].call, board.now() - run.task_began);
  if (status == TaskStatus::running) return;

  const Path next =
      follow(status == TaskStatus::success ? Trigger::success : Trigger::failure, run.path, board);
  run.path = next.empty() ? path_to(root_, run.path, board) : next;
  run.task_began = board.now() + 1;
}

}  // namespace shackle::ai
