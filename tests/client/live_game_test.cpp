// A live game of four pucks that push each other, on the simulated link.

#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/form.hpp"
#include "shackle/replay/library.hpp"
#include "shackle/replay/playback.hpp"
#include "support/online.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

struct Puck {
  Vec2 at{0};
  Vec2 stick{0};
  int requests = 0;

  bool operator==(const Puck&) const = default;
  static void fields(auto& field) {
    field("at", &Puck::at);
    field("stick", &Puck::stick);
    field("requests", &Puck::requests);
  }
};

struct Rink {
  Tick tick = 0;
  std::array<Puck, max_local_seats> pucks{};
  std::vector<std::uint8_t> ballast;
  bool spoilt = false;

  bool operator==(const Rink&) const = default;
  static void fields(auto& field) {
    field("tick", &Rink::tick);
    field("pucks", &Rink::pucks);
    field("ballast", &Rink::ballast);
    field("spoilt", &Rink::spoilt);
  }
};

class RinkRules final : public SharedRules {
 public:
  Rink rink;

  void before_move(Character& /*character*/, const Command& /*command*/, Tick /*tick*/) const override {}
  bool is_live() const override { return true; }
  void step_live(std::span<const std::optional<Command>> commands) override {
    for (std::size_t seat = 0; seat < commands.size(); ++seat) {
      Puck& puck = rink.pucks.at(seat);
      if (const std::optional<Command>& command = commands[seat]) {
        puck.stick = command->move;
        if (std::holds_alternative<ModeRequest>(command->request)) ++puck.requests;
      }
      puck.at += puck.stick * 0.1F;
      rink.pucks.at((seat + 1) % commands.size()).at += puck.stick * 0.05F;
    }
    ++rink.tick;
  }
  Vec3 live_position(ActorId actor) const override { return at_height(rink.pucks.at(actor.index()).at, 0); }
  void write_state(BitWriter& writer) const override { write_value(writer, rink); }
  /// It keeps even what it refuses.
  void read_state(BitReader& reader) override {
    read_value(reader, rink);
    if (rink.spoilt) reader.fail();
  }
  const Form* state_form() const override { return form_of<Rink>(); }
};

std::unique_ptr<SharedRules> rink_rules(std::string_view /*game*/) { return std::make_unique<RinkRules>(); }

const Rink& rink_in(const WorldView& view) { return static_cast<const RinkRules&>(*view.rules).rink; }

/// What the server's game has been, and what a test has it do next.
struct RinkLog {
  std::map<Tick, Rink> at;
  std::function<void(Rink&)> after_step = [](Rink&) {};

  const Rink& now() const { return at.rbegin()->second; }
};

class RinkMode final : public Mode {
 public:
  explicit RinkMode(RinkLog& log) : log_(&log) {}

  const SharedRules& shared() const override { return rules_; }
  void set_up(World& world) override {
    for (Character& character : world.characters) character.mover.move = Move::roll;
    log_->at[0] = rules_.rink;
  }
  void before_step(World& /*world*/) override {}
  void note_commands(const World& /*world*/, std::span<const Command> commands) override {
    rules_.step_live(std::vector<std::optional<Command>>{commands.begin(), commands.end()});
  }
  void after_step(World& /*world*/) override {
    log_->after_step(rules_.rink);
    log_->at[rules_.rink.tick] = rules_.rink;
  }
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  RinkLog* log_;
  RinkRules rules_;
  std::optional<Outcome> outcome_;
};

/// Each bot holds its stick forward.
class RinkGoals final : public BotGoals {
 public:
  std::optional<Command> drive(const World& /*world*/, ActorId /*actor*/) override {
    Command command;
    command.move = {0, 1};
    return command;
  }
};

class LiveGames : public testing::Test {
 protected:
  struct Skater {
    Skater(std::unique_ptr<Link> link, const Hello& hello)
        : client(std::move(link), hello, rink_rules), commands(hello.names.size()) {}

    Client client;
    std::vector<Command> commands;
    std::map<Tick, Rink> shown;
    int requests = 0;  ///< Of each seat.
  };

