// The real factory, played by real clients over encrypted UDP on this machine.

#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/client/client.hpp"
#include "shackle/core/hash.hpp"
#include "shackle/modes/factory/server/game.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/replay/library.hpp"
#include "shackle/replay/playback.hpp"
#include "shackle/server/match.hpp"
#include "shackle/server/server.hpp"
#include "shackle/transport/secure_udp.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::must;

std::shared_ptr<const Game> short_factory(std::uint64_t seed) {
  const std::vector<std::string> settings{"match.players=2",
                                          "match.lobby_seconds=600",
                                          "match.result_seconds=1",
                                          "halls.rooms=[5, 5]",
                                          "run.scrap.for_lever=[0, 0, 0, 0]",
                                          "run.scrap.at_start=3000",
                                          "frenzy.seconds=1",
                                          "allies.turrets_at_lever=[0, 0, 0, 0]",
                                          "allies.scrap_for_boss=0",
                                          "spawning.damage_share=[0, 0, 0, 0]",
                                          "spawning.health_share=[0.01, 0.01, 0.01, 0.01]",
                                          "boss.waking_seconds=1"};
  return must(
      factory::load_game(must(RuleSet::load(must(DataFolders::locate()), "factory", settings)), {}, seed));
}

std::unique_ptr<SharedRules> factory_rules(std::string_view /*game*/) {
  return std::make_unique<factory::Rules>();
}

const factory::State& run_on_show(const Client& client) {
  return static_cast<const factory::Rules&>(*client.view()->rules).state;
}

/// The most that any second of a replay starts with.
std::size_t most_entities_in(replay::Playback& playback) {
  std::size_t most = 0;
  WorldView view;
  for (Tick tick = 0; tick < playback.last_tick(); tick += ticks_per_second) {
    must(playback.play_to(tick));
    playback.fill(view, ActorId{0}, Vec3{0});
    most = std::max(most, view.entities.size());
  }
  return most;
}

class FactoryOnline : public testing::Test {
 protected:
  static constexpr std::uint64_t seed = 7;

  std::unique_ptr<Client> join(Hello hello) const {
    return std::make_unique<Client>(must(connect_securely(listening.address, nullptr)), std::move(hello),
                                    factory_rules);
  }
  /// The game's time runs at full speed in a match, and as the clock's while packets or a bake are awaited.
  testing::AssertionResult run_until(const std::function<bool()>& done) {
    for (Tick frame = 0; !done(); ++frame) {
      if (frame == 600 * ticks_per_second || !ann->why_closed().empty() || !bob->why_closed().empty())
        return testing::AssertionFailure() << "it never happened: " << ann->why_closed() << bob->why_closed();
      ann->advance(tick_seconds);
      bob->advance(tick_seconds, {&bobs_command, 1});
      server.advance(tick_seconds);
      if (ann->view() == nullptr || bob->view() == nullptr)
        std::this_thread::sleep_for(std::chrono::milliseconds{ann->room().seconds_left > 0 ? 1 : 15});
    }
    return testing::AssertionSuccess();
  }
  testing::AssertionResult both_reach(ClientPhase phase) {
    return run_until([&] { return ann->phase() == phase && bob->phase() == phase; });
  }

  test::TempFolder replays;
  UdpListener listening = must(listen_securely({"127.0.0.1", 0}, Identity::generate()));
  Server server{
      short_factory(seed), {.seed = seed, .replay_folder = replays.path()}, std::move(listening.listener)};
  std::unique_ptr<Client> ann = join({.names = {"Ann"}, .autopilot = true});
  std::unique_ptr<Client> bob = join({.names = {"Bob"}, .autopilot = true});
  Command bobs_command;
};

TEST_F(FactoryOnline, TwoClientsWinAShortRunAndPlayTheNextInAnotherFactory) {
  ASSERT_TRUE(both_reach(ClientPhase::playing));
  const std::uint64_t first_level = hash_of(ann->welcome()->level.solids);
  ASSERT_TRUE(run_until([&] { return bob->view()->entities.size() > 1; }));
  ASSERT_TRUE(both_reach(ClientPhase::result));
  for (const Client* client : {ann.get(), bob.get()}) {
    EXPECT_THAT(client->view()->outcome.value().winners,
                testing::UnorderedElementsAre(ann->view()->self, bob->view()->self));
    EXPECT_EQ(run_on_show(*client).levers, factory::lever_count);
    EXPECT_EQ(client->stats().bad_snapshots, 0);
  }

  ASSERT_TRUE(both_reach(ClientPhase::lobby));
  const auto playback = must(replay::Playback::open(replay::replays_in(replays.path()).at(0), factory_rules));
  EXPECT_EQ(hash_of(playback->setting().level->solids), first_level);
  EXPECT_GT(most_entities_in(*playback), 1U);

  // Bob comes back to play for himself.
  bob->hang_up();
  bob = join({.names = {"Bob"}, .ticket = bob->ticket()});
  ASSERT_TRUE(both_reach(ClientPhase::playing));
  const std::uint64_t second_level = hash_of(server.match()->world().level.solids);
  EXPECT_NE(second_level, first_level);
  EXPECT_EQ(hash_of(ann->welcome()->level.solids), second_level);
  EXPECT_EQ(hash_of(bob->welcome()->level.solids), second_level);
  EXPECT_EQ(run_on_show(*ann).levers, 0);
  bobs_command.move = {0, 1};
  bobs_command.request = factory::ask(factory::Verb::choose, 0);
  const ActorId seat = bob->view()->self;
  const Vec3 start = server.match()->world()[seat].mover.position;
  EXPECT_TRUE(run_until([&] {
    const Figure* figure = ann->view()->figure(seat);
    return figure != nullptr && glm::distance(figure->pose.position, start) > 1 &&
           run_on_show(*ann).robots.at(seat.index()).chosen;
  }));
}

}  // namespace
}  // namespace shackle
