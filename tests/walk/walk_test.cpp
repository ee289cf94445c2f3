// Every screen of every game, reached by gamepads alone, with its text checked at 720p and at 4K.

#include <map>
#include <set>

#include "support/running_game.hpp"
#include "support/text_faults.hpp"
#include "walk/stand_ins.hpp"

namespace shackle {
namespace {

using hud::Showing;
using shell::Screen;
using test::must;
using testing::Contains;

// Which test must reach each screen. These have no default, so a new screen does not compile until it is
// given to a test, and that test then fails until it walks there.

std::string_view walker_of(Screen screen) {
  switch (screen) {
    case Screen::menu:
    case Screen::game:
    case Screen::loading:
    case Screen::guide:
    case Screen::settings:
    case Screen::host:
      return "Menus";
    case Screen::join:
    case Screen::error:
    case Screen::key_warning:
    case Screen::rooms:
    case Screen::create:
    case Screen::password:
    case Screen::lobby:
    case Screen::chat:
    case Screen::people:
    case Screen::reconnecting:
    case Screen::rejoin:
      return "Online";
    case Screen::welcome:
      return "InABrowser";
    case Screen::match:
    case Screen::pause:
      return "Royale";
    case Screen::replays:
    case Screen::replay:
      return "ChainedAndItsReplay";
  }
  return {};
}

std::string_view walker_of(Showing showing) {
  switch (showing) {
    case Showing::match:
    case Showing::map:
    case Showing::scoreboard:
    case Showing::inventory:
    case Showing::result:
      return "Royale";
    case Showing::spectating:
      return "Online";
    case Showing::upgrades:
      return "ChainedAndItsReplay";
    case Showing::dialogue:
    case Showing::selection:
      return "Factory";
    case Showing::choosing:
    case Showing::countdown:
    case Showing::standings:
      return "RaceForFour";
  }
  return {};
}

constexpr auto accept = SDL_CONTROLLER_BUTTON_A;
constexpr auto cancel = SDL_CONTROLLER_BUTTON_B;
constexpr auto menu_button = SDL_CONTROLLER_BUTTON_START;
constexpr auto map_button = SDL_CONTROLLER_BUTTON_BACK;
constexpr auto bumper = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
constexpr auto north = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr auto south = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto east = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr auto west = SDL_CONTROLLER_BUTTON_DPAD_LEFT;

constexpr const char* sudden_death =
    "zone.phases=[{delay_seconds=0, wait_seconds=12, shrink_seconds=1, diameter=0, damage_per_second=1000}]";

class WalkByGamepad : public test::RunningGame {
 protected:
  std::unique_ptr<shell::Backend> stand_between(std::unique_ptr<shell::Backend> real) override {
    return std::make_unique<test::WalkBackend>(std::move(real), outside);
  }
  std::unique_ptr<shell::Platform> stand_before(std::unique_ptr<shell::Platform> real) override {
    return std::make_unique<test::SizedWindow>(std::move(real), pixels_);
  }
  void after_frame() override {
    outside.network.advance(frame_seconds);
    if (server) server->advance(frame_seconds);
  }
  void TearDown() override {
    expect_all_checked<Screen>();
    expect_all_checked<Showing>();
    game.reset();
  }

  /// Presses the buttons, waits for the screen to come and settle, and checks its text.
  template <class Place>
  void walk(std::initializer_list<SDL_GameControllerButton> buttons, Place place, float seconds = 8) {
    if (HasFatalFailure()) return;
    for (const SDL_GameControllerButton button : buttons) tap(0, button);
    ASSERT_TRUE(within(seconds, [&] { return is_on(place); })) << "not at " << name_of(place) << where();
    frames(5);
    ASSERT_TRUE(is_on(place)) << "did not stay at " << name_of(place) << where();
    check_text();
    checked_.insert(name_of(place));
  }
  /// The same, by the control of that name.
  template <class Place>
  void choose(std::string_view control, Place place) {
    focus_on(control);
    walk({accept}, place);
  }
  void walk_tabs(std::size_t count, Screen screen) {
    for (std::size_t tab = 0; tab < count; ++tab) walk({bumper}, screen);
  }
  void walk_map_and_scoreboard() {
    walk({map_button}, Showing::map);
    walk({bumper}, Showing::scoreboard);
    walk({cancel}, Showing::match);
  }
  void walk_result(float seconds) {
    walk({}, Showing::result, seconds);
    if (HasFatalFailure()) return;
    ASSERT_TRUE(within(30, [&] { return !game->focus().name.empty(); })) << where();
    walk({}, Showing::result);
    EXPECT_THAT(shown(), Contains("Scoreboard"));
    walk({map_button}, Showing::scoreboard);
    walk({cancel}, Showing::result);
  }

