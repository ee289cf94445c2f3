#include <gtest/gtest.h>

#include "shackle/core/random.hpp"
#include "shackle/replication/delta_stream.hpp"
#include "shackle/replication/figure_log.hpp"
#include "shackle/replication/patch.hpp"
#include "shackle/replication/room_messages.hpp"

namespace shackle {
namespace {

TEST(Patch, TurnsAnyBytesIntoAnyOthers) {
  Random random{1};
  Bytes held;
  for (int round = 0; round < 300; ++round) {
    Bytes wanted = held;
    wanted.resize(random.below(60));
    for (std::uint8_t& byte : wanted)
      byte = random.chance(0.15F) ? static_cast<std::uint8_t>(random.below(3)) : byte;
    ASSERT_TRUE(Patch::between(held, wanted).apply(held));
    ASSERT_EQ(held, wanted);
  }
}

TEST(Patch, HoldsOnlyWhatChangedAndRefusesARunPastItsEnd) {
  Bytes bytes(500, 1);
  Bytes changed = bytes;
  changed[499] = 2;
  Patch patch = Patch::between(bytes, changed);
  ASSERT_EQ(patch.runs.size(), 1U);
  EXPECT_EQ(patch.runs[0].bytes, Bytes{2});
  --patch.size;
  EXPECT_FALSE(patch.apply(bytes));
}

TEST(RoomChange, NamesOnlyThoseWhoDifferAndGivesBackTheWholeRoom) {
  const auto room_of = [](std::string_view initials) {
    RoomStatus status;
    for (const char initial : initials) status.people.push_back({std::string{initial}});
    return status;
  };
  const RoomStatus before = room_of("abbc");
  for (const auto& [after, named] :
       {std::pair{"abbcd", 1U}, {"abc", 0U}, {"abbbc", 1U}, {"axyc", 2U}, {"", 0U}}) {
    const RoomChange change = RoomChange::between(before, room_of(after));
    EXPECT_EQ(change.status.people.size(), named) << after;
    EXPECT_EQ(change.applied_to(before), room_of(after)) << after;
  }
  EXPECT_FALSE(RoomChange::between(before, before).applied_to(room_of("abb")));
}

TEST(FigureLog, GivesEveryClientTheBitsThatItWouldHaveEncodedItself) {
  Random random{1};
  FigureLog log;
  std::vector<std::pair<FigureLog::Entry, Figure>> past;
  for (int state = 0; state < 80; ++state) {
    Figure figure;
    figure.pose.position = at_height(random.in_disc(900), 3);
    figure.pose.grip = random.chance(0.3F) ? figure.pose.position : Vec3{0};
    quantise(figure);
    log.add(figure);
    past.emplace_back(log.newest(), figure);
    for (int client = 0; client < 40; ++client) {
      const auto& [entry, base] = past[random.below(past.size())];
      if (!can_be_base(entry, log.newest())) continue;
      BitWriter shared;
      BitWriter own;
      for (BitWriter* writer : {&shared, &own}) writer->write(5, client);
      write_change(shared, log.newest(), &entry);
      write_change(own, figure, &base);
      ASSERT_EQ(shared.bit_count(), own.bit_count());
      ASSERT_EQ(shared.bytes(), own.bytes());
    }
  }
  EXPECT_TRUE(can_be_base(past[60].first, log.newest()));
  EXPECT_FALSE(can_be_base(past[0].first, log.newest()));
}

}  // namespace
}  // namespace shackle
