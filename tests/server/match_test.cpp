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
  EXPECT_EQ(tidy_name("  A\nnn\x1b ", {}), "Ann");
  EXPECT_EQ(tidy_name(" \t", {}), "Player");
  const std::string letters(longest_name_bytes - 1, 'x');
  EXPECT_EQ(tidy_name(letters + "é", {}), letters);
  const std::vector<std::string> taken{letters, "Ann", "Ann 2"};
  EXPECT_EQ(tidy_name("Ann", taken), "Ann 3");
  EXPECT_EQ(tidy_name(letters, taken), letters.substr(1) + " 2");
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