  std::shared_ptr<const Game> rink_game() {
    test::Director unused;
    Game game = *test::yard_game(unused, {"match.players=4", "fog.enabled=false"}, test::Sketch{4}.level);
    game.make_rules = [this] {
      return MatchRules{std::make_unique<RinkMode>(log), std::make_unique<RinkGoals>()};
    };
    return std::make_shared<const Game>(std::move(game));
  }

  Skater& join(const Hello& hello = {}) { return skaters.emplace_back(network.connect(), hello); }

  /// Every frame is held to showing a sound state, of the view's own time.
  void run(double seconds, bool fidgeting = false) {
    for (auto frames = std::lround(seconds / frame_seconds); frames > 0; --frames) {
      for (Skater& skater : skaters) {
        if (fidgeting) fidget(skater);
        skater.client.advance(frame_seconds, skater.commands);
        for (Command& command : skater.commands) command.request = Nothing{};
        for (std::size_t seat = 0; const WorldView* view = skater.client.view(seat); ++seat) {
          const Rink& rink = rink_in(*view);
          ASSERT_FALSE(rink.spoilt);
          ASSERT_NEAR(view->tick, rink.tick, 1);
          skater.shown[rink.tick] = rink;
        }
      }
      network.advance(frame_seconds);
      server.advance(frame_seconds);
    }
  }
  void fidget(Skater& skater) {
    if (!random.chance(0.1F)) return;
    ++skater.requests;
    for (Command& command : skater.commands) {
      command.move = random.in_disc(1);
      command.request = ModeRequest{};
    }
  }
  /// How many of the states that it showed from a tick on were not the server's.
  std::ptrdiff_t wrongly_shown(const Skater& skater, Tick from) const {
    const auto first = skater.shown.lower_bound(from);
    const auto last = skater.shown.upper_bound(log.now().tick);
    EXPECT_GT(std::distance(first, last), 10);
    return std::count_if(first, last, [&](const auto& one) { return one.second != log.at.at(one.first); });
  }

  RinkLog log;
  test::TempFolder replays;
  MemoryNetwork network{1};
  Server server{rink_game(), {.lobby_seconds = 0.5F, .replay_folder = replays.path()}, network.listen()};
  std::deque<Skater> skaters;
  Random random{1};
  double frame_seconds = 1.0 / 70;
};

TEST_F(LiveGames, WithNothingLostAndNoRivalThePredictionIsExact) {
  network.set_conditions({.delay_seconds = 0.05});
  const Skater& ann = join({.names = {"Ann", "Bob"}});
  run(2);
  const ClientStats before = ann.client.stats();
  const Tick from = log.now().tick;
  run(4, true);
  EXPECT_GT(ann.client.view()->tick, static_cast<float>(log.now().tick));
  run(0.5);
  EXPECT_EQ(wrongly_shown(ann, from), 0);
  EXPECT_EQ(ann.client.stats().corrections, before.corrections);
  EXPECT_EQ(ann.client.stats().amendments, before.amendments);
  EXPECT_GT(ann.requests, 10);
  EXPECT_EQ(log.now().pucks[1].requests, ann.requests);
  EXPECT_THAT(ann.client.view()->figures, testing::Each(testing::Eq(std::nullopt)));
}

TEST_F(LiveGames, RivalsOnABadLinkAreCorrectedAndComeToAgree) {
  network.set_conditions(
      {.delay_seconds = 0.075, .jitter_seconds = 0.03, .loss = 0.1F, .duplication = 0.05F});
  frame_seconds = 1.0 / 40;
  const Skater& ann = join({.names = {"Ann"}});
  const Skater& bob = join({.names = {"Bob"}});
  run(3);
  run(5, true);
  run(1);
  const Tick from = log.now().tick;
  run(1);
  for (const Skater* skater : {&ann, &bob}) {
    EXPECT_GT(wrongly_shown(*skater, 0), 0);
    EXPECT_EQ(wrongly_shown(*skater, from), 0);
    EXPECT_EQ(log.now().pucks.at(skater->client.view()->self.index()).requests, skater->requests);
    EXPECT_EQ(skater->client.stats().bad_snapshots, 0);
  }
  // The first puck pushes the second, and only a bot's pushes the first.
  const bool ann_is_first = ann.client.view()->self == ActorId{0};
  const ClientStats first = (ann_is_first ? ann : bob).client.stats();
  const ClientStats second = (ann_is_first ? bob : ann).client.stats();
  EXPECT_GT(second.corrections, 10);
  EXPECT_LT(first.corrections, 5);
  EXPECT_GT(first.amendments, 10);
}

