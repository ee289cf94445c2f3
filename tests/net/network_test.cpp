#include "shackle/net/network.hpp"

#include <gtest/gtest.h>

#include "support/results.hpp"

namespace shackle {
namespace {

Network block(std::string_view text) { return test::must(Network::parse(text)); }

TEST(Network, EqualBlocksAreWrittenAlike) {
  for (const auto& [written, tidy] : {std::pair{"192.0.2.7", "192.0.2.7"},
                                      {"192.0.2.7/32", "192.0.2.7"},
                                      {"192.0.2.200/25", "192.0.2.128/25"},
                                      {"::ffff:192.0.2.7", "192.0.2.7"},
                                      {"2001:DB8:0:1:2::3", "2001:db8:0:1::/64"},
                                      {"2001:db8:ffff::/33", "2001:db8:8000::/33"}})
    EXPECT_EQ(block(written).text(), tidy);
}

TEST(Network, WhatIsNoBlockIsRefused) {
  for (const char* text : {"", "example.org", "192.0.2", "192.0.2.7:80", "192.0.2.0/", "192.0.2.0/33",
                           "192.0.2.0/-1", "192.0.2.0/8x", "::/129"})
    EXPECT_FALSE(Network::parse(text)) << text;
}

TEST(Network, ABlockHoldsOnlyWhatIsWithinItAndOfItsFamily) {
  EXPECT_TRUE(block("192.0.2.0/24").holds(Network::of_peer("192.0.2.255:9").value()));
  EXPECT_FALSE(block("192.0.2.0/24").holds(block("192.0.3.0")));
  EXPECT_FALSE(block("192.0.2.0/24").holds(block("192.0.2.0/23")));
  EXPECT_FALSE(block("::/0").holds(block("192.0.2.1")));
  EXPECT_FALSE(block("0.0.0.0/0").holds(block("2001:db8::1")));
}

TEST(Network, OnlyLoopbackAndLinksInMemoryAreLocal) {
  for (const char* peer : {"127.0.0.1:5", "127.9.9.9:5", "[::1]:5", "this process"})
    EXPECT_TRUE(is_local_peer(peer)) << peer;
  for (const char* peer : {"128.0.0.1:5", "10.0.0.1:5", "[::2]:5", "[fe80::1%eth0]:5"})
    EXPECT_FALSE(is_local_peer(peer)) << peer;
}

}  // namespace
}  // namespace shackle
