// The dedicated server's own flags, with a swarm on loopback.

#include <fstream>

#include <gmock/gmock.h>

#include "programs/game_window.hpp"

namespace shackle::test {
namespace {

TEST(ServerFlags, TimingsHoldEachSecondOfAMatchThatThreadsServe) {
  const TempFolder home;
  const std::string timings = home.path() / "timings.jsonl";
  Process server{{program("shackle-server"), "--mode", "race", "--bind", "127.0.0.1", "--port", "0",
                  "--threads", "2", "--timings", timings, "--set", "match.lobby_seconds=0"},
                 private_environment(home),
                 home.path() / "server"};
  const Process swarm{{program("shackle-lab"), "swarm", "--connect", address_printed_by(server), "--clients",
                       "1", "--seconds", "300"},
                      private_environment(home),
                      home.path() / "swarm"};
  Json second;
  wait_until("a second of the match", [&] {
    std::ifstream lines{timings};
    for (std::string line; std::getline(lines, line) && !lines.eof();) second = Json::parse(line);
    return !second.is_null() && second["tick"] > 0;
  });
  EXPECT_EQ(second["tick_ms"].size(), 60U);
  EXPECT_EQ(second["alive"], 4);
  EXPECT_GT(second["cpu_seconds"], 0);
  EXPECT_GT(second["peak_mb"], 1);
  EXPECT_EQ(server.stop(), 0);
}

TEST(ServerFlags, BadOnesExitWithTwoAndAreNamed) {
  const TempFolder home;
  for (const auto& [flag, value] : {std::pair{"--threads", "0"}, {"--timings", "/dev/null/timings"}}) {
    Process server{{program("shackle-server"), "--bind", "127.0.0.1", "--port", "0", flag, value},
                   private_environment(home),
                   home.path() / "server"};
    EXPECT_EQ(server.wait(), 2);
    EXPECT_THAT(server.errors(), testing::HasSubstr(flag));
  }
}

}  // namespace
}  // namespace shackle::test
