#include <set>

#include <gtest/gtest.h>

#include "shackle/client/replica.hpp"
#include "shackle/sim/reach.hpp"
#include "support/online.hpp"

namespace shackle {
namespace {

using test::Online;
using test::Person;

const Flight short_flight{{-10, 0}, {10, 0}, 60, 3, 60, 300};

/// Changes what a player is doing, every so often, to anything at all.
void fidget(Person& person, Random& random, const Online& online) {
  const WorldView* view = person.client->view();
  if (view == nullptr) return;
  const auto every = [&](double seconds) {
    return random.chance(static_cast<float>(online.frame_seconds / seconds));
  };
  Command& command = person.commands[0];
  command.yaw += random.bell() * static_cast<float>(60 * std::sqrt(online.frame_seconds));
  if (every(0.5)) command.pitch = random.uniform(-50, 20);
  if (every(0.7)) command.move = random.in_disc(1.4F);
  for (const Button button :
       {Button::sprint, Button::jump, Button::crouch, Button::aim, Button::reload, Button::melee}) {
    if (every(0.3)) command.buttons.set(button, random.chance(0.15F));
  }
  if (every(0.3)) command.buttons.set(Button::fire, random.chance(0.6F));
  if (every(0.2)) command.buttons.set(Button::use, !command.buttons.has(Button::use));
  if (every(3)) command.request = SelectWeapon{static_cast<std::uint8_t>(random.below(2))};
  if (every(6)) command.request = ApplyItem{online.item("smoke")};
  command.target = choose_target(*view, wrap_degrees(command.yaw), command.pitch);
}

struct Conditions {
  double ping_seconds = 0;
  double frames_a_second = 60;
};

void PrintTo(const Conditions& conditions, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << conditions.ping_seconds * 1000 << "ms_" << conditions.frames_a_second << "fps";
}

struct LonePlayer : testing::TestWithParam<Conditions> {};

TEST_P(LonePlayer, NeedsNoCorrectionOnALosslessLink) {
  Online online{{"match.players=1", "movement.fall_damage_per_metre=0"}};
  online.director.flight = short_flight;
  online.director.next_step = [&](World& world) {
    for (const char* name : {"rifle", "sniper", "smoke"})
      world.characters[0].inventory.issue(online.item(name), world.tables.items);
  };
  online.network.set_conditions({.delay_seconds = GetParam().ping_seconds / 2});
  online.frame_seconds = 1 / GetParam().frames_a_second;
  Person& person = online.join();

  Random random{5};
  std::set<Move> moves;
  online.run(45, [&] {
    fidget(person, random, online);
    if (const WorldView* view = person.client->view()) moves.insert(view->character.mover.move);
  });

  const ClientStats stats = person.client->stats();
  EXPECT_EQ(stats.corrections, 0);
  EXPECT_EQ(stats.amendments, 0);
  EXPECT_GT(stats.snapshots, 1200);
  EXPECT_NEAR(stats.ping_seconds, GetParam().ping_seconds, online.frame_seconds + 0.035);
  // It stays just ahead: by the way there, a frame and a small margin.
  EXPECT_LT(person.view().tick - static_cast<float>(online.world().tick), GetParam().ping_seconds * 30 + 6);

  // And the play covered what it claims to.
  for (const Move move : {Move::ride, Move::parachute, Move::walk, Move::crouch, Move::air})
    EXPECT_TRUE(moves.contains(move)) << name_of(move);
  EXPECT_GT(person.count<ShotEvent>(), 3);
  EXPECT_TRUE(
      std::ranges::any_of(online.world().doors, [](const DoorState& door) { return door.arrival > 0; }));
}

INSTANTIATE_TEST_SUITE_P(Prediction, LonePlayer,
                         testing::Values(Conditions{0, 60}, Conditions{0.15, 144}, Conditions{0.3, 30},
                                         Conditions{0.08, 5}));

TEST(Prediction, SoloPlayInOneLoopSurvivesUnevenFrames) {
  Online online{{"match.players=1"}};
  Person& person = online.join();
  Random random{2};
  for (int frame = 0; frame < 600; ++frame) {
    const double seconds = random.chance(0.03F) ? random.uniform(0.1F, 0.9F) : random.uniform(0.005F, 0.03F);
    fidget(person, random, online);
    person.advance(seconds);
    online.server.advance(seconds);
  }
  EXPECT_GT(person.client->stats().snapshots, 300);
  EXPECT_EQ(person.client->stats().corrections, 0);
}

TEST(Prediction, OwnShotsAndDoorsShowAtOnceAndOnlyOnce) {
  Online online{{"match.players=1"}};
  online.network.set_conditions({.delay_seconds = 0.15});
  Person& person = online.join();
  online.run(2.5);
  online.issue(0, {"pistol"});
  person.commands[0].move = {0, 1};
  online.run(1.5);

  person.commands[0] = {};
  person.commands[0].buttons.set(Button::fire);
  person.commands[0].buttons.set(Button::use);
  person.commands[0].target = choose_target(person.view(), 0, 0);
  const std::size_t door = std::get<DoorId>(person.commands[0].target).index();
  online.run(0.04);
  EXPECT_EQ(person.count<ShotEvent>(), 1);
  EXPECT_FALSE(online.world().doors[door].open);
  online.run(1, [&] { EXPECT_TRUE(person.view().doors[door].open); });
  EXPECT_EQ(person.count<ShotEvent>(), 1);
  EXPECT_EQ(person.count<ImpactEvent>(), 1);
  EXPECT_EQ(person.view().doors, online.world().doors);
}

TEST(Prediction, ACorrectionIsCountedAndGlidedOver) {
  Online online{{"match.players=1"}};
  online.network.set_conditions({.delay_seconds = 0.05});
  Person& person = online.join();
  online.run(2);
  online.director.next_step = [](World& world) { world.characters[0].mover.position.x += 1; };
  float x = 0;
  online.run(1, [&] {
    const float drawn = person.view().figures[0]->pose.position.x;
    EXPECT_NEAR(drawn, x, 0.25F);
    x = drawn;
  });
  EXPECT_NEAR(x, 1, 0.01);
  EXPECT_EQ(person.client->stats().corrections, 1);
}

TEST(Prediction, EveryoneAgreesAfterPlayingThroughLossAndJitter) {
  Online online{{"match.players=3", "combat.health=10000", "fog.enabled=false"}, {.lobby_seconds = 2}};
  online.network.set_conditions({.delay_seconds = 0.1, .jitter_seconds = 0.03, .loss = 0.2F});
  for (int count = 0; count < 3; ++count) online.join();
  online.run(5);
  for (std::size_t seat = 0; seat < 3; ++seat) online.issue(seat, {"smg", "shotgun", "smoke"});
  Random random{9};
  online.run(15, [&] {
    for (Person& person : online.people) fidget(person, random, online);
  });
  for (Person& person : online.people) person.commands[0] = {};
  online.run(6);

  for (const Person& person : online.people) {
    const WorldView& view = person.view();
    EXPECT_EQ(view.character, online.world()[view.self]);
    EXPECT_EQ(view.doors, online.world().doors);
    EXPECT_EQ(person.client->stats().bad_snapshots, 0);
    for (std::size_t seat = 0; seat < 3; ++seat) {
      EXPECT_LT(glm::distance(view.figures[seat].value().pose.position,
                              online.world().characters[seat].mover.position),
                0.02F);
    }
  }
}

TEST(Prediction, RecoversFromABlackoutAndFromTheServerSkippingAhead) {
  Online online{{"match.players=1"}};
  online.network.set_conditions({.delay_seconds = 0.05});
  Person& person = online.join();
  Random random{4};
  const auto play = [&](double seconds) { online.run(seconds, [&] { fidget(person, random, online); }); };
  const auto expect_recovery = [&] {
    play(1);
    const int corrections = person.client->stats().corrections;
    play(3);
    EXPECT_EQ(person.client->stats().corrections, corrections);
    EXPECT_NEAR(person.view().tick, static_cast<float>(online.world().tick) + 6, 4);
  };
  play(2);
  online.network.set_conditions({.delay_seconds = 0.05, .loss = 1});
  play(4);
  online.network.set_conditions({.delay_seconds = 0.05});
  expect_recovery();
  online.server.skip_to(3001);
  expect_recovery();
}

TEST(Interpolation, OthersMoveEvenlyThroughLossAndJitter) {
  Online online{{"match.players=2"}};
  Person& walker = online.join();
  Person& watcher = online.join();
  online.frame_seconds = 1.0 / 144;
  online.network.set_conditions({.delay_seconds = 0.05, .jitter_seconds = 0.02, .loss = 0.05F});
  online.run(4);
  walker.commands[0].move = {0, -1};
  walker.commands[0].buttons.set(Button::crouch);
  online.run(0.7);
  const auto drawn = [&] { return watcher.view().figure(walker.view().self)->pose.position.z; };
  float z = drawn();
  online.run(online.frame_seconds);
  const float pace = online.game->tables.movement.crouch_speed / 144;
  online.run(1, [&] {
    EXPECT_NEAR(drawn() - z, pace, pace * 0.35F);
    z = drawn();
  });
}

TEST(Interpolation, AMoveFromRestIsShownAsTheServerHadItNearOrFar) {
  for (const float height : {0.0F, 200.0F}) {
    // With the fog, one who is far from the aim is sent less often than can be matched exactly.
    Online online{{"match.players=2", "fog.enabled=false"}};
    const Person& walker = online.join({{"Walker"}});
    const Person& watcher = online.join({{"Watcher"}, true});
    online.run(2);
    const ActorId actor = walker.view().self;
    std::map<Tick, float> truth;
    online.run(1, [&] {
      const Tick tick = online.world().tick;
      truth[tick] = online.world()[actor].mover.position.z;
      // Steady movement that starts on a snapshot's tick, which interpolation can match exactly.
      const bool moving = truth.size() > 30;
      online.director.next_step = [&, moving](World& world) {
        world[watcher.view().self].mover.position = {-3, height, 0};
        if (moving && (world.tick % 2 == 0 || world[actor].mover.position.z > 0))
          world[actor].mover.position.z += 0.1F;
      };
      const float shown = watcher.view().tick;
      const auto before = static_cast<Tick>(shown);
      if (truth.size() < 20 || truth.size() > 45) return;
      const float expected = glm::mix(truth.at(before), truth.at(before + 1), glm::fract(shown));
      EXPECT_NEAR(watcher.view().figure(actor)->pose.position.z, expected, 0.02F)
          << height << " m, " << shown;
    });
  }
}

TEST(Interpolation, AFigureIsNotShownBeforeItsTick) {
  const Online online{{"match.players=2"}};
  Replica replica{online.game->setting(), 1};
  Snapshot snapshot;
  snapshot.header.tick = 10;
  replica.take(snapshot);
  snapshot.header.tick = 20;
  snapshot.figures.push_back({1, Figure{}});
  replica.take(snapshot);
  std::vector<Event> events;
  replica.show(19.5, events);
  EXPECT_FALSE(replica.figures()[1]);
  replica.show(20, events);
  EXPECT_TRUE(replica.figures()[1]);
}

TEST(Commands, ATapBetweenTicksCountsAndSoDoesARequestInASlowFrame) {
  Online online{{"match.players=1"}};
  Person& person = online.join();
  online.run(1.5);
  online.issue(0, {"pistol"});
  online.frame_seconds = 0.001;
  for (int tap = 0; tap < 3; ++tap) {
    online.run(0.503);
    person.commands[0].buttons.set(Button::fire);
    online.run(0.001);
    person.commands[0].buttons = {};
  }
  online.frame_seconds = 0.2;
  online.run(0.6);
  EXPECT_EQ(person.count<ShotEvent>(), 3);

  const Stack ammo = person.view().character.inventory.bag[0];
  person.commands[0].request = DropItem{ammo, 1};
  online.run(1);
  EXPECT_EQ(online.world().characters[0].inventory.count(ammo.item), ammo.amount - 1);
}

}  // namespace
}  // namespace shackle
