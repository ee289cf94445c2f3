#include "shackle/ai/behaviour_tree.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "puppet.hpp"

namespace shackle::ai {
namespace {

using enum TaskStatus;

class Behaviour : public testing::Test {
 protected:
  Result<BehaviourTrees> read(std::string_view text) const {
    return test::tree_from<BehaviourNode>(text, [&](Catalogue<BehaviourNode> nodes, Complaints& complaints) {
      return BehaviourTrees{std::move(nodes), puppet.words, "trees", complaints};
    });
  }
  void plant(std::string_view text) {
    trees = test::must(read(text));
    place = trees.start();
  }
  std::string play(Tick ticks = 1) {
    return puppet.play(
        ticks, [&] { status = trees.tick(trees.nodes().find("root"), place, puppet.board, puppet, random); });
  }

  test::Puppet puppet;
  BehaviourTrees trees;
  BehaviourRun place;
  Random random{1, "test"};
  TaskStatus status = running;
};

TEST_F(Behaviour, ASequenceRunsItsChildrenInTurnUntilOneFails) {
  plant(R"(root.sequence = ["a", "b", "c"]
           a.task = "eat"
           b.task = "fight"
           c.task = "rest")");
  EXPECT_EQ(play(5), "eat");
  puppet.ends = {{"eat", success}, {"fight", failure}};
  EXPECT_EQ(play(), "fight");
  EXPECT_EQ(status, failure);
  puppet.ends = {{"eat", success}, {"fight", success}, {"rest", success}};
  EXPECT_EQ(play(), "eat fight rest");
  EXPECT_EQ(status, success);
}

TEST_F(Behaviour, ASelectorTriesItsChildrenInTurnUntilOneSucceeds) {
  plant(R"(root.selector = ["a", "b", "c"]
           a.task = "eat"
           b.task = "fight"
           c.task = "rest")");
  puppet.ends = {{"eat", failure}, {"fight", success}};
  EXPECT_EQ(play(), "eat fight");
  EXPECT_EQ(status, success);
  puppet.ends = {{"eat", failure}, {"fight", failure}, {"rest", failure}};
  EXPECT_EQ(play(), "eat fight rest");
  EXPECT_EQ(status, failure);
}

TEST_F(Behaviour, AConditionIsWatchedAsItsNodeSays) {
  for (const auto& [aborts, on_coming, on_going] : {std::tuple{"none", "", ""},
                                                    {"self", "", "!fight rest"},
                                                    {"lower", "!rest fight", ""},
                                                    {"both", "!rest fight", "!fight rest"}}) {
    const std::string text = fmt::format(R"(root.selector = ["high", "low"]
                                            high = {{ task = "fight", when = [{{ has = "foe" }}], aborts = "{}" }}
                                            low.task = "rest")",
                                         aborts);
    plant(text);
    ASSERT_EQ(play(2), "rest");
    puppet.flag("foe");
    EXPECT_EQ(play(2), on_coming) << aborts;

    plant(text);
    ASSERT_EQ(play(2), "fight");
    puppet.flag("foe", false);
    EXPECT_EQ(play(2), on_going) << aborts;
  }
}

TEST_F(Behaviour, TheHighestPriorityAbortsADeepBranchAndALowerOneDoesNot) {
  plant(R"(root.selector = ["first", "second", "branch", "last"]
           first = { task = "flee", when = [{ has = "fear" }], aborts = "lower" }
           second = { task = "fight", when = [{ has = "foe" }], aborts = "lower" }
           branch.sequence = ["twig"]
           twig.selector = ["leaf"]
           leaf.task = "rest"
           last = { task = "eat", when = [{ has = "hunger" }], aborts = "lower" })");
  ASSERT_EQ(play(), "rest");
  puppet.flag("hunger");
  EXPECT_EQ(play(3), "");
  puppet.flag("foe");
  puppet.flag("fear");
  EXPECT_EQ(play(3), "!rest flee");
}

TEST_F(Behaviour, ConditionsTestAbsenceNumbersAndAge) {
  plant(R"([root]
           task = "eat"
           when = [{ lacks = "foe" }, { has = "hunger", above = 2, below = 5, for_seconds = 1 }])");
  for (const Value& value : {Value{2.0F}, Value{5.0F}, Value{Flag{}}}) {
    puppet.board.set(puppet.key("hunger"), value);
    EXPECT_EQ(play(100), "");
  }
  puppet.board.set(puppet.key("hunger"), 3.0F);
  EXPECT_EQ(play(60), "");
  puppet.flag("foe");
  EXPECT_EQ(play(), "");
  puppet.flag("foe", false);
  EXPECT_EQ(play(), "eat");
}

TEST_F(Behaviour, NodesWithOneTagShareACooldown) {
  plant(R"(root.selector = ["a", "b", "c"]
           a = { task = "fight", cooldown = { tag = "arm", seconds = 1 }, aborts = "lower" }
           b = { task = "eat", cooldown = { tag = "arm", seconds = 1 } }
           c = { task = "flee", cooldown = { tag = "leg", seconds = 1 } })");
  puppet.ends = {{"fight", success}};
  EXPECT_EQ(play(60), "fight flee");
  EXPECT_EQ(play(), "!flee fight");
  EXPECT_EQ(play(59), "");
}

TEST_F(Behaviour, ATimeLimitFailsItsNodeAndAVerdictOverrulesIt) {
  for (const auto& [verdict, expected] :
       {std::pair{"own", failure}, {"inverted", success}, {"success", success}}) {
    plant(fmt::format(R"(root = {{ task = "eat", time_limit_seconds = 0.5, verdict = "{}" }})", verdict));
    EXPECT_EQ(play(30), "eat");
    EXPECT_EQ(play(), "!eat");
    EXPECT_EQ(status, expected) << verdict;
  }
  plant(R"(root = { task = "eat", verdict = "inverted" })");
  puppet.ends = {{"eat", success}};
  play();
  EXPECT_EQ(status, failure);
}

TEST_F(Behaviour, AServiceRunsAtItsIntervalWhileItsNodeIsActive) {
  plant(R"(root.sequence = ["pause", "watch", "after"]
           pause.wait = [1, 1]
           watch = { wait = [10, 10], services = [{ run = "look", every_seconds = 0.5 }] }
           after.task = "rest")");
  play(60);
  EXPECT_EQ(puppet.services, 0);
  play();
  EXPECT_EQ(puppet.services, 1);
  EXPECT_EQ(play(600), "rest");
  EXPECT_NEAR(puppet.services, 20, 2);
  puppet.services = 0;
  play(100);
  EXPECT_EQ(puppet.services, 0);
}

TEST_F(Behaviour, MistakesAreNamed) {
  std::string huge = "n0.task = 'eat'\n";
  for (int depth = 1; depth < 7; ++depth)
    huge += fmt::format("n{0}.sequence = ['n{1}', 'n{1}', 'n{1}', 'n{1}']\n", depth, depth - 1);
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"a.task = 'fihgt'", "trees.a.task: unknown task 'fihgt'; did you mean 'fight'?"},
           {"a.selector = ['b']", "trees.a.selector: unknown node 'b'"},
           {"a = { task = 'eat', when = [{ has = 'foo' }] }", "trees.a.when[0]: unknown key 'foo'"},
           {"a = { task = 'eat', services = [{ run = 'x' }] }", "unknown service 'x'"},
           {"a = { task = 'eat', wait = [1, 2] }", "exactly one of selector"},
           {"a = { task = 'eat', aborts = 'self' }", "something to watch"},
           {"a = { task = 'eat', when = [{}] }", "exactly one of has and lacks"},
           {"a.sequence = ['b']\nb.selector = ['a']", "does not contain itself"},
           {huge, "at most 1024 nodes"}})
    EXPECT_THAT(test::error_of(read(text)), testing::HasSubstr(complaint));
}

}  // namespace
}  // namespace shackle::ai
