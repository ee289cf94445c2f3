#include <gmock/gmock.h>

#include "support/duel.hpp"

namespace shackle {
namespace {

TEST(SnapshotRate, AtSixtyTwiceAsManyComeAndShotsAreStillConfirmed) {
  test::Duel duel{test::Evasion::jumping, {.delay_seconds = 0.05}, {"match.snapshots_per_second=60"}};
  const int before = duel.shooter().client->stats().snapshots;
  duel.online().run(1);
  EXPECT_NEAR(duel.shooter().client->stats().snapshots - before, 60, 1);
  const test::DuelTally tally = duel.fight(15);
  EXPECT_GT(tally.hits, 20);
  EXPECT_EQ(tally.confirmed, tally.hits);
}

TEST(SnapshotRate, AnyOtherIsRefused) {
  const std::vector<std::string> settings{"match.snapshots_per_second=45"};
  const auto tables =
      test::must(RuleSet::load(test::must(DataFolders::locate()), "royale", settings)).tables<Tables>();
  ASSERT_FALSE(tables);
  EXPECT_THAT(tables.error().message, testing::HasSubstr("30 or 60"));
}

}  // namespace
}  // namespace shackle
