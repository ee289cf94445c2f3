#include "shackle/hud/net_overlay.hpp"

#include <gtest/gtest.h>

namespace shackle::hud {
namespace {

TEST(NetOverlay, ShowsTheRatesOfTheLastSecondsOfThisMatch) {
  NetOverlay overlay;
  NetReading reading{.ping_seconds = 0.15};
  const auto run = [&](int seconds, int lost_of_ten) {
    for (int step = 0; step < seconds * 4; ++step) {
      reading.snapshots += 10 - lost_of_ten;
      reading.snapshots_lost += lost_of_ten;
      reading.corrections += 1;
      reading.bytes_down += 2500;
      reading.bytes_up += 500;
      overlay.record(0.25, reading);
    }
  };
  run(5, 9);
  run(15, 1);
  EXPECT_FLOAT_EQ(overlay.overall().ping_ms, 150);
  EXPECT_FLOAT_EQ(overlay.overall().loss_percent, 10);
  EXPECT_FLOAT_EQ(overlay.overall().down_kbps, 80);
  EXPECT_FLOAT_EQ(overlay.overall().up_kbps, 16);
  EXPECT_FLOAT_EQ(overlay.overall().corrections_per_second, 4);

  reading = {};
  run(1, 0);
  EXPECT_FLOAT_EQ(overlay.overall().loss_percent, 0);
}

}  // namespace
}  // namespace shackle::hud
