// A modder saves files while solo play goes on.

#include <fmt/format.h>

#include "support/running_game.hpp"

namespace shackle {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Editing : public test::RunningGame {
 protected:
  void SetUp() override {
    start({"--mode", "fort_course", "--players", "1", "--data", folder.c_str()});
    ASSERT_TRUE(within(10, [&] { return game->screen() == shell::Screen::match; }));
  }

  void save_and_await(const std::string& file, std::string_view text, const std::string& caption) {
    mod.write(file, text);
    for (int wait = 0; wait < 6'000 && !testing::Value(words(), HasSubstr(caption)); ++wait) {
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
      frames(1);
    }
    ASSERT_THAT(words(), HasSubstr(caption));
  }

  /// Sideways, where nothing is in the way.
  float walking_speed() {
    pads[0].lean({way = -way, 0});
    frames(12);
    const float speed = glm::length(view().character.mover.velocity);
    pads[0].lean({0, 0});
    frames(6);
    return speed;
  }
  /// However its lines are broken.
  std::string words() const { return fmt::to_string(fmt::join(shown(), " ")); }
  const WorldView& view() const { return *game->session()->view(); }

  test::TempFolder mod;
  std::string folder = mod.path().string();
  float way = 1;
};

TEST_F(Editing, ANumberChangesAtOnceAndAMistakeKeepsIt) {
  EXPECT_NEAR(walking_speed(), 5, 0.1F);
  const int corrections = game->session()->client().stats().corrections;
  const float before = view().tick;
  save_and_await("tables/movement.toml", "walk_speed = 3\n", "Reloaded");
  EXPECT_GT(view().tick, before);
  EXPECT_NEAR(walking_speed(), 3, 0.1F);
  EXPECT_EQ(game->session()->client().stats().corrections, corrections);

  save_and_await("tables/movement.toml", "\nwalk_sped = 4\n", "did you mean 'walk_speed'");
  EXPECT_THAT(shown(), Contains(HasSubstr("movement.toml:2")));
  frames(200);
  EXPECT_THAT(shown(), Contains("Not reloaded: the old values stay"));
  EXPECT_NEAR(walking_speed(), 3, 0.1F);

  save_and_await("tables/movement.toml", "walk_speed = 4\n", "Reloaded");
  EXPECT_THAT(shown(), Not(Contains(HasSubstr("old values"))));
  EXPECT_NEAR(walking_speed(), 4, 0.1F);
}

TEST_F(Editing, ANewRowStartsANewMatchWhichWaitsIfTheOldOneWasPaused) {
  ASSERT_TRUE(game->open("pause"));
  save_and_await("tables/items.toml", "[marble]\nlabel = 'Marble'\nmodel = 'token'\n", "in a new match");
  EXPECT_TRUE(view().tables().items.find("marble"));
  EXPECT_EQ(game->screen(), shell::Screen::pause);
}

}  // namespace
}  // namespace shackle
