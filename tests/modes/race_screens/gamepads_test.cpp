#include "apps/games/games.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/server.hpp"
#include "support/running_game.hpp"

namespace shackle::race {
namespace {

using shell::Screen;
using test::must;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

constexpr auto pad_a = SDL_CONTROLLER_BUTTON_A;
constexpr auto pad_b = SDL_CONTROLLER_BUTTON_B;
constexpr auto pad_down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto pad_start = SDL_CONTROLLER_BUTTON_START;

class Gamepads : public test::RunningGame {
 protected:
  /// Those whose ball answers when that gamepad alone is pushed.
  std::vector<std::size_t> players_driven_by(std::size_t pad) {
    pads[pad].lean({0, 1});
    frames(4);
    std::vector<std::size_t> players;
    for (std::size_t player = 0; player < game->session()->people(); ++player) {
      if (racer(player).stick.y > 0.9F) players.push_back(player);
    }
    pads[pad].lean({0, 0});
    frames(4);
    return players;
  }

  /// From a race that the command line began, which spares the menu the baking of an island.
  void go_to_the_races_page(std::size_t pad) {
    ASSERT_TRUE(within(5, [&] { return is_at(Phase::choosing); }));
    tap(pad, pad_start);
    tap(pad, pad_down, 2);
    tap(pad, pad_a);
    ASSERT_EQ(game->screen(), Screen::menu);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 3);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(pad, pad_a);
    ASSERT_EQ(game->screen(), Screen::game);
  }

  void unplug_two_and_bring_them_back_the_other_way_round() {
    pads[1].unplug();
    frames(2);
    EXPECT_THAT(shown(), IsSupersetOf({"Paused", "Player 3's gamepad is unplugged"}));
    const Tick paused_at = state().tick;
    tap(0, pad_a);
    ASSERT_EQ(game->screen(), Screen::pause) << "a press that was meant for a card must not resume";
    pads[3].unplug();
    frames(2);
    EXPECT_THAT(shown(), Contains("The gamepads of players 1 and 3 are unplugged"));
    pads[1].plug_in();
    frames(2);
    EXPECT_THAT(shown(), Contains("Player 1's gamepad is unplugged"));
    pads[3].plug_in();
    frames(2);
    EXPECT_EQ(state().tick, paused_at);
    tap(1, pad_start);
    ASSERT_EQ(game->screen(), Screen::match);
  }
};

TEST_F(Gamepads, FourJoinChooseRaceAndReachThePodium) {
  start({"--mode", "race", "--seed", "1", "--set", "tracks.meadow.metres=200", "--set",
         "race.closing_seconds=3", "--set", "race.countdown_seconds=1", "--set", "race.energy.at_start=10"});
  // They join in the reverse of the order in which they were plugged in.
  const auto pad_of = [](std::size_t player) { return 3 - player; };
  ASSERT_NO_FATAL_FAILURE(go_to_the_races_page(3));
  tap(0, pad_a);
  tap(0, pad_b);
  EXPECT_THAT(shown(), Not(Contains("Pad 0")));
  for (const std::size_t player : {1U, 2U, 3U}) tap(pad_of(player), pad_a);
  ASSERT_THAT(shown(), IsSupersetOf({"Pad 0", "Pad 1", "Pad 2", "Pad 3", "Player 4"}));
  tap(2, pad_a);
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::choosing); }));

  for (std::size_t player = 0; player < 4; ++player) {
    tap(pad_of(player), SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 2);
    tap(pad_of(player), pad_a);
  }
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::racing); }));
  for (std::size_t player = 0; player < 4; ++player) EXPECT_EQ(racer(player).persona, PersonaId{player + 2});
  game->draw();

  ASSERT_NO_FATAL_FAILURE(unplug_two_and_bring_them_back_the_other_way_round());
  for (std::size_t player = 0; player < 4; ++player) {
    EXPECT_THAT(players_driven_by(pad_of(player)), ElementsAre(player));
    const std::size_t slot = player % hand_slots;
    const Deck before = racer(player).deck;
    EXPECT_EQ(racer(player).energy, 10) << "another's button played a card";
    tap(pad_of(player), std::array{SDL_CONTROLLER_BUTTON_X, pad_a, pad_b}[slot]);
    EXPECT_LT(racer(player).energy, 10);
    EXPECT_EQ(racer(player).deck.hand[slot], before.queue[0]);
  }

  ASSERT_TRUE(within(90, [&] {
    for (std::size_t player = 0; player < 4; ++player)
      pads[pad_of(player)].lean({-0.2F * racer(player).headway.across, 1});
    return is_at(Phase::over);
  }));
  for (const test::VirtualPad& pad : pads) pad.lean({0, 0});
  ASSERT_TRUE(within(5, [&] { return std::ranges::count(shown(), "Play again") > 0; }));
  EXPECT_THAT(shown(), Contains(testing::EndsWith(" wins")));
  game->draw();

  tap(0, pad_a);
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::choosing); }));
  EXPECT_EQ(game->session()->views().size(), 4);
  for (std::size_t player = 0; player < 4; ++player) tap(pad_of(player), pad_a);
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::racing); }));
  for (std::size_t player = 0; player < 4; ++player)
    EXPECT_EQ(racer(player).persona, PersonaId{player + 2}) << "each starts from their last choice";
}

TEST_F(Gamepads, AnyOfThemDrivesALoneSeatAndLosingTheOneInUsePauses) {
  start({"--mode", "race", "--seed", "1", "--set", "race.countdown_seconds=0"});
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::choosing); }));
  tap(2, pad_a);
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::racing); }));
  EXPECT_THAT(players_driven_by(1), ElementsAre(0));
  pads[2].unplug();
  frames(2);
  EXPECT_EQ(game->screen(), Screen::match);
  pads[1].unplug();
  frames(2);
  EXPECT_EQ(game->screen(), Screen::pause);
}

