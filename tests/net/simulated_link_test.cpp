#include "shackle/net/simulated_link.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/net/memory_network.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

TEST(LinkConditions, AreReadInMillisecondsAndPercent) {
  const LinkConditions link =
      test::must(parse_link_conditions("loss=5%,ping=150ms,jitter=30,duplicate=1,reorder=0.5"));
  EXPECT_DOUBLE_EQ(link.delay_seconds, 0.075);
  EXPECT_DOUBLE_EQ(link.jitter_seconds, 0.03);
  EXPECT_FLOAT_EQ(link.loss, 0.05F);
  EXPECT_FLOAT_EQ(link.duplication, 0.01F);
  EXPECT_FLOAT_EQ(link.reordering, 0.005F);
}

TEST(LinkConditions, SayWhatIsWrong) {
  for (const auto& [text, why] : std::map<std::string, std::string>{{"", "NAME=NUMBER"},
                                                                    {"ping=1,", "NAME=NUMBER"},
                                                                    {"lag=5", "not 'lag'"},
                                                                    {"ping=1,ping=2", "twice"},
                                                                    {"ping=-1", "0 to 5000 ms"},
                                                                    {"ping=nan", "0 to 5000 ms"},
                                                                    {"ping=1.2.3", "0 to 5000 ms"},
                                                                    {"jitter=", "0 to 1000 ms"},
                                                                    {"loss=101", "0 to 100 %"}}) {
    EXPECT_THAT(test::error_of(parse_link_conditions(text)), testing::HasSubstr(why)) << text;
  }
}

struct SimulatedLinks : testing::Test {
  double now = 0;
  MemoryNetwork network;
  std::unique_ptr<Link> client =
      simulate_link(network.connect(), {.delay_seconds = 0.1}, 1, [this] { return now; });
  std::unique_ptr<Link> server = network.listen()->accept();
};

TEST_F(SimulatedLinks, DelayBothWaysAndCloseOnlyAfterTheLastPacket) {
  client->send(Channel::unreliable, Bytes{1});
  server->send(Channel::reliable, Bytes{2});
  EXPECT_FALSE(client->receive());
  EXPECT_FALSE(server->receive());
  now = 0.11;
  client->flush();
  EXPECT_EQ(server->receive().value().bytes, Bytes{1});
  server.reset();
  EXPECT_FALSE(client->why_closed());
  EXPECT_EQ(client->receive().value().bytes, Bytes{2});
  EXPECT_TRUE(client->why_closed());
}

TEST_F(SimulatedLinks, DeliverLastWords) {
  client->send(Channel::reliable, Bytes{1});
  client.reset();
  EXPECT_EQ(server->receive().value().bytes, Bytes{1});
}

}  // namespace
}  // namespace shackle
