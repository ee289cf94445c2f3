#include "shackle/gameplay/pose_history.hpp"

#include <gtest/gtest.h>

namespace shackle {
namespace {

Pose pose_at_x(float x, Move move = Move::walk) { return {.position = {x, 0, 0}, .move = move}; }

PoseHistory walked(Tick first, Tick last, const PoseHistory::Settings& settings = {}) {
  PoseHistory history{2, settings};
  for (Tick tick = first; tick <= last; ++tick)
    history.record(1, tick, pose_at_x(static_cast<float>(tick - first) / 8));
  return history;
}

TEST(PoseHistory, InterpolatesBetweenRecordsAndNeverBeyondThem) {
  const PoseHistory history = walked(10, 20);
  EXPECT_FLOAT_EQ(history.pose_at(1, 12.25).value().position.x, 2.25F / 8);
  EXPECT_FLOAT_EQ(history.pose_at(1, 20).value().position.x, 10.0F / 8);
  for (const Moment moment : {9.99, 20.01, -1.0, 1e300, std::nan("")}) {
    EXPECT_FALSE(history.pose_at(1, moment));
    EXPECT_FALSE(history.rough_position_at(1, moment));
  }
  EXPECT_FALSE(history.pose_at(0, 15));
}

TEST(PoseHistory, KeepsFourSecondsHoweverLateInAMatch) {
  for (const Tick first : {0, 2'000'000'000}) {
    const PoseHistory history = walked(first, first + 999);
    EXPECT_FLOAT_EQ(history.pose_at(1, first + 760.5).value().position.x, 760.5F / 8);
    EXPECT_FALSE(history.pose_at(1, first + 759.5));
  }
}

TEST(PoseHistory, ReadsBetweenTheRecordsThatClientsAreSent) {
  PoseHistory history{1, {.sent_every_ticks = 2}};
  for (Tick tick = 0; tick <= 2; ++tick) history.record(0, tick, pose_at_x(tick == 1 ? 1 : 0));
  EXPECT_EQ(history.pose_at(0, 1).value().position.x, 0);
}

TEST(PoseHistory, DoesNotReachAcrossATeleportARespawnOrACut) {
  PoseHistory teleported = walked(0, 10);
  teleported.record(1, 11, pose_at_x(9));
  PoseHistory respawned = walked(0, 9);
  respawned.record(1, 10, pose_at_x(1, Move::dead));
  respawned.record(1, 11, pose_at_x(1));
  PoseHistory cut = walked(0, 10);
  cut.cut(1);
  cut.record(1, 11, pose_at_x(1.3F));
  for (const PoseHistory* history : {&teleported, &respawned, &cut}) {
    EXPECT_FALSE(history->pose_at(1, 5));
    EXPECT_FALSE(history->pose_at(1, 10.5));
    EXPECT_TRUE(history->pose_at(1, 11));
  }
}

}  // namespace
}  // namespace shackle
