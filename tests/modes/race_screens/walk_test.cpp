// The desktop's screens and a race for four, by gamepads alone. The shell's tests walk those of a server's
// rooms.

#include "modes/race_screens/running_game.hpp"
#include "support/text_faults.hpp"

namespace shackle::race {
namespace {

class WalkByGamepad : public test::RunningGame, public testing::WithParamInterface<const char*> {
 protected:
  using Screen = shell::Screen;
  static constexpr auto accept = SDL_CONTROLLER_BUTTON_A;
  static constexpr auto cancel = SDL_CONTROLLER_BUTTON_B;
  static constexpr auto pause = SDL_CONTROLLER_BUTTON_START;
  static constexpr auto bumper = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
  static constexpr auto north = SDL_CONTROLLER_BUTTON_DPAD_UP;
  static constexpr auto south = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
  static constexpr auto east = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
  static constexpr auto west = SDL_CONTROLLER_BUTTON_DPAD_LEFT;

  void check_text() { EXPECT_EQ(test::text_faults(game->canvas()), "") << name_of(game->screen()); }
  void walk(std::initializer_list<SDL_GameControllerButton> buttons, Screen screen) {
    if (HasFatalFailure()) return;
    for (const SDL_GameControllerButton button : buttons) tap(0, button);
    ASSERT_TRUE(within(5, [&] { return game->screen() == screen; }))
        << "not at " << name_of(screen) << testing::PrintToString(shown());
    frames(5);
    check_text();
  }
  void walk_tabs(std::size_t count, Screen screen) {
    for (std::size_t tab = 0; tab < count; ++tab) walk({bumper}, screen);
  }
  void race_to(Phase phase) {
    ASSERT_TRUE(within(60, [&] { return is_at(phase); }));
    walk({}, Screen::match);
  }
};

TEST_P(WalkByGamepad, EveryScreenIsReachedAndItsTextFits) {
  // A race from the command line spares the menu the baking of an island.
  start({"--mode", "race", "--seed", "1", "--seats", "4", "--set", "tracks.meadow.metres=150", "--set",
         "race.closing_seconds=1", "--set", "race.countdown_seconds=1"},
        GetParam());
  ASSERT_NO_FATAL_FAILURE(race_to(Phase::choosing));
  for (std::size_t press = 0; press < 2 * pads.size(); ++press) {
    tap(press % pads.size(), accept);
    check_text();
  }
  ASSERT_NO_FATAL_FAILURE(race_to(Phase::racing));
  walk({SDL_CONTROLLER_BUTTON_BACK}, Screen::match);
  walk({SDL_CONTROLLER_BUTTON_BACK, pause}, Screen::pause);
  frames(16);  // With several players the menu ignores its first presses.
  walk({south, east, accept}, Screen::guide);
  walk_tabs(5, Screen::guide);
  walk({cancel}, Screen::pause);
  walk({south, accept}, Screen::settings);
  walk_tabs(count_of<shell::SettingsPage::Tab>, Screen::settings);
  walk({cancel}, Screen::pause);
  walk({south, south, accept}, Screen::menu);

  for (int card = 0; card < 5; ++card) {
    walk({north, accept}, Screen::game);
    walk({cancel}, Screen::menu);
    walk({east}, Screen::menu);
  }
  walk({south, accept}, Screen::join);
  walk({north, west, accept}, Screen::host);
  walk({cancel}, Screen::join);
  walk({cancel}, Screen::menu);
  walk({south, east, accept}, Screen::replays);
  walk({cancel}, Screen::menu);
  walk({south, east, east, accept}, Screen::guide);
  walk({north, east, accept}, Screen::settings);
  walk({cancel}, Screen::guide);
  walk({cancel}, Screen::menu);
  for (const auto button : {south, west, accept}) tap(0, button);
  EXPECT_TRUE(game->finished());
}

INSTANTIATE_TEST_SUITE_P(Sizes, WalkByGamepad, testing::Values("1280x720", "3840x2160"));

}  // namespace
}  // namespace shackle::race
