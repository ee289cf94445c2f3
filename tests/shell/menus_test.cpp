#include <gmock/gmock.h>

#include "shackle/shell/game_pages.hpp"
#include "shackle/shell/menu_input.hpp"
#include "shackle/shell/menu_variants.hpp"
#include "shackle/shell/quality_tuner.hpp"
#include "shackle/shell/settings_page.hpp"
#include "support/captions.hpp"
#include "support/page_driver.hpp"
#include "support/temp_folder.hpp"

namespace shackle::shell {
namespace {

using input::Action;
using input::Control;

class Menus : public test::PageDriver {
 protected:
  Menus() {
    page = [this] { return front(); };
  }
  Choice front() { return front_page(context, {}, games, settings, sharing, opened, 1); }
  /// By a click on its card.
  const MenuGame& open_game(std::string_view title) {
    click(title);
    page = [this] {
      return game_page(context, {games[opened], settings, sharing}, body_sheets(tables), settings.body, 1);
    };
    return games[opened];
  }
  void open_settings() {
    page = [this] { return settings_page.draw(context, devices, settings, 1) ? Choice::back : Choice::none; };
  }

  Settings settings;
  Sharing sharing;
  std::vector<MenuGame> games = menu_games();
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
  tap({Control::pad_down, Control::enter, Control::right, Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::join, Choice::replays));
}

TEST_F(Menus, APressThatIsQuickerThanThePageReachesIt) {
  page = [this] { return choices.empty() ? front() : pause_page(context, {}, 1); };
  tap({Control::enter, Control::down, Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::play, Choice::settings));
}

TEST_F(Menus, LoadingIsNotCancelledByASecondPressOfPlay) {
  page = [this] { return loading_page(context, {}, nullptr, settings.bindings, devices); };
  tap({Control::enter, Control::pad_a});
  EXPECT_THAT(choices, testing::IsEmpty());
  tap({Control::escape});
  click("Cancel");
  EXPECT_EQ(choices, std::vector(2, Choice::leave));
}

TEST_F(Menus, AFailedJoinAdvisesOnceAndCanBeTriedAgain) {
  const Trouble trouble =
      connection_trouble(canvas.words(), Ending::while_joining, "no answer: is a server running?");
  EXPECT_EQ(trouble.what, "No answer: is a server running?");
  EXPECT_EQ(trouble.advice, "");
  page = [&] { return trouble_page(context, trouble, 1); };
  tap({Control::enter, Control::escape});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::play_again, Choice::leave));
}

TEST_F(Menus, AShutdownAndATimeoutAreToldApart) {
  EXPECT_EQ(connection_trouble(canvas.words(), Ending::after_silence, "lost").what,
            "The server stopped answering.");
  const Trouble trouble = connection_trouble(canvas.words(), Ending::dismissed, "the server has shut down");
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
  open_game("Royale");
  click("Teams");
  std::vector<int> sizes;
  for (int count = 0; count < 3; ++count) {
    tap({Control::right});
    sizes.push_back(settings.match.team_size);
  }
  EXPECT_THAT(sizes, testing::UnorderedElementsAre(1, 2, 4));
}

TEST_F(Menus, TheFactoryIsTwoPressesAwayAndItsSetupPicksTheRules) {
  const MenuGame& factory = open_game("Factory");
  tap({Control::enter});
  EXPECT_THAT(choices, testing::ElementsAre(Choice::open_game, Choice::play_game));
  EXPECT_EQ(factory.choice(factory, settings), (GameChoice{"factory", 1, {}, Difficulty::normal}));

  for (const char* row : {"Allies", "Allies", "Allies", "Difficulty", "Ally skill"}) click(row);
  EXPECT_EQ(factory.choice(factory, settings), (GameChoice{"factory_hard", 4, {}, Difficulty::hard}));
}

TEST_F(Menus, TheRacesPageOffersEveryRaceThatTheDataHas) {
  const test::TempFolder mod;
  mod.write("rules/sprint.toml", "base = 'race'\ntitle = 'Sprint'\n");
  find_variants(games, test::must(DataFolders::locate(mod.path())));
  sharing.joined = {"Keyboard"};
  const MenuGame& race = open_game("Race");
  std::vector<std::string> modes;
  for (std::size_t count = 0; count <= race.variants.size(); ++count) {
    modes.push_back(race.choice(race, settings).mode);
    click("Track");
  }
  EXPECT_THAT(modes, testing::ElementsAre("race", "race_aurora", "race_cup", "race_sunset", "sprint"));
  EXPECT_THAT(test::captions_of(canvas), testing::IsSupersetOf({"Player 1", "Keyboard", "Press to join"}));

  for (const auto& [saved, rule_set] : {std::pair{"sunset", "race_sunset"}, std::pair{"meadow", "race"}}) {
    settings.race.course = saved;
    EXPECT_EQ(race.choice(race, settings).mode, rule_set);
  }
}

