// The real race, played by real clients that steer by what they predict.

#include <map>
#include <thread>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/lab/swarm.hpp"
#include "shackle/modes/race/server/drivers.hpp"
#include "shackle/modes/race/server/game.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/net/simulated_link.hpp"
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

std::shared_ptr<const Game> race_game(std::string_view rule_set, std::vector<std::string> settings) {
  settings.insert(settings.end(), {"race.countdown_seconds=0.5", "race.standings_seconds=0.5"});
  return must(race::load_game(must(RuleSet::load(must(DataFolders::locate()), rule_set, settings)), {}));
}

std::unique_ptr<SharedRules> race_rules(std::string_view /*game*/) { return std::make_unique<race::Rules>(); }

const race::Rules& as_race(const SharedRules& rules) { return static_cast<const race::Rules&>(rules); }

/// A client whose players choose the character of their seat's number, and then drive as bots do.
struct RaceCouch {
  RaceCouch(std::unique_ptr<Link> link, const Hello& hello) : client(std::move(link), hello, race_rules) {}

  Client client;
  std::optional<race::Drivers> drivers;

  const race::State& state() const { return as_race(*client.view()->rules).state; }
  ActorId actor(std::size_t seat = 0) const { return client.view(seat)->self; }

  /// Drivers take only their seed from the world.
  void play_frame(const Match* match) {
    std::vector<Command> commands;
    if (client.view() == nullptr) drivers.reset();
    for (std::size_t seat = 0; match != nullptr && client.view(seat) != nullptr && actor(seat); ++seat) {
      if (!drivers) drivers.emplace(as_race(*client.view()->rules), race::DriverSkill{});
      Command& command = commands.emplace_back(drivers->drive(match->world(), actor(seat)).value());
      if (state().phase == race::Phase::choosing)
        command.request = race::ask(race::Verb::choose, actor(seat).index());
    }
    client.advance(tick_seconds, commands);
  }
};

class RaceOnline : public testing::Test {
 protected:
  void host_in_memory(std::shared_ptr<const Game> game, const RoomSettings& room) {
    network.set_conditions({.delay_seconds = 0.03, .loss = 0.02F});
    server.emplace(std::move(game), room, network.listen());
  }
  void host_on_loopback(std::shared_ptr<const Game> game, const RoomSettings& room) {
    UdpListener listening = must(listen_securely({"127.0.0.1", 0}, Identity::generate()));
    address = listening.address;
    server.emplace(std::move(game), room, std::move(listening.listener));
  }
  /// On loopback, its ping is 100 ms of the game's time.
  RaceCouch& join(const Hello& hello) {
    if (!address) return couches.emplace_back(network.connect(), hello);
    return couches.emplace_back(simulate_link(must(connect_securely(*address, nullptr)),
                                              {.delay_seconds = 0.05}, 0, [this] { return now; }),
                                hello);
  }

  /// The game's time runs at full speed, and as the clock's while a real link is being made.
  testing::AssertionResult run_until(const std::function<bool()>& done) {
    for (const double end = now + 240; !done(); now += tick_seconds) {
      if (now > end) return testing::AssertionFailure() << "it never happened";
      for (RaceCouch& couch : couches) couch.play_frame(server->match());
      network.advance(tick_seconds);
      server->advance(tick_seconds);
      if (address && !all_are(ClientPhase::playing) && !all_are(ClientPhase::result))
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return testing::AssertionSuccess();
  }
  bool all_are(ClientPhase phase) const {
    return std::ranges::all_of(couches,
                               [&](const RaceCouch& couch) { return couch.client.phase() == phase; });
  }
  const race::Rules& truth() const { return as_race(server->match()->mode().shared()); }
  bool is_racing() const { return server->match() != nullptr && truth().state.phase == race::Phase::racing; }

  test::TempFolder replays;
  MemoryNetwork network{1};
  std::optional<Address> address;
  double now = 0;
  std::optional<Server> server;
  std::deque<RaceCouch> couches;
};

/// How far the balls that one client showed were from where the server came to have them.
class MissGauge {
 public:
  void note(const RaceCouch& couch, const race::Rules& truth) {
    const race::Rules& shown = as_race(*couch.client.view()->rules);
    for (std::size_t seat = 0; seat < race::most_racers; ++seat) {
      const ActorId actor{seat};
      if (shown.state.racers[seat].racing()) guesses_[{shown.state.tick, actor}] = shown.live_position(actor);
      const auto guess = guesses_.find({truth.state.tick, actor});
      if (guess == guesses_.end() || !truth.state.racers[seat].racing()) continue;
      (actor == couch.actor() ? own : rivals)
          .push_back(glm::distance(guess->second, truth.live_position(actor)));
    }
  }
  static float percentile(std::vector<float> misses, std::size_t percent) {
    std::ranges::sort(misses);
    return misses.at((misses.size() - 1) * percent / 100);
  }
  static std::string describe(const std::vector<float>& misses) {
    return fmt::format("median {:.3f} m, 95% {:.3f} m, 99% {:.3f} m, most {:.2f} m", percentile(misses, 50),
                       percentile(misses, 95), percentile(misses, 99), percentile(misses, 100));
  }

