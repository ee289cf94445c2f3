#include <gmock/gmock.h>

#include "shackle/shell/body_picker.hpp"
#include "shackle/shell/menu_games.hpp"
#include "shackle/shell/menu_input.hpp"
#include "shackle/shell/settings_page.hpp"
#include "support/captions.hpp"
#include "support/page_driver.hpp"

namespace shackle::shell {
namespace {

using input::Action;
using input::Control;

class Menus : public test::PageDriver {
 protected:
  Menus() {
    page = [this] {
      body_picker(context, body_sheets(tables), settings.body, 1);
      return front_page(context, {}, settings, games, opened, 1);
    };
  }
  void open_settings() {
    page = [this] { return settings_page.draw(context, devices, settings, 1) ? Choice::back : Choice::none; };
  }

  Settings settings;
  std::vector<MenuGame> games;
  std::size_t opened = 0;
  SettingsPage settings_page;
  Tables tables;
};

TEST_F(Menus, PlayIsOnePressOnAnyDevice) {
  tap({Control::enter});
  tap({Control::pad_a});
  click("Play");
  EXPECT_EQ(choices, std::vector(3, Choice::play));
}

TEST_F(Menus, PressesInOneSlowFrameKeepTheirOrder) {
  tap({Control::down, Control::pad_down, Control::enter, Control::down, Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::join, Choice::replays));
}

TEST_F(Menus, APressThatIsQuickerThanThePageReachesIt) {
  page = [this] {
    return choices.empty() ? front_page(context, {}, settings, games, opened, 1) : pause_page(context, {}, 1);
  };
  tap({Control::enter, Control::down, Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::play, Choice::settings));
}

TEST_F(Menus, LoadingIsNotCancelledByASecondPressOfPlay) {
  page = [this] { return loading_page(context, {}, {settings.bindings, devices}); };
  tap({Control::enter, Control::pad_a});
  EXPECT_THAT(choices, testing::IsEmpty());
  tap({Control::escape});
  click("Cancel");
  EXPECT_EQ(choices, std::vector(2, Choice::leave));
}

TEST_F(Menus, AFailedJoinAdvisesOnceAndCanBeTriedAgain) {
  const Trouble trouble = connection_trouble(Ending::while_joining, "no answer: is a server running?");
  EXPECT_EQ(trouble.what, "No answer: is a server running?");
  EXPECT_EQ(trouble.advice, "");
  page = [&] { return trouble_page(context, trouble, 1); };
  tap({Control::enter, Control::escape});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::play_again, Choice::leave));
}

TEST_F(Menus, AShutdownAndATimeoutAreToldApart) {
  EXPECT_EQ(connection_trouble(Ending::after_silence, "lost").what, "The server stopped answering.");
  const Trouble trouble = connection_trouble(Ending::dismissed, "the server has shut down");
  EXPECT_EQ(trouble.what, "The server has shut down.");
  page = [&] { return trouble_page(context, trouble, 1); };
  tap({Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::leave));
}

TEST_F(Menus, AHeldStickStepsOnceAndThenRepeats) {
  devices.move_stick(input::Stick::left, {0, -1});
  std::string steps;
  for (int count = 0; count < 6; ++count) steps += menu_input.read(devices, 0.15F).down ? '#' : '.';
  EXPECT_EQ(steps, "#..###");
}

TEST_F(Menus, SetupOffersSoloDuosAndSquads) {
  page = [this] { return setup_page(context, settings.match, 1); };
  click("Teams");
  std::vector<int> sizes;
  for (int count = 0; count < 3; ++count) {
    tap({Control::right});
    sizes.push_back(settings.match.team_size);
  }
  EXPECT_THAT(sizes, testing::UnorderedElementsAre(1, 2, 4));
}

TEST_F(Menus, TheFactoryIsTwoPressesAwayAndItsSetupPicksTheRules) {
  games = menu_games();
  click("Factory");
  const MenuGame& factory = games.at(opened);
  Sharing sharing;
  page = [&] { return factory.page(context, factory, settings, sharing, 1); };
  tap({Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::open_game, Choice::play_game));
  EXPECT_EQ(factory.choice(factory, settings), (GameChoice{"factory", 1, {}, Difficulty::normal}));

  for (const char* row : {"Allies", "Allies", "Allies", "Difficulty", "Ally skill"}) click(row);
  EXPECT_EQ(factory.choice(factory, settings), (GameChoice{"factory_hard", 4, {}, Difficulty::hard}));
}

TEST_F(Menus, TheRacesPageOffersEachTrackAndTheCup) {
  games = menu_games();
  click("Race");
  const MenuGame& race = games.at(opened);
  Sharing sharing{.joined = {"Keyboard"}};
  page = [&] { return race.page(context, race, settings, sharing, 1); };
  std::vector<std::string> modes;
  for (std::size_t count = 0; count < count_of<RaceCourse>; ++count) {
    modes.push_back(race.choice(race, settings).mode);
    click("Track");
  }
  EXPECT_THAT(modes, testing::ElementsAre("race", "race_sunset", "race_aurora", "race_cup"));
  EXPECT_THAT(test::captions_of(canvas), testing::IsSupersetOf({"Player 1", "Keyboard", "Press to join"}));
}

TEST_F(Menus, TheKeyThatIsBeingBoundDoesNothingElse) {
  open_settings();
  click("controls");
  click("Jump");
  tap({Control::enter});
  EXPECT_EQ(input::control_of(settings.bindings, Action::jump, false), Control::enter);
  EXPECT_FALSE(settings_page.listening());

  click("Reload");
  tap({Control::mouse_left});
  EXPECT_EQ(input::control_of(settings.bindings, Action::reload, false), Control::mouse_left);
  EXPECT_FALSE(settings_page.listening());

  click("Restore defaults");
  click("Jump");
  tap({Control::escape});
  EXPECT_TRUE(settings == Settings{});
  EXPECT_THAT(choices, testing::IsEmpty());
  tap({Control::escape});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::back));
}

TEST_F(Menus, ABodyIsPickedOnAnyDeviceAndPlayStaysOnePressAway) {
  tap({Control::right});
  EXPECT_EQ(settings.body, Physique::heavy);
  tap({Control::pad_right});
  EXPECT_EQ(settings.body, Physique::light);
  tap({Control::left, Control::pad_left});
  EXPECT_EQ(settings.body, Physique::medium);
  click("light");
  EXPECT_EQ(settings.body, Physique::light);
  tap({Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::play));
}

TEST_F(Menus, TabPassesOverTheBodyCards) {
  constexpr int more_than_a_lap = 12;
  for (int count = 0; count < more_than_a_lap; ++count) tap({Control::tab, Control::enter});
  EXPECT_EQ(choices.size(), more_than_a_lap);
}

TEST_F(Menus, BodyCardsQuoteTheTables) {
  tables.combat.health = 200;
  tables.movement.sprint_speed = 10;
  tables.physiques[Physique::heavy] = {.health_share = 1.5F, .speed_share = 0.5F, .moves = {{true}}};
  frame();
  EXPECT_THAT(test::captions_of(canvas), testing::IsSupersetOf({"300", "5.0 m/s", "1.4 m", "200", "3.5 m"}));
}

}  // namespace
}  // namespace shackle::shell
