// A guard patrols, chases whoever it is told of, and goes back to its round once the memory fades.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <shackle/ai/behaviour_tree.hpp>
#include <shackle/tables/read.hpp>

using namespace shackle;

namespace {

// The same can be built in code, as a `Catalogue<ai::BehaviourNode>`, with no TOML.
constexpr std::string_view tree_text = R"(
guard = { selector = ["hunt", "walk"] }
hunt = { task = "chase", key = "intruder", when = [{ has = "intruder" }], aborts = "both" }
walk = { task = "patrol" }
)";

/// Your game's side of the tree.
class Guard final : public ai::Agent {
 public:
  const ai::Vocabulary vocabulary{.keys = {"intruder"}, .tasks = {"patrol", "chase"}};
  std::vector<std::string> begun;

  ai::TaskStatus run(const ai::TaskCall& call, Tick ticks) override {
    if (ticks == 0) begun.push_back(vocabulary.tasks[call.task]);
    return ai::TaskStatus::running;
  }
};

}  // namespace

int main() {
  using Nodes = Catalogue<ai::BehaviourNode>;
  const Result<Node> document = parse_toml(tree_text, "the guard's tree");
  const Result<Nodes> nodes = document ? read_table<Nodes>(*document) : document.error();
  if (!nodes) {
    fmt::print(stderr, "{}\n", nodes.error().message);
    return 1;
  }
  Guard guard;
  Complaints complaints;
  const ai::BehaviourTrees trees{*nodes, guard.vocabulary, "trees", complaints};
  if (!complaints.empty()) return 1;

  // The trees are shared. Each agent has its own board and run.
  const ai::Key intruder{0};
  ai::Blackboard board{guard.vocabulary.keys.size()};
  ai::BehaviourRun run = trees.start();
  Random random{1};
  for (Tick tick = 0; tick < to_ticks(10); ++tick) {
    board.set_time(tick);
    if (tick == to_ticks(2)) board.set(intruder, Vec3{5, 0, 0}, to_ticks(3));
    trees.tick(trees.nodes().find("guard"), run, board, guard, random);
  }
  fmt::print("{}\n", fmt::join(guard.begun, ", "));
  return guard.begun == std::vector<std::string>{"patrol", "chase", "patrol"} ? 0 : 1;
}
