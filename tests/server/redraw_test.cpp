// Rooms of a game whose level is different in every match.

#include <atomic>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/replay/library.hpp"
#include "shackle/replay/playback.hpp"
#include "shackle/server/room.hpp"
#include "support/rooms.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::Person;
using testing::HasSubstr;

constexpr std::uint64_t first_seed = 7;

/// Draws a yard whose one place is named after its seed, when the test lets it.
class Draughtsman {
 public:
  std::atomic<bool> held = false;
  std::atomic<int> failures = 0;  ///< How many of the next drawings fail.
  std::atomic<int> begun = 0;
  std::atomic<int> ended = 0;
  test::Director director;

  std::shared_ptr<const Game> game_for(std::uint64_t seed) {
    Level draft = test::Sketch{8}.level;
    draft.places.emplace_back().name = std::to_string(seed);
    auto game = std::make_shared<Game>(*plain_);
    game->level = test::must(bake_level(std::move(draft), bake_rules_of(game->tables), {}));
    game->drawn_for = seed;
    game->redraw = [this](std::uint64_t next) { return redraw(next); };
    return game;
  }

 private:
  Result<std::shared_ptr<const Game>> redraw(std::uint64_t seed) {
    ++begun;
    held.wait(true);
    Result<std::shared_ptr<const Game>> drawn = game_for(seed);
    if (failures > 0) {
      --failures;
      drawn = Error{"the halls overlap"};
    }
    ++ended;
    return drawn;
  }

  std::shared_ptr<const Game> plain_ = test::yard_game(
      director,
      {"match.players=3", "match.lobby_seconds=1", "match.result_seconds=0.2", "match.drop_in=true"},
      test::Sketch{8}.level);
};

std::string level_of(const Person& person) { return person.client->welcome()->level.places.at(0).name; }
bool plays(const Person& person) { return person.client->phase() == ClientPhase::playing; }

class Redrawing : public testing::Test {
 protected:
  void TearDown() override { release(); }

  void open(const RoomSettings& settings = {.seed = first_seed}) {
    const auto load = [this](const GameChoice&, std::uint64_t seed) {
      return Result<std::shared_ptr<const Game>>{maker.game_for(seed)};
    };
    server.emplace(maker.game_for(first_seed), settings, network.listen(), ServerLog{},
                   Hosting{make_background_loader({{"yard", "Yard", 3, 1}}, load)});
  }
  Person& join(const Hello& hello) { return people.emplace_back(network.connect(), hello); }
  void release() {
    maker.held = false;
    maker.held.notify_all();
  }

  void run(double seconds) {
    for (Tick tick = 0; tick < to_ticks(static_cast<float>(seconds)); ++tick) {
      for (Person& person : people) {
        if (&person != frozen) person.advance(tick_seconds);
      }
      network.advance(tick_seconds);
      server->advance(tick_seconds);
    }
  }
  /// Gives other threads real time to work in, so that little of the game's passes meanwhile.
  void run_until(const std::function<bool()>& done) {
    for (int step = 0; !done(); ++step) {
      if (step == 5000) throw std::runtime_error{"it never happened"};
      run(tick_seconds);
      std::this_thread::sleep_for(std::chrono::microseconds{step < 300 ? 200 : 5000});
    }
  }
  /// Returns once the next level is being drawn, which goes on until `release`.
  void end_match_and_hold() {
    maker.held = true;
    const int before = maker.begun;
    maker.director.next_outcome = Outcome{};
    run_until([&] { return maker.begun > before; });
    run(0.1);
  }
  void expect_on_the_matchs_level(const Person& person, std::string_view code = {}) {
    ASSERT_TRUE(plays(person)) << person.client->why_closed();
    const World& world = server->match(code)->world();
    EXPECT_EQ(world.level.places.at(0).name, std::to_string(world.seed));
    EXPECT_EQ(level_of(person), std::to_string(world.seed));
  }

  Draughtsman maker;
  MemoryNetwork network{1};
  std::optional<Server> server;
  std::deque<Person> people;
  const Person* frozen = nullptr;  ///< Is taking its time over a level.
};

TEST_F(Redrawing, EachMatchIsOnTheLevelOfItsSeedAndTheLobbyWaitsForIt) {
  open();
  network.set_conditions({.delay_seconds = 0.03});
  const Person& ann = join({{"Ann"}});
  run(2);
  expect_on_the_matchs_level(ann);
  EXPECT_EQ(level_of(ann), "7");
  EXPECT_EQ(maker.begun, 0) << "the first level was at hand";

  end_match_and_hold();
  run(3);
  EXPECT_EQ(ann.client->phase(), ClientPhase::lobby);
  EXPECT_TRUE(ann.client->room().drawing);
  release();
  run_until([&] { return plays(ann); });
  expect_on_the_matchs_level(ann);
  EXPECT_NE(level_of(ann), "7");
  EXPECT_EQ(ann.client->levels_received(), 2);
  EXPECT_EQ(maker.begun, 1);
}

TEST_F(Redrawing, AFirstLevelOfAnotherSeedIsDrawnAgain) {
  open({.seed = 8});
  const Person& ann = join({{"Ann"}});
  run_until([&] { return plays(ann); });
  EXPECT_EQ(level_of(ann), "8");
}