  std::vector<float> own;
  std::vector<float> rivals;

 private:
  std::map<std::pair<Tick, ActorId>, Vec3> guesses_;
};

// For the figures in docs/protocol.md, SHACKLE_RACE_METRES gives the track its full length.
TEST_F(RaceOnline, TwoClientsWithThreeSeatsRaceToTheEndAndItsReplayPlays) {
  const char* const metres = std::getenv("SHACKLE_RACE_METRES");
  host_on_loopback(
      race_game("race", {fmt::format("tracks.meadow.metres={}", metres != nullptr ? metres : "300")}),
      {.seed = 1, .lobby_seconds = 600, .replay_folder = replays.path()});
  RaceCouch& ann = join({.names = {"Ann"}});
  ASSERT_TRUE(run_until([&] { return all_are(ClientPhase::lobby); }));
  RaceCouch& pair = join({.names = {"Bob", "Cy"}});
  ASSERT_TRUE(run_until([&] { return all_are(ClientPhase::lobby); }));
  for (RaceCouch& couch : couches) couch.client.set_ready(true);
  ASSERT_TRUE(run_until([&] { return is_racing(); }));
  EXPECT_EQ(truth().state.racers[pair.actor(1).index()].persona, race::PersonaId{pair.actor(1).index()});

  const double start = now;
  const std::array before{ann.client.stats(), pair.client.stats()};
  MissGauge misses;
  std::vector<float> sizes;
  ASSERT_TRUE(run_until([&] {
    misses.note(ann, truth());
    sizes.push_back(static_cast<float>(to_bytes(truth().state).size()));
    return all_are(ClientPhase::result);
  }));
  const race::State last = truth().state;
  for (std::size_t index = 0; index < couches.size(); ++index) {
    const RaceCouch& couch = couches[index];
    EXPECT_EQ(couch.client.view()->outcome.value().winners, server->match()->outcome().value().winners);
    for (std::size_t seat = 0; seat < race::most_racers; ++seat) {
      EXPECT_TRUE(last.racers[seat].finish.value().ticks);
      EXPECT_EQ(couch.state().racers[seat].finish, last.racers[seat].finish);
    }
    const ClientStats stats = couch.client.stats();
    const auto kbps = [&](auto count) {
      return static_cast<double>(stats.traffic.*count - before[index].traffic.*count) * 8 / 1000 /
             (now - start);
    };
    EXPECT_EQ(stats.bad_snapshots, 0);
    EXPECT_LT(kbps(&Traffic::bytes_received), 130);
    fmt::print("Client {}: {:.0f} kbit/s down, {:.0f} up; {} corrections in {:.0f} s\n", index + 1,
               kbps(&Traffic::bytes_received), kbps(&Traffic::bytes_sent),
               stats.corrections - before[index].corrections, now - start);
  }
  fmt::print("State: median {} bytes, most {}\nOwn ball: {}\nRivals: {}\n", MissGauge::percentile(sizes, 50),
             MissGauge::percentile(sizes, 100), MissGauge::describe(misses.own),
             MissGauge::describe(misses.rivals));
  EXPECT_LT(MissGauge::percentile(misses.own, 75), 0.01F);
  EXPECT_LT(MissGauge::percentile(misses.rivals, 75), 0.5F);

  server->dismiss_everyone("closing");
  const auto playback = must(replay::Playback::open(replay::replays_in(replays.path()).at(0), race_rules));
  WorldView view;
  for (Tick tick = 0; tick < playback->last_tick() + 15; tick += 15) {
    must(playback->play_to(tick));
    playback->fill(view, ActorId{0}, Vec3{0});
    ASSERT_NEAR(as_race(*view.rules).state.tick, view.tick, MatchSettings{}.ticks_per_snapshot());
  }
  EXPECT_EQ(as_race(*view.rules).state.racers[0].finish, last.racers[0].finish);
  EXPECT_TRUE(view.outcome);
}

TEST_F(RaceOnline, FourOnOneCouchPlayACupAndComeBackAfterADroppedLink) {
  host_in_memory(race_game("race_cup", {R"(race.tracks=["meadow", "sunset"])", "tracks.meadow.metres=100",
                                        "tracks.sunset.metres=100"}),
                 {.lobby_seconds = 0});
  const Hello hello{.names = {"Ann", "Bob", "Cy", "Di"}};
  Client& first = join(hello).client;
  ASSERT_TRUE(run_until([&] { return is_racing() && truth().state.leading_metres() > 30; }));
  first.hang_up();
  Hello again = hello;
  again.ticket = first.ticket().value();
  couches.clear();
  ASSERT_TRUE(run_until([&] { return truth().state.leading_metres() > 60; }));

  const RaceCouch& back = join(again);
  ASSERT_TRUE(run_until([&] { return all_are(ClientPhase::playing); }));
  for (std::size_t seat = 0; seat < race::most_racers; ++seat) {
    EXPECT_EQ(back.actor(seat), ActorId{seat});
    EXPECT_EQ(back.state().racers[seat].persona, race::PersonaId{seat});
    EXPECT_FALSE(back.client.view()->players[seat].bot);
  }
  ASSERT_TRUE(
      run_until([&] { return all_are(ClientPhase::result) && back.state().phase == race::Phase::over; }));
  EXPECT_EQ(back.state().race, 1);
  EXPECT_EQ(back.state().standing_of(back.client.view()->outcome.value().winners.at(0).index()), 1);
}

TEST_F(RaceOnline, WithoutBotsOnlyThoseWhoStayRaceAndALatecomerWatches) {
  host_in_memory(race_game("race", {"tracks.meadow.metres=150"}), {.lobby_seconds = 1, .bots = false});
  const RaceCouch& ann = join({.names = {"Ann"}});
  RaceCouch& bob = join({.names = {"Bob"}});
  const auto present = [](const race::State& state) {
    return std::ranges::count_if(state.racers, &race::Racer::present);
  };
  ASSERT_TRUE(run_until([&] { return is_racing(); }));
  EXPECT_EQ(present(ann.state()), 2);

  const RaceCouch& late = join({.names = {"Cy"}});
  ASSERT_TRUE(run_until([&] { return all_are(ClientPhase::playing); }));
  EXPECT_FALSE(late.actor());
  EXPECT_EQ(late.state().phase, race::Phase::racing);
  bob.client.leave_room();
  ASSERT_TRUE(run_until([&] { return ann.client.phase() == ClientPhase::result; }));
  EXPECT_EQ(present(late.state()), 1);
  EXPECT_EQ(late.client.view()->watched, ann.actor());
  EXPECT_THAT(ann.client.view()->outcome.value().winners, testing::ElementsAre(ann.actor()));
}

TEST_F(RaceOnline, ASwarmChoosesCharactersAndRaces) {
  host_in_memory(race_game("race", {"race.choosing_seconds=2"}), {.lobby_seconds = 1});
  lab::Swarm swarm{4, [&]() -> Result<std::unique_ptr<Link>> { return network.connect(); }, race_rules};
  EXPECT_TRUE(run_until([&] {
    swarm.advance(tick_seconds);
    return is_racing() && truth().state.leading_metres() > 50;
  }));
  EXPECT_THAT(swarm.report().failures, testing::IsEmpty());
}

TEST(RaceState, TheLargestFitsASnapshot) {
  race::Racer racer;
  racer.persona = race::PersonaId{race::most_characters - 1};
  racer.deck = Deck::deal(std::vector<std::uint8_t>(most_cards_a_deck));
  racer.finish = race::Finish{1, 1};
  race::State state;
  state.ends = 1;
  while (!state.racers.full()) state.racers.push_back(racer);
  while (!state.track.pieces.full()) state.track.pieces.push_back({race::SegmentId{race::most_segments - 1}});
  state.hazards.resize(race::most_hazards);
  state.gleanings.resize(race::most_gleanings);
  EXPECT_LE(to_bytes(state).size(), most_live_state_bytes);
}

}  // namespace
}  // namespace shackle