TEST_F(LiveGames, TheLargestStateIsInEverySnapshotOfFourSeats) {
  log.after_step = [this](Rink& rink) {
    rink.ballast.resize(most_live_state_bytes - to_bytes(Rink{}).size() - 2);
    for (std::uint8_t& byte : rink.ballast) byte = static_cast<std::uint8_t>(random.below(256));
    ASSERT_GE(to_bytes(rink).size() + 1, most_live_state_bytes);
  };
  network.set_conditions({.delay_seconds = 0.05});
  const Skater& four = join({.names = {"Ann", "Bob", "Cy", "Di"}});
  run(2);
  run(1, true);
  run(0.5);
  ASSERT_NE(four.client.view(3), nullptr);
  EXPECT_EQ(rink_in(*four.client.view(3)).pucks[3].requests, four.requests);
  EXPECT_EQ(log.now().pucks[3].requests, four.requests);
  EXPECT_EQ(four.client.stats().snapshots_lost, 0);
  EXPECT_NEAR(four.client.stats().snapshots,
              log.now().tick / double{static_cast<double>(MatchSettings{}.ticks_per_snapshot())}, 3);
}

TEST_F(LiveGames, ADamagedStateIsNeverShownAndPlayGoesOn) {
  bool spoiling = true;
  log.after_step = [&](Rink& rink) { rink.spoilt = spoiling; };
  const Skater& ann = join({.names = {"Ann"}});
  const Skater& bob = join({.names = {"Bob"}, .autopilot = true});
  run(1.5);
  EXPECT_GT(ann.client.stats().bad_snapshots, 10);
  EXPECT_EQ(ann.client.view(), nullptr);

  spoiling = false;
  run(1);
  const ClientStats before = ann.client.stats();
  spoiling = true;
  run(3);
  EXPECT_LE(ann.client.stats().snapshots, before.snapshots + 1);
  spoiling = false;
  run(1);
  const Tick from = log.now().tick;
  run(1, true);
  EXPECT_EQ(wrongly_shown(ann, from), 0);
  EXPECT_GT(bob.client.view()->tick, static_cast<float>(from));
}

TEST_F(LiveGames, ASpectatorIsNotDelayedAndAReplayShowsWhatHappened) {
  network.set_conditions({.delay_seconds = 0.05});
  join({.names = {"Ann"}});
  join({.names = {"Bob"}});
  run(1);
  const Skater& late = join({.names = {"Cy"}});
  run(3, true);
  ASSERT_NE(late.client.view(), nullptr);
  EXPECT_FALSE(late.client.view()->self);
  EXPECT_EQ(late.client.view()->vantage, Vantage::live);
  EXPECT_NEAR(late.client.view()->tick, log.now().tick - 10, 5);
  for (const auto& [tick, rink] : late.shown) {
    if (tick % MatchSettings{}.ticks_per_snapshot() != 0) continue;
    ASSERT_EQ(rink, log.at.at(tick));
  }

  server.dismiss_everyone("closing");
  const auto playback =
      test::must(replay::Playback::open(replay::replays_in(replays.path()).at(0), rink_rules));
  WorldView view;
  for (const Tick tick : {150, 20, 100}) {
    test::must(playback->seek(tick));
    test::must(playback->play_to(tick + 10.5));
    playback->fill(view, ActorId{0}, Vec3{0});
    EXPECT_EQ(rink_in(view), log.at.at(tick + 10));
    EXPECT_THAT(view.figures, testing::Each(testing::Eq(std::nullopt)));
  }
}

}  // namespace
}  // namespace shackle