TEST_F(Menus, AMapOrAModsRuleSetIsOnThePageOfTheGameThatItIsBasedOn) {
  const test::TempFolder mod;
  mod.write("rules/snipers.toml", "base = 'duos'\n");
  mod.write("rules/short_chain.toml", "base = 'chained'\n");
  find_variants(games, test::must(DataFolders::locate(mod.path())));
  const MenuGame& royale = open_game("Royale");
  for (const char* rule_set : {"fort", "snipers", ""}) {
    click("Level");
    EXPECT_EQ(royale.choice(royale, settings).mode, rule_set);
    EXPECT_EQ(royale.choice(royale, settings).players.has_value(), *rule_set == '\0');
  }
  EXPECT_EQ(game_of(games, "short_chain")->name, "chained");
  EXPECT_EQ(game_of(games, "fort_course")->name, "course");
}

TEST_F(Menus, EachCardPlaysItsOwnGame) {
  for (std::size_t card = 0; card < games.size(); ++card) {
    tap({Control::pad_a});
    EXPECT_EQ(opened, card);
    tap({Control::pad_right});
  }
  EXPECT_EQ(choices, std::vector(games.size(), Choice::play));
}

TEST_F(Menus, LoadingHintsAreOfTheGameAndTheDeviceInHand) {
  page = [this] { return loading_page(context, {}, game_of(games, "race"), settings.bindings, devices); };
  tap({Control::pad_x});
  EXPECT_THAT(test::captions_of(canvas), testing::IsSupersetOf({"Race", "Left card", "X", "Left stick"}));
  EXPECT_THAT(test::captions_of(canvas), testing::Not(testing::Contains("Heal")));
}

TEST_F(Menus, AGamepadRebindsByItselfAndCannotLoseItsWayToPause) {
  settings_page.show(SettingsPage::Tab::controls);
  open_settings();
  tap({Control::pad_down, Control::pad_a});
  ASSERT_TRUE(settings_page.listening());
  tap({Control::pad_start});
  EXPECT_TRUE(settings == Settings{});

  tap({Control::pad_a});
  ASSERT_TRUE(settings_page.listening()) << "the focus comes back to the same row";
  for (Tick tick = 0; to_seconds(tick) <= BindingList::listening_seconds; ++tick) frame();
  EXPECT_FALSE(settings_page.listening());
  tap({Control::pad_a});
  tap({Control::pad_b});
  EXPECT_FALSE(settings.bindings == Settings{}.bindings);
  EXPECT_THAT(choices, testing::IsEmpty());
}

TEST_F(Menus, SettingsReachWhatTheyName) {
  settings.graphics_settled = false;
  settings.hints.add("jump");
  open_settings();
  for (const char* caption : {"Show hints again", "display", "Window mode", "Window mode", "Vertical sync",
                              "Frame cap", "Quality", "comfort", "Reduced motion", "handling", "Crouch"})
    click(caption);
  EXPECT_THAT(settings.hints.names, testing::IsEmpty());
  EXPECT_TRUE(settings.full_screen);
  EXPECT_EQ(settings.display, (Display{.exclusive = true, .vertical_sync = false, .frame_cap = 30}));
  EXPECT_TRUE(settings.graphics_settled) << "a player's choice is never measured away";
  EXPECT_TRUE(settings.interface.reduced_motion && settings.graphics.reduced_motion);
  EXPECT_EQ(settings.grips, input::Grips{.crouch = input::Grip::toggle});
}

TEST_F(Menus, TheQualityCanBeHandedBackToTheTuner) {
  settings.graphics.render_scale = 0.5F;
  open_settings();
  click("display");
  click("Quality");
  EXPECT_FALSE(settings.graphics_settled);
  EXPECT_EQ(settings.graphics.render_scale, 1);
}

/// A tuner on a machine with vertical sync, and a hitch in every tenth frame.
struct TunedMachine {
  /// Where a frame at the low quality and full size takes `low_seconds`. Returns what a match would get.
  render::Graphics run(float low_seconds, int frames = 2000, int frame_cap = 0) {
    const float least_seconds = frame_cap > 0 ? 1.0F / static_cast<float>(frame_cap) : tick_seconds;
    for (int frame = 0; frame < frames; ++frame) {
      const render::Graphics before = graphics;
      const float cost =
          static_cast<float>(1 << static_cast<int>(graphics.quality)) * square(graphics.render_scale);
      const float hitch = frame % 10 == 0 ? 0.2F : 0;
      tuner.add_frame(std::max(least_seconds, low_seconds * cost) + hitch, graphics, frame_cap);
      if (graphics != before) ++changes;
    }
    tuner.interrupt(graphics);
    return graphics;
  }

