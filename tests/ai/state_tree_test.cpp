#include "shackle/ai/state_tree.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "puppet.hpp"
#include "shackle/core/random.hpp"

namespace shackle::ai {
namespace {

/// Each of its two states is worth as much as one number on the board.
constexpr std::string_view two_wishes = R"(
    root = { states = ["a", "b"], transitions = [{ to = "root" }] }
    a = { task = "eat", when = [{ lacks = "foe" }], appeal.considerations = [{ of = "hunger" }] }
    b = { task = "flee", appeal.considerations = [{ of = "fear" }] })";

class States : public testing::Test {
 protected:
  Result<StateTree> read(std::string_view text, std::optional<UtilitySelector> selector = {}) const {
    return test::tree_from<StateNode>(text, [&](Catalogue<StateNode> states, Complaints& complaints) {
      return StateTree{std::move(states), selector, puppet.words, "states", complaints};
    });
  }
  void plant(std::string_view text, std::optional<UtilitySelector> selector = {}) {
    tree = test::must(read(text, selector));
    place = {};
  }
  std::string play(Tick ticks = 1) {
    return puppet.play(ticks, [&] { tree.tick(place, puppet.board, puppet); });
  }
  void wish(float hunger, float fear) {
    puppet.board.set(puppet.key("hunger"), hunger);
    puppet.board.set(puppet.key("fear"), fear);
  }

  test::Puppet puppet;
  StateTree tree;
  StateRun place;
};

TEST_F(States, ItEntersTheFirstBranchThatIsOpenDownToALeaf) {
  constexpr std::string_view text = R"(
      root.states = ["danger", "idle"]
      danger = { states = ["run", "stand"], when = [{ has = "foe" }] }
      run = { task = "flee", when = [{ has = "fear" }] }
      stand = { task = "fight", when = [{ lacks = "hunger" }] }
      idle.task = "rest")";
  for (const auto& [flag, task] : {std::pair{"foe", "fight"}, {"hunger", "rest"}, {"fear", "flee"}}) {
    plant(text);
    puppet.flag(flag);
    EXPECT_EQ(play(3), task);
  }
  puppet.flag("foe", false);
  EXPECT_EQ(play(3), "") << "an entry condition need not go on holding";
  puppet.ends = {{"flee", TaskStatus::success}};
  EXPECT_EQ(play(2), "rest");
}

TEST_F(States, TransitionsFollowSuccessAndFailure) {
  constexpr std::string_view text = R"(
      root.states = ["a", "b", "c"]
      a = { task = "fight", transitions = [{ on = "success", to = "b" }, { on = "failure", to = "c" }] }
      b.task = "eat"
      c.task = "flee")";
  for (const auto& [end, tasks] :
       {std::pair{TaskStatus::success, "fight eat"}, {TaskStatus::failure, "fight flee"}}) {
    plant(text);
    puppet.ends = {{"fight", end}};
    EXPECT_EQ(play(5), tasks);
  }
}

TEST_F(States, AParentsTransitionInterruptsAnyChildIfItsTargetCanBeEntered) {
  plant(R"(root = { states = ["calm", "alarm"], transitions = [{ when = [{ has = "foe" }], to = "run" }] }
           calm.states = ["nap"]
           nap.task = "rest"
           alarm = { states = ["run"], when = [{ has = "fear" }] }
           run.task = "flee")");
  puppet.flag("foe");
  EXPECT_EQ(play(3), "rest");
  puppet.flag("fear");
  EXPECT_EQ(play(3), "!rest flee");
}

TEST_F(States, WithNoStateOpenItWaitsForOne) {
  plant(R"(root.states = ["a"]
           a = { task = "fight", when = [{ has = "foe" }] })");
  EXPECT_EQ(play(3), "");
  puppet.flag("foe");
  EXPECT_EQ(play(3), "fight");
}

TEST_F(States, OrderChoosesWithoutASelectorAndScoreWithOne) {
  wish(0.2F, 0.9F);
  plant(two_wishes);
  EXPECT_EQ(play(3), "eat");
  plant(two_wishes, UtilitySelector{});
  EXPECT_EQ(play(3), "flee");
}

TEST_F(States, UtilityHoldsAChoiceForItsTimeUnlessItBecomesImpossible) {
  plant(two_wishes, UtilitySelector{.loyalty = 1.25F, .least_seconds = 1});
  wish(0.5F, 0.9F);
  ASSERT_EQ(play(), "flee");
  wish(0.9F, 0.1F);
  EXPECT_EQ(play(59), "");
  EXPECT_EQ(play(), "!flee eat");
  puppet.flag("foe");
  EXPECT_EQ(play(), "!eat flee");
}

TEST_F(States, UtilityLetsGoOfAStateWhoseShortTaskRepeats) {
  plant(two_wishes, UtilitySelector{.loyalty = 1.25F, .least_seconds = 1});
  puppet.ends = {{"flee", TaskStatus::success}};
  wish(0.5F, 0.9F);
  ASSERT_EQ(play(), "flee");
  wish(0.9F, 0.1F);
  EXPECT_THAT(play(70), testing::EndsWith("flee eat"));
}

TEST_F(States, UtilityDoesNotDitherBetweenCloseScores) {
  const auto changes_with = [&](UtilitySelector selector) {
    plant(two_wishes, selector);
    Random random{3, "noise"};
    int changes = 0;
    for (int tick = 0; tick < 1000; ++tick) {
      wish(0.5F, random.uniform(0.45F, 0.55F));
      changes += play().starts_with('!') ? 1 : 0;
    }
    return changes;
  };
  EXPECT_EQ(changes_with({}), 0);
  EXPECT_GT(changes_with({.loyalty = 1, .least_seconds = 0}), 300);
}

TEST_F(States, AConsiderationRisesOrFallsBetweenItsEnds) {
  const Consideration nearer{.of = "fear", .from = 10, .to = 2, .least = 0.2F, .key = puppet.key("fear")};
  EXPECT_FLOAT_EQ(nearer.factor(puppet.board), 0.2F);
  for (const auto& [number, factor] : {std::pair{20.0F, 0.2F}, {6.0F, 0.6F}, {0.0F, 1.0F}}) {
    wish(0, number);
    EXPECT_FLOAT_EQ(nearer.factor(puppet.board), factor);
    EXPECT_FLOAT_EQ((Appeal{3, {nearer, nearer}}.score(puppet.board)), 3 * factor * factor);
  }
}

TEST_F(States, MistakesInStatesAreNamed) {
  for (const auto& [text, complaint] :
       {std::pair{"a.task = 'eat'", "a state named root"},
        {"root.task = 'eat'\na.task = 'eat'", "states.a: expected a state under root"},
        {"root.states = ['root']", "expected a state under root"},
        {"root.states = ['a', 'a']\na.task = 'eat'", "'a' to be in only one state"},
        {"root = { task = 'eat', transitions = [{ to = 'b' }] }", "transitions[0].to: unknown state 'b'"},
        {"root.states = ['a', 'b']\na.task = 'eat'\nb = { task = 'eat', appeal = {} }", "an appeal, or none"},
        {"root = {}", "exactly one of states and task"}})
    EXPECT_THAT(test::error_of(read(text)), testing::HasSubstr(complaint));
}

}  // namespace
}  // namespace shackle::ai
