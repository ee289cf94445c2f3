#pragma once

#include <map>

#include "shackle/ai/agent.hpp"
#include "shackle/tables/read.hpp"
#include "support/results.hpp"

namespace shackle::test {

/// An agent whose tasks end as the test says, and which writes down what it is told to do.
class Puppet final : public ai::Agent {
 public:
  ai::TaskStatus run(const ai::TaskCall& call, Tick ticks) override {
    const std::string& task = words.tasks[call.task];
    if (ticks == 0) note(task);
    return ends[task];
  }
  void abort(const ai::TaskCall& call) override { note("!" + words.tasks[call.task]); }
  void serve(std::size_t /*service*/) override { ++services; }

  ai::Key key(const std::string& name) const {
    return ai::Key{static_cast<std::size_t>(std::ranges::find(words.keys, name) - words.keys.begin())};
  }
  void flag(const std::string& name, bool on = true) { board.set_flag(key(name), on); }
  /// Calls `tick` so many times, and returns the tasks that began, and after a "!" those that were aborted.
  std::string play(Tick ticks, auto&& tick) {
    for (; ticks > 0; --ticks) {
      tick();
      board.set_time(board.now() + 1);
    }
    return std::exchange(log_, {});
  }

  ai::Vocabulary words{{"foe", "hunger", "fear"}, {"eat", "fight", "flee", "rest"}, {"look"}};
  ai::Blackboard board{words.keys.size()};
  std::map<std::string, ai::TaskStatus> ends;  ///< The rest run for ever.
  int services = 0;

 private:
  void note(const std::string& word) { log_ += (log_.empty() ? "" : " ") + word; }

  std::string log_;
};

/// The rows of a TOML text, as `build(rows, complaints)` makes them into a tree.
template <class Row>
auto tree_from(std::string_view text, auto&& build)
    -> Result<decltype(build({}, std::declval<Complaints&>()))> {
  const Node file = must(parse_toml(text, "tree.toml"));
  Result<Catalogue<Row>> rows = read_table<Catalogue<Row>>(file);
  if (!rows) return rows.error();
  Complaints complaints;
  auto tree = build(*std::move(rows), complaints);
  if (complaints.empty()) return tree;
  return Error{complaints.list()[0].key + ": " + complaints.list()[0].text};
}

}  // namespace shackle::test
