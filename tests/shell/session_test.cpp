#include "shackle/shell/session.hpp"

#include <gtest/gtest.h>

#include "support/online.hpp"

namespace shackle::shell {
namespace {

TEST(Session, IsInterruptedOnlyWhileTheServerIsSilentForSeveralFrames) {
  test::Online online{{"match.players=2"}};
  Session session{{nullptr, online.network.connect()}, {}, test::yard_rules};
  const auto play = [&](double seconds) {
    online.run(seconds, [&] { session.advance(online.frame_seconds, {}); });
  };
  play(1.5);
  ASSERT_NE(session.view(), nullptr);
  EXPECT_FALSE(session.interrupted());

  session.advance(tick_seconds, {});
  session.advance(5, {});
  EXPECT_FALSE(session.interrupted()) << "one slow frame";
  play(0.2);

  for (int frame = 0; frame < ticks_per_second; ++frame) session.advance(tick_seconds, {});
  EXPECT_TRUE(session.interrupted());
  play(0.2);
  EXPECT_FALSE(session.interrupted());
}

}  // namespace
}  // namespace shackle::shell
