#include "shackle/replication/snapshot.hpp"

#include <gtest/gtest.h>

#include "shackle/net/link.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"

namespace shackle {
namespace {

struct Snapshots : testing::Test {
  const std::vector<std::string> settings{"match.players=1000"};
  Tables tables = test::must(
      test::must(RuleSet::load(test::must(DataFolders::locate()), "royale", settings)).tables<Tables>());
  Level level = test::Sketch{}.level;
  LevelCollision collision{level};
  SnapshotWriter writer;
  SnapshotReader reader{{&tables, &level, &collision}, 1, max_local_seats};
  SnapshotSource source;

  Bytes write(MatchNumber match = 1) {
    const ByteSpan bytes = writer.write({.match = match, .tick = 10, .arrival_offset = -5}, source);
    return {bytes.begin(), bytes.end()};
  }
};

TEST_F(Snapshots, FourWholeCharactersFitOneDatagramAheadOfACrowd) {
  Random random{1};
  Character character;
  character.mover = {Vec3{1}, Vec3{2}, Vec2{3}, Move::walk, true, true, 0.5F, 0.5F, 1, 1};
  character.yaw = character.pitch = character.health = 5;
  character.arms = {Task::drawing, {}, 9, 9, 9, true, 0.5F, Vec2{1}, random};
  character.score = {1, 1, 1};
  for (const ItemId item : tables.items.ids()) character.inventory.issue(item, tables.items);
  for (std::size_t seat = 0; seat < max_local_seats; ++seat)
    source.seats.push_back({seat, SeatState{ActorId{999}, character, character.score}});
  std::vector<FigureLog> logs(1000);
  for (FigureLog& log : logs) {
    Figure figure;
    figure.pose.position = at_height(random.in_disc(200), 3);
    quantise(figure);
    log.add(figure);
    source.figures.push_back({source.figures.size(), log.newest()});
    source.events.push_back({9, ShotEvent{ActorId{1}, tables.items.find("rifle")}});
  }

  const Bytes bytes = write();
  EXPECT_LE(bytes.size(), max_datagram_bytes);
  const Snapshot snapshot = *test::must(reader.read(bytes));
  ASSERT_EQ(snapshot.seats.size(), max_local_seats);
  EXPECT_EQ(snapshot.seats[3].value->character, character);
  EXPECT_EQ(snapshot.events.at(0).tick, 9);
  EXPECT_FALSE(snapshot.figures.empty());
}

TEST_F(Snapshots, OvertakenRepeatedAndStrayOnesAreIgnored) {
  const Bytes first = write();
  const Bytes second = write();
  EXPECT_TRUE(test::must(reader.read(second)));
  EXPECT_FALSE(test::must(reader.read(second)));
  EXPECT_FALSE(test::must(reader.read(first)));
  EXPECT_FALSE(test::must(reader.read(write(2))));
}

TEST_F(Snapshots, AnIdThatNamesNothingOrTheWrongThingSpoilsTheWholeDatagram) {
  const auto refused = [&](const std::function<void()>& spoil) {
    source = {};
    writer = SnapshotWriter{};
    spoil();
    return !reader.read(write());
  };
  const ItemId medkit = tables.items.find("medkit");
  const ItemId rifle = tables.items.find("rifle");
  EXPECT_TRUE(refused([&] { source.seats = {{0, SeatState{ActorId{1000}, {}, {}}}}; }));
  EXPECT_TRUE(refused([&] { source.grenades = {{0, SeenGrenade{medkit}}}; }));
  EXPECT_TRUE(refused([&] { source.events = {{0, ShotEvent{ActorId{0}, medkit}}}; }));
  EXPECT_TRUE(refused([&] { source.events = {{0, ShotEvent{{}, rifle}}}; }));
  EXPECT_TRUE(refused([&] { source.events = {{0, ImpactEvent{ActorId{0}, rifle, {}, {}, MaterialId{1}}}}; }));
  EXPECT_TRUE(refused([&] { source.doors = {{0, DoorState{}}}; }));
  EXPECT_EQ(reader.acks().latest, 0U);
  EXPECT_FALSE(refused([&] { source.events = {{0, ShotEvent{ActorId{0}, rifle}}}; }));
}

}  // namespace
}  // namespace shackle