  /// Leaves each control by its directions in turn, which in the end passes every one that can be reached.
  void focus_on(std::string_view control) {
    constexpr std::array ways{south, north, east, west};
    std::map<std::string, std::size_t> visits;
    for (int step = 0; step < 200 && !HasFatalFailure(); ++step) {
      const ui::Focus focus = game->focus();
      if (focus.name == control) return;
      tap(0, ways[visits[focus.name]++ % (focus.takes_sideways ? 2 : 4)]);
    }
    FAIL() << "the D-pad does not reach " << control << where();
  }

  /// Adds to a field's text with the keyboard on the screen, and presses its Done.
  void type_in(std::string_view field, std::string_view text) {
    focus_on(field);
    walk({accept}, game->screen());
    if (HasFatalFailure()) return;
    glm::ivec2 at{0, 1};
    const auto strike = [&](glm::ivec2 key) {
      tap(0, north, std::max(at.y - std::min(key.y, 3), 0));
      tap(0, key.x > at.x ? east : west, std::abs(key.x - at.x));
      tap(0, south, key.y - std::min({at.y, key.y, 3}));
      tap(0, accept);
      at = key;
    };
    for (const char letter : text) {
      if (!key_of(letter)) strike({0, 4});  // Shift
      const std::optional<glm::ivec2> key = key_of(letter);
      ASSERT_TRUE(key) << "no key types " << letter;
      strike(*key);
    }
    strike({11, 4});
  }

  void open_server() {
    server.emplace(yards->game("royale"), RoomSettings{.password = password, .waits_for_ready = true},
                   outside.network.listen(), ServerLog{}, Hosting{yards, 2});
  }

  static constexpr const char* password = "a$[Z";
  test::Outside outside;
  std::shared_ptr<test::RoyaleYards> yards = std::make_shared<test::RoyaleYards>();
  std::optional<Server> server;

 private:
  bool is_on(Screen screen) const { return game->screen() == screen; }
  bool is_on(Showing showing) const { return is_on(Screen::match) && game->showing() == showing; }
  std::string where() const {
    return fmt::format(", on {} with {}", name_of(game->screen()), testing::PrintToString(shown()));
  }

  void check_text() {
    for (const glm::ivec2 size : {glm::ivec2{3840, 2160}, glm::ivec2{1280, 720}}) {
      pixels_ = size;
      game->update(0);
      EXPECT_EQ(test::text_faults(game->canvas()), "") << "at " << size.y << "p" << where();
    }
  }

  template <class Place>
  void expect_all_checked() const {
    const std::string_view test = testing::UnitTest::GetInstance()->current_test_info()->name();
    for (const Place place : input::all<Place>()) {
      EXPECT_THAT(test_names(), Contains(walker_of(place))) << name_of(place);
      EXPECT_TRUE(walker_of(place) != test || checked_.contains(name_of(place)))
          << "never walked to " << name_of(place);
    }
  }
  static std::vector<std::string_view> test_names() {
    const testing::TestSuite& suite = *testing::UnitTest::GetInstance()->current_test_suite();
    std::vector<std::string_view> tests(static_cast<std::size_t>(suite.total_test_count()));
    for (std::size_t index = 0; index < tests.size(); ++index)
      tests[index] = suite.GetTestInfo(static_cast<int>(index))->name();
    return tests;
  }