  render::Graphics graphics{};
  QualityTuner tuner{};
  int changes = 0;
};

TEST(QualityTuning, FindsTheBestGraphicsThatAreSmoothFromAboveOrBelow) {
  using render::Graphics;
  using render::Quality;
  for (const Graphics start : {Graphics{Quality::high, 1}, Graphics{Quality::low, 0.5F}}) {
    EXPECT_EQ(TunedMachine{start}.run(0.002F), (Graphics{Quality::high, 1}));
    EXPECT_EQ(TunedMachine{start}.run(0.01F), (Graphics{Quality::medium, 1}));
    EXPECT_EQ(TunedMachine{start}.run(0.03F), (Graphics{Quality::low, 1}));
    EXPECT_EQ(TunedMachine{start}.run(0.05F), (Graphics{Quality::low, 0.75F}));
    EXPECT_EQ(TunedMachine{start}.run(1), (Graphics{Quality::low, QualityTuner::least_render_scale}));
  }
}

TEST(QualityTuning, AMachineThatWasBusyGetsItsResolutionBack) {
  TunedMachine machine;
  EXPECT_EQ(machine.run(0.2F).render_scale, QualityTuner::least_render_scale);
  EXPECT_EQ(machine.run(0.02F).render_scale, 1);
}

TEST(QualityTuning, AStepUpThatKeepsFailingIsTriedEverMoreRarely) {
  TunedMachine machine{{render::Quality::low, 0.75F}};
  machine.run(0.04F, 15000);
  EXPECT_THAT(machine.changes, testing::AllOf(testing::Ge(4), testing::Le(14)));
}

TEST(QualityTuning, AMatchNeverStartsOnAnUntriedStep) {
  TunedMachine machine{{render::Quality::low, 1}};
  for (int frame = 0; frame < 100 && machine.graphics.quality == render::Quality::low; ++frame)
    machine.tuner.add_frame(tick_seconds, machine.graphics);
  ASSERT_EQ(machine.graphics.quality, render::Quality::medium);
  machine.tuner.interrupt(machine.graphics);
  EXPECT_EQ(machine.graphics.quality, render::Quality::low);
}

TEST(QualityTuning, AFrameCapIsNotSlowness) {
  EXPECT_EQ(TunedMachine{}.run(0.002F, 2000, 30), (render::Graphics{render::Quality::high, 1}));
}

TEST(QualityTuning, ASlowDisplayCapsTheFramesOnlyWithVerticalSync) {
  EXPECT_EQ(Display{}.most_frames(30), 30);
  EXPECT_EQ((Display{.frame_cap = 20}.most_frames(30)), 20);
  EXPECT_EQ((Display{.frame_cap = 90}.most_frames(0)), 90);
  EXPECT_EQ((Display{.vertical_sync = false}.most_frames(30)), 0);
}

TEST(QualityTuning, InAMatchItOnlyStepsDownAndOnlyAfterLastingSlowness) {
  TunedMachine machine{{render::Quality::high, 1}};
  const auto play = [&](float rate, float seconds) {
    for (int frame = 0; frame < static_cast<int>(rate * seconds); ++frame)
      machine.tuner.add_frame_of_play(1 / rate, machine.graphics);
    return machine.graphics.quality;
  };
  for (int crowd = 0; crowd < 5; ++crowd) {
    EXPECT_EQ(play(15, 3), render::Quality::high);
    EXPECT_EQ(play(35, 10), render::Quality::high);
  }
  EXPECT_EQ(play(15, 9), render::Quality::medium);
  EXPECT_EQ(play(200, 60), render::Quality::medium);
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

TEST_F(Menus, ABodyIsPickedOnAnyDevice) {
  open_game("Training");
  tap({Control::up, Control::right});
  EXPECT_EQ(settings.body, Physique::heavy);
  tap({Control::pad_right});
  EXPECT_EQ(settings.body, Physique::light);
  tap({Control::left, Control::pad_left});
  EXPECT_EQ(settings.body, Physique::medium);
  click("Light");
  EXPECT_EQ(settings.body, Physique::light);
}

TEST_F(Menus, BodyCardsQuoteTheTables) {
  tables.combat.health = 200;
  tables.movement.sprint_speed = 10;
  tables.physiques[Physique::heavy] = {.health_share = 1.5F, .speed_share = 0.5F, .moves = {{true}}};
  open_game("Royale");
  frame();
  EXPECT_THAT(test::captions_of(canvas), testing::IsSupersetOf({"300", "5.0 m/s", "1.4 m", "200", "3.5 m"}));
}

}  // namespace
}  // namespace shackle::shell
