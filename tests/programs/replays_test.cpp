// The real game records a match, and plays it from the menu and from the command line.

#include <gmock/gmock.h>

#include "programs/game_window.hpp"

namespace shackle::test {
namespace {

TEST(Replays, AMatchThatWasRecordedIsWatchedFromTheMenu) {
  GameWindow game{{"--mode", "course", "--record"}};
  game.await("actor", [](const Json& own) { return own["tick"] > 90; });
  game.send({"key", "Escape"});
  game.await_screen("pause");
  game.choose_from_list(2);
  game.await_screen("menu");
  game.send({"key", "Down", "Right", "Return"});
  game.await_screen("replays");
  game.send({"key", "Return"});
  game.await_screen("replay");
  game.send({"key", "f", "End", "Home", "Escape"});
  game.await_screen("replays");
}

TEST(Replays, AFileThatIsNoReplayIsRefusedByName) {
  const TempFolder home;
  const std::string file = home.write("notes.replay", "Some notes, and no match.").string();
  Process game{{program("shackle"), "--replay", file}, private_environment(home), home.path() / "game"};
  EXPECT_EQ(game.wait(), 2);
  EXPECT_THAT(game.errors(),
              testing::AllOf(testing::HasSubstr(file), testing::HasSubstr("not a Shackle replay")));
}

}  // namespace
}  // namespace shackle::test
