#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/transport/address.hpp"
#include "shackle/transport/cookie.hpp"
#include "shackle/transport/packing.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

TEST(Address, ReadsAHostWithOrWithoutAPort) {
  EXPECT_EQ(test::must(parse_address(" games.example:4000\n")), (Address{"games.example", 4000}));
  EXPECT_EQ(test::must(parse_address("localhost")), (Address{"localhost", default_port}));
}

TEST(Address, SaysWhatIsWrong) {
  for (const auto& [text, why] : std::map<std::string, std::string>{{"", "host is missing"},
                                                                    {":80", "host is missing"},
                                                                    {"a:", "1 to 65535"},
                                                                    {"a:0", "1 to 65535"},
                                                                    {"a:65536", "1 to 65535"},
                                                                    {"a:80x", "1 to 65535"},
                                                                    {"a b:80", "only letters"},
                                                                    {"udp://a:80", "before the host"},
                                                                    {"[::1]:80", "IPv6"}}) {
    EXPECT_THAT(test::error_of(parse_address(text)), testing::HasSubstr(why)) << text;
  }
}

TEST(Packing, ShrinksLargeMessagesAndRefusesDamageAndExcess) {
  const Bytes message(50'000, 7);
  Bytes frame = pack(message);
  EXPECT_LT(frame.size(), 1000U);
  EXPECT_EQ(unpack(frame, message.size()), message);
  EXPECT_FALSE(unpack(frame, message.size() - 1));
  frame.pop_back();
  EXPECT_FALSE(unpack(frame, message.size()));
  EXPECT_FALSE(unpack({}, message.size()));
  EXPECT_EQ(unpack(pack({}), 0), Bytes{});
}

TEST(Cookie, HoldsForOneAddressOneServerAndAShortTime) {
  const CookieJar jar;
  const std::uint32_t cookie = jar.cookie_for(1, 2, 59'000);
  EXPECT_TRUE(jar.accepts(cookie, 1, 2, 68'000));
  EXPECT_FALSE(jar.accepts(cookie, 1, 2, 80'000));
  EXPECT_FALSE(jar.accepts(cookie, 1, 3, 59'000));
  EXPECT_FALSE(jar.accepts(cookie, 4, 2, 59'000));
  EXPECT_FALSE(CookieJar{}.accepts(cookie, 1, 2, 59'000));
}

}  // namespace
}  // namespace shackle
