#include "shackle/modes/course/view/records.hpp"

#include <gmock/gmock.h>

#include "modes/course/yard.hpp"
#include "shackle/modes/course/view/trial_display.hpp"
#include "shackle/tables/files.hpp"
#include "support/temp_folder.hpp"

namespace shackle::course {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class RecordsFile : public testing::Test {
 protected:
  Records open(std::string fingerprint = "standard") const { return {path, std::move(fingerprint), 2}; }
  std::string text(const std::string& suffix = "") const {
    return test::must(read_file(path.string() + suffix, largest_toml_bytes));
  }

  test::TempFolder folder;
  std::filesystem::path path = folder.path() / "records.toml";
};

TEST_F(RecordsFile, KeepsTheBestOfEachBodyAndOfEachCourse) {
  Records records = open();
  EXPECT_FALSE(std::filesystem::exists(path));
  EXPECT_TRUE(records.offer({Physique::light, 0, {50, 100}}));
  EXPECT_FALSE(records.offer({Physique::light, 0, {40, 100}}));
  EXPECT_TRUE(records.offer({Physique::light, 0, {60, 99}}));
  EXPECT_TRUE(records.offer({Physique::heavy, 0, {70, 140}}));
  EXPECT_TRUE(open("modded").offer({Physique::light, 0, {1, 2}}));

  Records read = open();
  EXPECT_FALSE(read.take_trouble().any());
  EXPECT_THAT(read.best(Physique::light), ElementsAre(60, 99));
  EXPECT_THAT(read.best(Physique::medium), IsEmpty());
  EXPECT_THAT(read.best(Physique::heavy), ElementsAre(70, 140));
}

TEST_F(RecordsFile, LosesNeitherUnknownKeysNorAnotherWindowsRecord) {
  folder.write("records.toml", "motto = 'onward'\n[standard]\nghost = 7\n");
  Records first = open();
  EXPECT_TRUE(open().offer({Physique::light, 0, {10, 20}}));
  EXPECT_FALSE(first.offer({Physique::light, 0, {15, 30}}));
  EXPECT_THAT(open().best(Physique::light), ElementsAre(10, 20));
  EXPECT_THAT(text(), testing::AllOf(HasSubstr("onward"), HasSubstr("ghost = 7"), HasSubstr("version = 1")));
}

TEST_F(RecordsFile, SetsEachDamagedFileAsideAndKeepsWhatIsSound) {
  folder.write("records.toml", "[standard");
  EXPECT_THAT(open().take_trouble().reading, HasSubstr("records.toml.damaged"));
  const std::string half_good = "[standard.split_ticks]\nlight = [9, 3]\nheavy = [5, 8]\n";
  folder.write("records.toml", half_good);
  Records records = open();
  EXPECT_THAT(records.take_trouble().reading, HasSubstr("records.toml.damaged.2"));
  EXPECT_THAT(records.best(Physique::light), IsEmpty());
  EXPECT_THAT(records.best(Physique::heavy), ElementsAre(5, 8));
  EXPECT_EQ(text(".damaged"), "[standard");
  EXPECT_EQ(text(".damaged.2"), half_good);
}

TEST_F(RecordsFile, LeavesANewerVersionsFileAloneAndReportsAFailedSave) {
  folder.write("records.toml", "version = 99\n");
  Records records = open();
  EXPECT_TRUE(records.offer({Physique::light, 0, {1, 2}}));
  EXPECT_THAT(records.take_trouble().reading, HasSubstr("newer version"));
  EXPECT_EQ(text(), "version = 99\n");

  Records blocked{path / "under_a_file.toml", "standard", 2};
  EXPECT_TRUE(blocked.offer({Physique::light, 0, {1, 2}}));
  EXPECT_THAT(blocked.take_trouble().writing, HasSubstr("records.toml"));
}

TEST_F(RecordsFile, IsWrittenForAPersonsFinishAndNeverForABots) {
  for (const bool person : {false, true}) {
    Rules rules;
    test::must(rules.adopt(standard_course()->setting()));
    WorldView view;
    view.setting = standard_course()->setting();
    view.rules = &rules;
    view.self = view.watched = ActorId{0};
    Runner& runner = rules.state.runners[0];
    runner.person = person;
    runner.activity = Activity::trial;

    TrialDisplay display{path};
    hud::Prompting prompting;
    display.observe(view, tick_seconds, prompting);
    runner.last_finish = course::Run{Physique::light, 0, {1, 2, 3, 4, 5, 6, 7}};
    display.observe(view, tick_seconds, prompting);
    EXPECT_EQ(std::filesystem::exists(path), person);
  }
}

TEST(Fingerprint, FollowsRulesGatesAndSolidsButNotPaint) {
  const Practice yard;
  const std::string standard = fingerprint_of(yard.world.tables, yard.world.level, yard.plan().trial);
  const auto differs = [&](auto change) {
    Tables tables = yard.world.tables;
    Level level = yard.world.level;
    Trial trial = yard.plan().trial;
    change(tables, level, trial);
    return fingerprint_of(tables, level, trial) != standard;
  };
  EXPECT_TRUE(differs([](Tables& tables, Level&, Trial&) { tables.movement.sprint_speed += 0.1F; }));
  EXPECT_TRUE(differs([](Tables&, Level&, Trial& trial) { trial.gates.pop_back(); }));
  EXPECT_TRUE(differs([](Tables&, Level& level, Trial&) { level.solids[0].planes[0].offset += 0.1F; }));
  EXPECT_FALSE(differs([](Tables&, Level& level, Trial&) {
    std::erase_if(level.solids, [](const Solid& solid) { return solid.trim; });
  }));
}

}  // namespace
}  // namespace shackle::course
