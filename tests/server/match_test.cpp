#include <set>

#include <gtest/gtest.h>

#include "shackle/server/names.hpp"
#include "support/online.hpp"

namespace shackle {
namespace {

TEST(Match, TheSameSeedAndCommandsGiveTheSameHash) {
  test::Director director;
  const auto game = test::yard_game(director, {"match.players=4"});
  const auto hash_after = [&](std::uint64_t seed, std::span<const SeatCommand> people) {
    Match match{game, seed};
    for (int tick = 0; tick < 120; ++tick) match.step(people);
    return match.hash();
  };
  const std::array<SeatCommand, 1> standing{{{ActorId{2}, {}}}};
  EXPECT_EQ(hash_after(1, {}), hash_after(1, {}));
  EXPECT_NE(hash_after(1, {}), hash_after(2, {}));
  EXPECT_NE(hash_after(1, {}), hash_after(1, standing));
}

TEST(Names, AreTrimmedCutBetweenCharactersAndNumbered) {
  EXPECT_EQ(tidy_name("  A\nnn\x1b ", {}), "A nn");
  EXPECT_EQ(tidy_name(" \t", {}), "Player");
  const std::string letters(longest_name_bytes - 1, 'x');
  EXPECT_EQ(tidy_name(letters + "é", {}), letters);
  const std::vector<std::string> taken{letters, "Ann", "Ann 2"};
  EXPECT_EQ(tidy_name("Ann", taken), "Ann 3");
  EXPECT_EQ(tidy_name(letters, taken), letters.substr(1) + " 2");
}

TEST(Names, ThatDifferOnlyInvisiblyOrByFormOrCaseAreDuplicates) {
  const std::vector<std::string> taken{"Zoë B"};
  for (const std::string twin :
       {"ZOË b", "Zoe\u0308 B", "Z\u200Doë B", "Zo\u200Cë\uFE0F B\U000E0100", "Zoë\u00A0B",
        "Zoë\u3000\u2003B\u2800", "\u3164Zoë B\u115F", "Z\u00ADo\u034Fë B\U000E0041", "ZoëB", "\uFF3Aoë B"})
    EXPECT_TRUE(tidy_name(twin, taken).ends_with(" 2")) << twin;
  EXPECT_EQ(tidy_name("Zoe B", taken), "Zoe B");
}

TEST(Names, AreComposedAndThoseThatDoNotShowGetADefault) {
  EXPECT_EQ(tidy_name("Zoe\u0308\u3000 B", {}), "Zo\u00EB B");
  EXPECT_EQ(tidy_name("👩\u200D🚀", {}), "👩\u200D🚀");
  EXPECT_EQ(tidy_name("x\u0301\u0301\u0301\u0301\u0301\u0301", {}), "x\u0301\u0301\u0301\u0301");
  for (const std::string blank : {"\u3164", "\u200D\uFE0F", "\u2800\u00A0", "\uFFA0\u180E", "\u0301"})
    EXPECT_EQ(tidy_name(blank, {}), "Player");
}

TEST(Names, OfBotsAndPeopleAreNeverAlike) {
  const std::string bot = name_seats({}, 1, 7)[0];
  const std::vector<std::string> spectator{"", bot + "\u200D"};
  EXPECT_NE(name_seats(spectator, 1, 7)[0], bot);

  test::Online online{{"match.players=2"}};
  const test::Person& first = online.join();
  online.run(1);
  const std::string playing = first.view().players[1].name;
  online.join({{"\u3164" + playing}});
  online.run(0.2);
  EXPECT_EQ(first.names().back(), playing + " 2");
}

TEST(Names, AreUniqueInTheLargestMatch) {
  const std::vector<std::string> people{name_seats({}, 1, 7)[0]};
  const std::vector<std::string> names = name_seats(people, most_players, 7);
  EXPECT_EQ(names[0], people[0]);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), std::size_t{most_players});
}

TEST(Names, LoseMalformedBytesAndCharactersThatSteerText) {
  // A stray byte, an overlong line feed, a surrogate, one past Unicode, a terminal's CSI, a line separator.
  for (const std::string bad : {"\xFF", "\xC0\x8A", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xC2\x9B", "\u2028"})
    EXPECT_EQ(tidy_name("A" + bad + "nn", {}), "Ann");
  EXPECT_EQ(tidy_name(std::string{'\xE2', '\x80', '\xAE'} + "Ann", {}), "Ann");  // Right-to-left override.
  EXPECT_EQ(tidy_name("Ann\xE2\x82", {}), "Ann");
  EXPECT_EQ(tidy_name("Zoë 雪 🙂", {}), "Zoë 雪 🙂");
}

}  // namespace
}  // namespace shackle