TEST_F(Redrawing, WhoeverJoinsOrComesBackMeanwhileGetsTheNewLevel) {
  open();
  const Person& ann = join({{"Ann"}});
  Person& dropped = join({{"Bob"}});
  run(2);
  const Ticket ticket = dropped.client->ticket().value();
  dropped.client->hang_up();
  end_match_and_hold();

  // Cy is still at the reception, with the old level, when the new one is ready.
  const Person& cy = join({{"Cy"}});
  run_until([&] { return cy.client->welcome() != nullptr; });
  frozen = &cy;
  const Person& bob = join({.names = {"Bob"}, .ticket = ticket});
  run(0.2);
  EXPECT_EQ(level_of(bob), "7");
  release();
  run_until([&] { return ann.client->levels_received() == 2; });
  frozen = nullptr;
  run(2);
  for (const Person* person : {&ann, &bob, &cy}) expect_on_the_matchs_level(*person);
  EXPECT_THAT(ann.names(), testing::ElementsAre("Ann", "Bob", "Cy"));
  EXPECT_EQ(bob.view().self, ActorId{1});
}

TEST_F(Redrawing, ASlowLoaderIsWaitedForAndThenKeepsItsSeatEvenOverAnotherLevel) {
  open();
  const Person& ann = join({{"Ann"}});
  const Person& bob = join({{"Bob"}});
  run(2);
  end_match_and_hold();
  frozen = &bob;
  release();
  run_until([&] { return ann.client->levels_received() == 2; });
  run(to_seconds(Room::loading_ticks) - 1);
  EXPECT_EQ(server->match(), nullptr);
  EXPECT_TRUE(ann.client->room().people.at(1).loading);
  run(3);
  EXPECT_TRUE(ann.view().players.at(1).bot);

  end_match_and_hold();
  release();
  run_until([&] { return ann.client->levels_received() == 3; });
  run(to_seconds(Room::loading_ticks) + 2);
  ASSERT_TRUE(plays(ann));
  frozen = nullptr;
  run(0.5);
  expect_on_the_matchs_level(bob);
  EXPECT_EQ(bob.view().self, ActorId{1});
  EXPECT_FALSE(ann.view().players.at(1).bot);
}

TEST_F(Redrawing, AFailureIsToldAndAnotherSeedTriedUntilThereAreTooMany) {
  open();
  const Person& ann = join({{"Ann"}});
  run(2);
  maker.failures = 1;
  end_match_and_hold();
  release();
  run_until([&] { return plays(ann); });
  expect_on_the_matchs_level(ann);
  EXPECT_THAT(ann.client->conversation().lines().back().text, HasSubstr("the halls overlap"));

  run(2 * RoomLevel::draw_rate.seconds_each);
  maker.failures = Room::most_failed_draws;
  maker.director.next_outcome = Outcome{};
  run_until([&] { return ann.client->phase() == ClientPhase::closed; });
  EXPECT_EQ(ann.client->why_closed(), "the next level could not be built: the halls overlap");
  const int begun = maker.begun;
  run(2 * RoomLevel::draw_rate.seconds_each);
  EXPECT_EQ(maker.begun, begun) << "nobody is waiting";
  const Person& bob = join({{"Bob"}});
  run_until([&] { return plays(bob); });
  expect_on_the_matchs_level(bob);
}

TEST_F(Redrawing, RoomsHaveLevelsOfTheirOwnAndOneMayCloseInTheMiddleOfABake) {
  open();
  Person& ann = join({.names = {"Ann"}, .browse = true});
  Person& bob = join({.names = {"Bob"}, .browse = true});
  run(0.1);
  for (Person* person : {&ann, &bob}) person->client->create_room({{"yard"}});
  run_until([&] { return !ann.client->room().people.empty() && !bob.client->room().people.empty(); });
  for (Person* person : {&ann, &bob}) person->client->set_ready(true);
  run(2);
  for (const Person* person : {&ann, &bob}) expect_on_the_matchs_level(*person, test::code_of(*person));
  EXPECT_NE(level_of(ann), level_of(bob));
  EXPECT_EQ(maker.begun, 0) << "each was loaded with its room's seed";

  maker.held = true;
  ann.client->leave_room();
  run_until([&] { return maker.begun == 1; });
  const Tick before = server->match(test::code_of(bob))->world().tick;
  run(rejoin_seconds + 1);
  EXPECT_EQ(server->room_count(), 2U);
  EXPECT_EQ(maker.ended, 0);
  EXPECT_GE(server->match(test::code_of(bob))->world().tick, before + to_ticks(rejoin_seconds));
}

TEST_F(Redrawing, ReplaysHoldTheLevelOfTheirOwnMatch) {
  const test::TempFolder folder;
  open({.seed = first_seed, .replay_folder = folder.path()});
  const Person& ann = join({{"Ann"}});
  run(2);
  end_match_and_hold();
  release();
  run_until([&] { return plays(ann); });
  run(0.5);
  server.reset();
  std::vector<std::string> levels;
  for (const std::filesystem::path& path : replay::replays_in(folder.path()))
    levels.push_back(
        test::must(replay::Playback::open(path, test::yard_rules))->setting().level->places.at(0).name);
  EXPECT_THAT(levels, testing::UnorderedElementsAre("7", level_of(ann)));
}

TEST(RoomLevel, IsDrawnOnlySoOften) {
  Draughtsman maker;
  const auto hosted = [&](std::uint64_t seed) {
    return std::make_shared<const HostedGame>(maker.game_for(seed));
  };
  RoomLevel level{hosted(0), [&](const std::shared_ptr<const Game>&, std::uint64_t seed) -> PendingGame {
                    return [&, seed] { return std::optional<LoadedGame>{hosted(seed)}; };
                  }};
  for (int attempt = 0; attempt < 20; ++attempt) level.draw(level.edition() + 1, 0);
  EXPECT_EQ(level.edition(), RoomLevel::draw_rate.burst);
  EXPECT_TRUE(level.draw(99, RoomLevel::draw_rate.seconds_each));
  EXPECT_EQ(level.game()->drawn_for, 99U);
}

}  // namespace
}  // namespace shackle