/// The real backend, but that joining leads to a server that the test steps.
class JoinsInMemory final : public shell::Backend {
 public:
  JoinsInMemory(std::unique_ptr<Backend> real, MemoryNetwork& network)
      : real_(std::move(real)), network_(network) {}

  std::unique_ptr<shell::Job<shell::Connection>> join(const std::string& /*address*/) override {
    struct Joined final : shell::Job<shell::Connection> {
      shell::Waiting waiting() const override { return {}; }
      std::optional<Result<shell::Connection>> poll() override {
        return shell::Connection{nullptr, std::move(link)};
      }
      std::unique_ptr<Link> link;
    };
    auto job = std::make_unique<Joined>();
    job->link = network_.connect();
    return job;
  }

  std::unique_ptr<shell::Job<std::shared_ptr<const Level>>> prepare(const GameChoice& /*game*/) override {
    return real_->prepare({"race"});  // An island would take long to bake.
  }
  shell::LocalHosting* local() override { return real_->local(); }
  std::unique_ptr<SharedRules> make_rules(std::string_view game) const override {
    return real_->make_rules(game);
  }
  Result<shell::GameView> make_view(std::string_view game, const DataFolders& data,
                                    const render::Models& models, const Level& level) const override {
    return real_->make_view(game, data, models, level);
  }
  void report(std::string_view trouble) override { ADD_FAILURE() << trouble; }

 private:
  std::unique_ptr<Backend> real_;
  MemoryNetwork& network_;
};

/// Has each room's game ready at once.
class RaceAtOnce final : public RoomLoader {
 public:
  const std::shared_ptr<const Game> game =
      must(load_game(must(RuleSet::load(must(DataFolders::locate()), "race"))));

  const std::vector<ModeInfo>& modes() const override { return modes_; }
  PendingGame load(const GameChoice& /*choice*/, std::uint64_t /*seed*/) override {
    return [this] { return LoadedGame{std::make_shared<const HostedGame>(game)}; };
  }

 private:
  std::vector<ModeInfo> modes_{{"race", "Race", 4, 1, true}};
};

class GamepadsOnline : public Gamepads {
 protected:
  void TearDown() override { game.reset(); }
  std::unique_ptr<shell::Backend> stand_between(std::unique_ptr<shell::Backend> real) override {
    return std::make_unique<JoinsInMemory>(std::move(real), network);
  }
  void after_frame() override {
    network.advance(frame_seconds);
    server.advance(frame_seconds);
  }

  MemoryNetwork network;
  std::shared_ptr<RaceAtOnce> races = std::make_shared<RaceAtOnce>();
  Server server{races->game, {.seed = 1, .lobby_seconds = 2}, network.listen(), {}, {races}};
};

TEST_F(GamepadsOnline, ThreeTakeTheirSeatsOnOneConnectionAndTheRaceGoesOnWithoutOne) {
  start({"--connect", "127.0.0.1", "--seats", "3", "--name", "Ada"});
  ASSERT_TRUE(within(5, [&] { return game->screen() == Screen::lobby; }));
  frames(4);
  EXPECT_THAT(shown(), IsSupersetOf({"Ada", "Player two", "Player three", "Bot"}));
  EXPECT_THAT(shown(), Not(Contains("Your body")));
  ASSERT_TRUE(within(15, [&] { return is_at(Phase::choosing); }));
  frames(4);
  EXPECT_THAT(shown(), Contains("Press A or Space").Times(3));

  for (const std::size_t pad : {2U, 0U, 3U}) tap(pad, pad_a);
  EXPECT_FALSE(racer(0).persona) << "the press that takes a seat must not choose";
  for (const std::size_t pad : {2U, 0U, 3U}) tap(pad, pad_a);
  ASSERT_TRUE(within(10, [&] { return is_at(Phase::racing); }));
  EXPECT_THAT(players_driven_by(0), ElementsAre(1));
  EXPECT_THAT(players_driven_by(1), ElementsAre());

  const Tick before = state().tick;
  pads[0].unplug();
  frames(4);
  EXPECT_EQ(game->screen(), Screen::match);
  EXPECT_GT(state().tick, before);
  EXPECT_THAT(shown(), Contains("Gamepad unplugged.").Times(1));
  pads[0].plug_in();
  frames(2);
  EXPECT_THAT(players_driven_by(0), ElementsAre(1));
}

TEST_F(GamepadsOnline, APartyInABrowserKeepsItsGamepadsAndItsRaceWaitsForThem) {
  page_link = "http://example.org/";
  start({});
  tap(3, pad_b);
  tap(3, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 3);
  tap(3, SDL_CONTROLLER_BUTTON_DPAD_UP);
  tap(3, pad_a);
  ASSERT_EQ(game->screen(), Screen::game);
  for (const std::size_t pad : {2U, 1U, 0U, 3U}) tap(pad, pad_a);
  ASSERT_TRUE(within(5, [&] { return is_at(Phase::choosing); }));
  for (const std::size_t pad : {3U, 2U, 1U, 0U}) tap(pad, pad_a);
  ASSERT_TRUE(within(10, [&] { return is_at(Phase::racing); }));
  ASSERT_NO_FATAL_FAILURE(unplug_two_and_bring_them_back_the_other_way_round());
  EXPECT_THAT(players_driven_by(2), ElementsAre(1));
}

}  // namespace
}  // namespace shackle::race
