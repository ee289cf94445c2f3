#include "shackle/replication/delta_stream.hpp"

#include <deque>

#include <gtest/gtest.h>

#include "shackle/core/random.hpp"

namespace shackle {
namespace {

struct Dot {
  Vec3 position{0};

  bool operator==(const Dot&) const = default;
  static void fields(auto& field) { field("position", &Dot::position, {-100, 100, 0.25}); }
};

struct DeltaStream : testing::Test {
  static constexpr std::size_t count = 40;
  std::vector<std::optional<Dot>> truth{count, Dot{{50, 50, 50}}};
  std::vector<std::optional<Dot>> seen{count};
  DeltaSender<Dot> sender;
  DeltaReceiver<Dot> receiver;
  Sequence sequence = 0;
  Acks received;
  std::deque<Acks> acks_on_the_way{3};
  Acks known;
  std::size_t max_bits = 8000;

  Offers<Dot> offers() const {
    Offers<Dot> present;
    for (std::size_t index = 0; index < count; ++index) {
      if (truth[index]) present.push_back({index, *truth[index]});
    }
    return present;
  }
  /// Returns the packet's bits.
  std::size_t exchange(bool arrives = true, bool ack_arrives = true) {
    BitWriter writer;
    sender.write(writer, ++sequence, known, offers(), max_bits);
    EXPECT_LE(writer.bit_count(), max_bits);
    if (arrives) {
      BitReader reader{writer.bytes()};
      const auto updates = receiver.read(reader, sequence, count);
      EXPECT_FALSE(reader.failed());
      receiver.commit(sequence, updates);
      received.add(sequence);
      for (const auto& update : updates) EXPECT_EQ(seen[update.index] = update.value, truth[update.index]);
    }
    acks_on_the_way.push_back(received);
    if (ack_arrives) known = acks_on_the_way.front();
    acks_on_the_way.pop_front();
    return writer.bit_count();
  }
  void settle() {
    for (int packet = 0; packet < 40; ++packet) exchange();
    EXPECT_EQ(seen, truth);
    EXPECT_EQ(exchange(), 1U) << "nothing has changed, so nothing is sent";
  }
};

TEST_F(DeltaStream, ASmallMoveCostsFarLessThanAWholeState) {
  const std::size_t whole = exchange();
  settle();
  for (auto& dot : truth) dot->position.x += 0.25F;
  EXPECT_LT(exchange(), whole * 2 / 3);
}

TEST_F(DeltaStream, ConvergesThroughLossBlackoutsRemovalsAndATightBudget) {
  Random random{3};
  max_bits = 600;
  for (int packet = 0; packet < 600; ++packet) {
    for (auto& dot : truth) {
      if (random.chance(0.02F)) dot = dot ? std::nullopt : std::optional{Dot{}};
      if (dot && random.chance(0.5F)) dot->position.y = static_cast<float>(random.between(0, 2));
    }
    const bool arrives = random.chance(0.7F) && packet / 100 != 1;
    exchange(arrives, random.chance(0.7F) && packet / 150 != 2);
  }
  settle();
}

TEST_F(DeltaStream, AChangeThatIsUndoneBeforeItIsAcknowledgedIsUndoneAtTheReceiver) {
  settle();
  const std::optional<Dot> before = std::exchange(truth[0], Dot{});
  exchange();
  truth[0] = before;
  exchange();
  EXPECT_EQ(seen[0], before);
}

TEST_F(DeltaStream, NobodyStarvesWhenEveryoneChanges) {
  max_bits = 400;
  for (int packet = 0; packet < 12; ++packet) {
    for (auto& dot : truth) dot->position.x -= 1;
    exchange();
  }
  EXPECT_EQ(std::ranges::count(seen, std::optional<Dot>{}), 0);
}

TEST(DeltaSender, GoesOnSendingAChangeThatWasOfferedOnceUntilItIsAcknowledged) {
  DeltaSender<Dot> sender{Absence::unchanged};
  const auto updates_in = [&](Sequence sequence, const Acks& acks, const Offers<Dot>& offers) {
    BitWriter writer;
    sender.write(writer, sequence, acks, offers, 8000);
    BitReader reader{writer.bytes()};
    return DeltaReceiver<Dot>{}.read(reader, sequence, 10);
  };
  const Dot dot{{1, 2, 3}};
  ASSERT_EQ(updates_in(1, {}, {{7, dot}}).size(), 1U);
  EXPECT_EQ(updates_in(2, {}, {}).at(0).value, dot);
  EXPECT_TRUE(updates_in(3, {.latest = 2}, {}).empty());
}

TEST_F(DeltaStream, RefusesAnIndexPastTheEnd) {
  BitWriter writer;
  sender.write(writer, 1, {}, offers(), max_bits);
  BitReader reader{writer.bytes()};
  receiver.read(reader, 1, count - 1);
  EXPECT_TRUE(reader.failed());
}

}  // namespace
}  // namespace shackle
