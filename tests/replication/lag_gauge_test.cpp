#include "shackle/replication/lag_gauge.hpp"

#include <gtest/gtest.h>

#include "shackle/replication/protocol.hpp"

namespace shackle {
namespace {

struct Gauged {
  explicit Gauged(Tick ping_ticks) { run(ping_ticks, 90); }

  void run(Tick ping_ticks, int snapshots) {
    for (; snapshots > 0; --snapshots) {
      now += MatchSettings{}.ticks_per_snapshot();
      gauge.sent(++sequence, now - ping_ticks);
      gauge.acknowledged(sequence, now);
    }
  }
  float vet(float claim) const { return gauge.vet(claim, now + 2, now); }

  LagGauge gauge{{}};
  Sequence sequence = 0;
  Tick now = 1000;
};

// At 9 ticks of ping, with 5 of interpolation, for a command that comes 2 ticks early.
constexpr float true_delay = 3 + 9 + 5;

TEST(LagGauge, AcceptsAClaimNearItsMeasureAndReplacesAForgedOne) {
  const Gauged link{9};
  EXPECT_NEAR(link.gauge.ping_seconds(), 0.15F, 0.001F);
  EXPECT_EQ(link.vet(true_delay + 1.5F), true_delay + 1.5F);
  for (const float forged : {0.0F, true_delay + 10, 240.0F, -50.0F, std::nanf("")})
    EXPECT_NEAR(link.vet(forged), true_delay, 0.01F);
}

TEST(LagGauge, OneStaleAcknowledgementBuysLittle) {
  Gauged link{9};
  link.run(40, 1);
  EXPECT_LT(link.vet(true_delay + 31), true_delay + 1.1F);
}

TEST(LagGauge, ACommandSentFarAheadIsNotRewoundPastTheLongest) {
  const Gauged link{9};
  EXPECT_NEAR(link.gauge.vet(115, link.now + 100, link.now), 36, 0.01F);
}

TEST(LagGauge, TurnsRewindOffOverTheLimitAndOnAgainUnderIt) {
  Gauged link{16};
  EXPECT_FALSE(link.gauge.rewinds());
  EXPECT_EQ(link.vet(24), 0);
  link.run(12, 90);
  EXPECT_TRUE(link.gauge.rewinds());
}

}  // namespace
}  // namespace shackle
