#include "shackle/modes/factory/view/saves.hpp"

#include "modes/factory_screens/staged_run.hpp"

namespace shackle::test {
namespace {

using factory::Phase;
using factory::screens::RunRecord;
using factory::screens::Saves;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using FactorySaves = StagedRun;

TEST_F(FactorySaves, KeepTheBestFiveOfEachLeagueInOrder) {
  const RunRecord early{.levers = 1, .seconds = 900};
  const RunRecord late{.levers = 3, .seconds = 500};
  const RunRecord at_boss{.met_boss = true, .levers = 4, .seconds = 700};
  const RunRecord slow{.won = true, .met_boss = true, .levers = 4, .seconds = 1500};
  const RunRecord quick{.won = true, .met_boss = true, .levers = 4, .seconds = 1200};
  const std::string league = factory::screens::league_of(plan, 1);
  for (const RunRecord& run : {late, RunRecord{}, slow, early, quick, at_boss})
    Saves{saves_file}.offer(league, run);
  const Saves::Ranking ranking = Saves{saves_file}.offer(league, {});
  EXPECT_THAT(ranking.best, ElementsAre(quick, slow, at_boss, late, early));
  EXPECT_EQ(ranking.place, std::nullopt);

  EXPECT_THAT(Saves{saves_file}.offer(factory::screens::league_of(plan, 2), early).best, ElementsAre(early));
  plan.manual.run.scrap.for_lever = {};
  EXPECT_THAT(Saves{saves_file}.offer(factory::screens::league_of(plan, 1), late).best, ElementsAre(late));
}

TEST_F(FactorySaves, KeepUnknownNamesAndWhatAnotherWindowUnlocked) {
  folder.write("factory.toml", "unlocked = ['railgun']\nhat = 'bowler'\n");
  Saves one{saves_file};
  Saves other{saves_file};
  one.unlock("frost");
  one.offer("league", {});
  other.unlock("mortar");
  const Saves later{saves_file};
  EXPECT_TRUE(later.has("railgun") && later.has("frost") && later.has("mortar"));
  EXPECT_THAT(saved_text(), AllOf(HasSubstr("bowler"), HasSubstr("league"), HasSubstr("version = 1")));
}

TEST_F(FactorySaves, ADamagedFileIsSetAsideAndThePlayerIsTold) {
  folder.write("factory.toml", "unlocked = [");
  open(Phase::choosing);
  EXPECT_THAT(text(), AllOf(Contains("About your saves"), Contains(HasSubstr("damaged"))));
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "factory.toml.damaged"));
}

TEST_F(FactorySaves, AFileThatCannotBeWrittenIsReported) {
  saves_file = folder.write("plain", "") / "factory.toml";
  open(Phase::halls);
  state.arsenal.push_back(kind("frost"));
  wait(1);
  EXPECT_THAT(text(), Contains(HasSubstr("not saved")));
}

}  // namespace
}  // namespace shackle::test
