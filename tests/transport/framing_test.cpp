#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/net/packing.hpp"
#include "shackle/transport/address.hpp"
#include "shackle/transport/cookie.hpp"
#include "shackle/transport/screening.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

TEST(Address, ReadsAHostWithOrWithoutAPort) {
  EXPECT_EQ(test::must(parse_address(" games.example:4000\n")), (Address{"games.example", 4000}));
  EXPECT_EQ(test::must(parse_address("localhost")), (Address{"localhost", default_port}));
}

TEST(Address, ReadsIpv6WithOrWithoutBrackets) {
  EXPECT_EQ(test::must(parse_address("[::1]:4000")), (Address{"::1", 4000}));
  EXPECT_EQ(test::must(parse_address("[fe80::1%eth0]")), (Address{"fe80::1%eth0", default_port}));
  EXPECT_EQ(test::must(parse_address("2001:db8::80")).text(), "[2001:db8::80]:27960");
}

TEST(Address, ALinkTriesUdpOnlyIfItLeadsStraightToAServer) {
  for (const auto& [text, server] : std::map<std::string, ServerAddress>{
           {"games.example", {{"games.example"}}},
           {"http://10.0.0.2:4000/?room=ABCDE", {{"10.0.0.2", 4000}}},
           {"https://[::1]:4000/index.html#top", {{"::1", 4000}, "/", true, false}},
           {"HTTP://games.example?a/b", {{"games.example", 80}, "/", false, true}},
           {"https://games.example/play", {{"games.example", 443}, "/play/", true, true}},
           {"http://games.example:4000/a/b/", {{"games.example", 4000}, "/a/b/", false, true}}}) {
    EXPECT_EQ(test::must(parse_server_address(text)), server) << text;
  }
  for (const auto& [text, why] : std::map<std::string, std::string>{{"ftp://a/", "start with http://"},
                                                                    {"http:///play/", "host is missing"},
                                                                    {"http://a:0/", "1 to 65535"},
                                                                    {"http://a/b\r\nc", "odd character"}}) {
    EXPECT_THAT(test::error_of(parse_server_address(text)), testing::HasSubstr(why)) << text;
  }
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
                                                                    {"[::1:80", "IPv6"},
                                                                    {"[::1]80", "1 to 65535"},
                                                                    {"[name]:80", "IPv6"},
                                                                    {"a:b:c:z", "IPv6"}}) {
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

TEST(Packer, KeepsThePreparedFrameAndGivesItForNoOtherMessage) {
  const Bytes level(5000, 1);
  const Bytes other(5000, 2);
  Packer packer;
  packer.prepare(level);
  const ByteSpan frame = packer.frame_of(level);
  EXPECT_EQ(unpack(packer.frame_of(other), other.size()), other);
  EXPECT_EQ(packer.frame_of(level).data(), frame.data());
  EXPECT_EQ(unpack(frame, level.size()), level);
}

TEST(Packer, KeepsSeveralAndForgetsTheLongestUnused) {
  const auto level = [](std::size_t number) { return Bytes(5000, static_cast<std::uint8_t>(number)); };
  Packer packer;
  packer.prepare(level(0));
  const std::uint8_t* const first = packer.frame_of(level(0)).data();
  for (std::size_t number = 1; number < 3 * Packer::most_prepared; ++number) {
    packer.prepare(level(number));
    ASSERT_EQ(packer.frame_of(level(0)).data(), first);
  }
  EXPECT_EQ(unpack(packer.frame_of(level(1)), 5000), level(1));
}

TEST(Screening, RefusesFragmentsThatAnnounceTooMuchAndDatagramsCutShort) {
  // Two bytes of header and four of checksum, and then a fragment command with one byte of data.
  Bytes datagram(6 + 24 + 1);
  constexpr std::size_t kind = 6;
  constexpr std::size_t data_length_end = 13;
  constexpr std::size_t count_end = 17;
  constexpr std::size_t total_end = 25;
  datagram[kind] = 8;
  datagram[data_length_end] = 1;
  datagram[count_end] = 3;
  datagram[total_end - 1] = 4096 / 256;
  EXPECT_TRUE(is_modest(datagram, 4096));
  EXPECT_FALSE(is_modest(datagram, 4095));
  for (std::size_t size = kind + 1; size < datagram.size(); ++size)
    EXPECT_FALSE(is_modest(ByteSpan{datagram}.first(size), 4096));
  datagram[count_end - 1] = 1;
  EXPECT_FALSE(is_modest(datagram, 4096));
}

}  // namespace
}  // namespace shackle
