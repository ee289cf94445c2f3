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

}  // namespace
}  // namespace shackle