  /// Its column and row. The keyboard is drawn last: four rows of twelve, and then four wide keys.
  std::optional<glm::ivec2> key_of(char letter) const {
    const std::vector<std::string> lines = shown();
    const std::span keys = std::span{lines}.last(52).first(48);
    const auto index = static_cast<int>(std::ranges::find(keys, std::string{letter}) - keys.begin());
    return index < 48 ? std::optional{glm::ivec2{index % 12, index / 12}} : std::nullopt;
  }

  glm::ivec2 pixels_{1280, 720};
  std::set<std::string_view> checked_;
};

TEST_F(WalkByGamepad, Menus) {
  start({});
  walk({}, Screen::menu);
  outside.stalled = true;
  awaits_loading = false;
  for (const shell::MenuGame& offered : launch.games) {
    choose("set up " + offered.name, Screen::game);
    choose("Play", Screen::loading);
    walk({cancel}, Screen::menu);
  }
  choose("Controls", Screen::guide);
  walk_tabs(launch.games.size(), Screen::guide);
  choose("Change them", Screen::settings);
  walk_tabs(count_of<shell::SettingsPage::Tab>, Screen::settings);
  walk({cancel}, Screen::guide);
  walk({cancel}, Screen::menu);
  choose("Play online", Screen::join);
  choose("Host a game", Screen::host);
  choose("Host", Screen::loading);
  walk({cancel}, Screen::menu);
  focus_on("Quit");
  tap(0, accept);
  EXPECT_TRUE(game->finished());
}

TEST_F(WalkByGamepad, Online) {
  open_server();
  start({});
  choose("Play online", Screen::join);
  type_in("Name", "_9");
  outside.cut = true;
  type_in("Address", "far.test:7");
  walk({}, Screen::error);
  EXPECT_THAT(outside.last_address, testing::EndsWith("far.test:7"));
  outside.cut = false;
  outside.key_changed = true;
  choose("Try again", Screen::key_warning);
  choose("Trust the new key", Screen::rooms);
  choose("Create a room", Screen::create);
  focus_on("Create");
  walk({cancel}, Screen::rooms);
  ASSERT_FALSE(HasFatalFailure());
  choose(game->session()->client().room_list().rooms.at(0).info.code, Screen::password);
  type_in("Password", password);
  walk({}, Screen::lobby);
  ASSERT_FALSE(HasFatalFailure());
  EXPECT_EQ(game->session()->client().room().people.at(0).name, "Inmate_9");
  choose("People", Screen::people);
  walk({cancel}, Screen::lobby);
  focus_on("Ready");
  walk({accept}, Showing::match, 60);

  walk({menu_button}, Screen::pause);
  choose("People", Screen::people);
  walk({cancel}, Screen::pause);
  choose("Chat", Screen::chat);
  type_in("", "hi");
  walk({}, Showing::match);
  EXPECT_THAT(shown(), Contains(testing::EndsWith("hi")));

  outside.cut = true;
  walk({}, Screen::reconnecting);
  outside.cut = false;
  walk({}, Showing::match);

  game->suspend();
  game.reset();
  launch.unattended = false;
  game = must(shell::Shell::make(*platform, *backend, *data, launch));
  pads[0].unplug();
  pads[0].plug_in();
  walk({}, Screen::rejoin);
  choose("Rejoin", Showing::match);

  yards->director.next_outcome = Outcome{{ActorId{3}}};
  walk_result(8);
  choose("Spectate", Showing::spectating);
}

TEST_F(WalkByGamepad, InABrowser) {
  open_server();
  page_link = "https://example.org/play/";
  start({});
  walk({}, Screen::welcome);
  type_in("", "x");
  walk({}, Screen::password);
  walk({cancel}, Screen::rooms);
  walk({cancel}, Screen::menu);
  choose("Settings", Screen::settings);
  walk_tabs(count_of<shell::SettingsPage::Tab>, Screen::settings);
}

TEST_F(WalkByGamepad, Royale) {
  start({"--mode", "squads", "--seed", "1", "--players", "8", "--set", "flight.speed=100", "--set",
         sudden_death});
  walk({}, Showing::match);
  walk_map_and_scoreboard();
  walk({north}, Showing::inventory);
  walk({cancel, menu_button}, Screen::pause);
  choose("Controls", Screen::guide);
  walk({cancel}, Screen::pause);
  choose("Resume", Screen::match);
  walk_result(90);
  choose("Play again", Showing::match);
}

TEST_F(WalkByGamepad, ChainedAndItsReplay) {
  start({"--mode", "chained", "--seed", "1", "--players", "4", "--seats", "2", "--record", "--set",
         sudden_death});
  walk({}, Showing::match);
  walk_map_and_scoreboard();
  walk({north}, Showing::upgrades);
  walk({cancel}, Showing::match);
  walk_result(60);
  choose("Menu", Screen::menu);

  choose("Replays", Screen::replays);
  walk({accept}, Screen::replay);
  // The list of players, the map and the free camera, each opened and closed.
  for (const auto button : {menu_button, accept, map_button, cancel, SDL_CONTROLLER_BUTTON_X, bumper})
    walk({button}, Screen::replay);
  walk({cancel}, Screen::replays);
}

TEST_F(WalkByGamepad, Factory) {
  start({"--mode", "factory", "--seed", "1", "--players", "1", "--set", "combat.health=1"});
  walk({}, Showing::dialogue);
  walk({cancel}, Showing::selection);
  frames(10);  // Until it listens.
  walk({east, west}, Showing::selection);
  walk({accept}, Showing::match);
  walk_map_and_scoreboard();
  walk({north}, Showing::match);
  EXPECT_THAT(shown(), Contains("Cancel")) << "a turret is in hand";
  pads[0].pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
  walk({}, Showing::match);
  pads[0].pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
  EXPECT_THAT(shown(), Contains(testing::StartsWith("Turrets 1/")));
  // It blunders about and opens doors, until something behind one ends the run.
  pads[0].lean({0, 1});
  for (int step = 0; step < 3000 && !HasFatalFailure() && game->showing() == Showing::match; ++step) {
    pads[0].turn(step % 25 > 22 ? 1 : 0);
    tap(0, SDL_CONTROLLER_BUTTON_X);
  }
  pads[0].lean({0, 0});
  walk({}, Showing::dialogue);
  tap(0, cancel);
  walk_result(8);
  choose("Menu", Screen::menu);
}

TEST_F(WalkByGamepad, Course) {
  start({"--mode", "course"});
  walk({}, Showing::match);
  walk_map_and_scoreboard();
  for (const char* card : {"Tutorial", "Time trial", "Firing range", "heavy", "Hub"}) {
    walk({north}, Showing::inventory);
    choose(card, Showing::match);
  }
}

TEST_F(WalkByGamepad, RaceForFour) {
  start({"--mode", "race_cup", "--seed", "1", "--seats", "4", "--set", "race.tracks=['meadow', 'sunset']",
         "--set", "race.idle_seconds=5", "--set", "race.closing_seconds=1", "--set",
         "race.standings_seconds=4", "--set", "race.choosing_seconds=30"});
  for (std::size_t press = 0; press < 2 * pads.size(); ++press) {
    walk({}, Showing::choosing);
    tap(press % pads.size(), accept);
  }
  walk({}, Showing::countdown);
  walk({}, Showing::match);
  for (std::size_t pad = 0; pad < pads.size(); ++pad) tap(pad, map_button);
  walk({}, Showing::match);
  walk({menu_button}, Screen::pause);
  frames(16);  // With several players the menu ignores its first presses.
  choose("Resume", Showing::match);
  walk({}, Showing::standings, 60);
  walk({}, Showing::result, 60);
  frames(60);
  walk({}, Showing::result);
  choose("Play again", Showing::choosing);
}

}  // namespace
}  // namespace shackle
