#include <chrono>

#include <gtest/gtest.h>

#include "shackle/shell/reconnection.hpp"
#include "shackle/shell/ticket_file.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::shell {
namespace {

TEST(Reconnection, TriesAtOnceThenPausesBetweenAttemptsUntilThePlaceIsLost) {
  Reconnection reconnection;
  EXPECT_TRUE(reconnection.advance(0, false));
  EXPECT_FALSE(reconnection.advance(20, true));
  int attempts = 0;
  for (int second = 0; second < 99; ++second) attempts += reconnection.advance(1, false) ? 1 : 0;
  EXPECT_EQ(attempts, 49);
  EXPECT_FALSE(reconnection.expired());
  EXPECT_FALSE(reconnection.advance(1, false));
  EXPECT_TRUE(reconnection.expired());
}

class TicketOnDisk : public testing::Test {
 protected:
  void age_by_three_minutes() const {
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::minutes{3});
  }

  test::TempFolder folder;
  std::filesystem::path path = folder.path() / "state/rejoin.toml";
  KeptPlace place{"host:1", "Zoë's \"room\"", {{1, ~std::uint64_t{0}}}, 3};
  TicketFile file{path};
};

TEST_F(TicketOnDisk, IsFoundByTheNextRunOnlyWhileItIsFresh) {
  EXPECT_FALSE(file.find());
  test::must(file.keep(place, 0));
  EXPECT_FALSE(TicketFile{path}.find()) << "while its game still runs";
  file = TicketFile{path};
  EXPECT_TRUE(file.find() == place);
  EXPECT_EQ(std::filesystem::status(path.parent_path()).permissions(), std::filesystem::perms::owner_all);
  test::must(file.keep(place, 0));
  age_by_three_minutes();
  EXPECT_FALSE(file.find());
  test::must(file.keep(place, TicketFile::renewal_seconds));
  EXPECT_TRUE(file.find());
}

TEST_F(TicketOnDisk, IsRemovedOnlyByTheGameThatHoldsIt) {
  test::must(file.keep(place, 0));
  file.forget({{7, 7}});
  EXPECT_TRUE(file.find());
  file.forget(place.ticket);
  EXPECT_FALSE(std::filesystem::exists(path));
}

TEST_F(TicketOnDisk, IsKeptForEachOfSeveralGamesUpToABound) {
  const auto place_of = [](int game) {
    return KeptPlace{"host:1", "Room", {{2, static_cast<std::uint64_t>(game)}}};
  };
  std::vector<TicketFile> games(TicketFile::most_games, TicketFile{path});
  for (int game = 0; TicketFile & own : games) test::must(own.keep(place_of(game++), 0));
  EXPECT_FALSE(file.keep(place, 0));

  games.clear();
  for (int game = 0; game < TicketFile::most_games; ++game) {
    TicketFile& restarted = games.emplace_back(path);
    EXPECT_TRUE(restarted.find() == place_of(game));
    test::must(restarted.keep(place_of(game), 0));
  }
}

TEST_F(TicketOnDisk, IsIgnoredWhenDamaged) {
  for (const char* contents : {"address = 'hos", "address = 'host'\nticket = 'xyz'", ""})
    EXPECT_FALSE(TicketFile{folder.write("bad.toml", contents)}.find()) << contents;
}

}  // namespace
}  // namespace shackle::shell
