#include <gmock/gmock.h>

#include "modes/course/yard.hpp"
#include "shackle/server/match.hpp"

namespace shackle::course {
namespace {

TEST(TimeTrial, BotsOfEveryBodyFinishByTheirOwnRoutesAndTheMatchEnds) {
  Match match{standard_course(), 1};
  EnumArray<Physique, Traversals> used;
  int ends = 0;
  while (!match.outcome() && match.world().tick < to_ticks(120)) {
    match.step();
    for (const Event& event : match.world().events) {
      if (const auto* began = event.as<TraversalEvent>())
        used[match.world()[began->actor].physique][began->move] = true;
      ends += event.as<MatchEndEvent>() != nullptr ? 1 : 0;
    }
  }
  ASSERT_EQ(ends, 1);
  for (const Runner& runner : dynamic_cast<const CourseMode&>(match.mode()).rules().state.runners) {
    const course::Run run = runner.last_finish.value_or(course::Run{});
    ASSERT_FALSE(run.splits.empty());
    EXPECT_THAT(to_seconds(run.splits.back()), testing::AllOf(testing::Gt(45), testing::Lt(75)))
        << name_of(run.physique);
    EXPECT_EQ(used[run.physique], match.world().tables.physiques[run.physique].moves)
        << name_of(run.physique);
  }
  for (const Traversals& moves : used.values) EXPECT_TRUE(moves[Traversal::vault]);
}

TEST(TimeTrial, GatesCountOnlyInOrderAndTheYardStaysOpenForPeople) {
  Practice yard;
  yard.order(Order::go(Activity::trial));
  yard.enter_gate(1);
  EXPECT_FALSE(yard.runner().run) << "only the first gate starts the clock";
  yard.enter_gate(0);
  const std::size_t gates = yard.plan().trial.gates.size();
  for (const std::size_t wrong : {std::size_t{2}, gates - 1, std::size_t{0}}) yard.enter_gate(wrong);
  EXPECT_EQ(yard.runner().next_gate(), 1U);

  for (std::size_t gate = 1; gate < gates; ++gate) {
    EXPECT_FALSE(yard.runner().last_finish);
    yard.enter_gate(gate);
  }
  EXPECT_THAT(yard.runner().last_finish.value_or(course::Run{}).splits,
              testing::ElementsAre(4, 5, 6, 7, 8, 9, 10));
  EXPECT_FALSE(yard.runner().run);
  EXPECT_FALSE(yard.mode.outcome());
}

TEST(TimeTrial, AFallLeadsBackToTheLastGateWithTheClockRunning) {
  Practice yard;
  yard.order(Order::go(Activity::trial));
  yard.enter_gate(0);
  yard.enter_gate(1);
  yard.put({0, 0, -60});
  yard.run(ticks_per_second);
  EXPECT_LT(yard.metres_from(yard.plan().trial.gates[1].at), 0.1F);
  EXPECT_EQ(yard.runner().next_gate(), 2U);
}

TEST(TimeTrial, RestartingOrChangingBodyAbandonsTheRun) {
  Practice yard;
  yard.order(Order::go(Activity::trial));
  yard.enter_gate(0);
  yard.tap(Button::reload);
  EXPECT_FALSE(yard.runner().run);
  EXPECT_LT(yard.metres_from(yard.plan().trial.start.at), 0.1F);

  yard.enter_gate(0);
  yard.order(Order::become(Physique::light));
  EXPECT_EQ(yard.self.physique, Physique::light);
  EXPECT_FALSE(yard.runner().run);
  EXPECT_LT(yard.metres_from(yard.plan().trial.start.at), 0.1F);
}

}  // namespace
}  // namespace shackle::course
