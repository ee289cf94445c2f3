// Real clients and a real server, through the secure layer, on a bad link and for a long time.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/lab/swarm.hpp"
#include "shackle/replication/checks.hpp"
#include "shackle/transport/secure_link.hpp"
#include "support/online.hpp"

namespace shackle {
namespace {

struct SecureYard {
  SecureYard(int players, const RoomSettings& room)
      : game(test::yard_game(director, {fmt::format("match.players={}", players)})),
        server(game, room, secure_listener(network.listen(), Identity::generate())) {}

  test::Director director;
  MemoryNetwork network{3};
  std::shared_ptr<const Game> game;
  Server server;
  std::deque<test::Person> people;

  test::Person& join() { return people.emplace_back(secure_link(network.connect()), Hello{}); }
  void frame() {
    for (test::Person& person : people) person.advance(tick_seconds);
    network.advance(tick_seconds);
    server.advance(tick_seconds);
  }
  bool run_until(int most_seconds, const std::function<bool()>& done) {
    for (int count = 0; count < most_seconds * ticks_per_second; ++count) {
      if (done()) return true;
      frame();
    }
    return false;
  }
  void run(int seconds) {
    run_until(seconds, [] { return false; });
  }
  void arm_everyone() {
    director.next_step = [](World& world) {
      for (Character& character : world.characters)
        character.inventory.issue(world.tables.items.find("rifle"), world.tables.items);
    };
  }
};

TEST(Endurance, AMatchOnABadLinkFinishesWithEveryoneAgreeing) {
  SecureYard yard{4, {.lobby_seconds = 30, .result_seconds = 60}};
  yard.network.set_conditions(
      {.delay_seconds = 0.1, .jitter_seconds = 0.03, .loss = 0.1F, .duplication = 0.05F});
  std::vector<lab::SwarmPilot> pilots;
  while (pilots.size() < 4) {
    pilots.emplace_back(Random{pilots.size()});
    yard.join();
  }
  yard.arm_everyone();
  const auto all_in = [&](ClientPhase phase) {
    return std::ranges::all_of(yard.people,
                               [&](const test::Person& person) { return person.client->phase() == phase; });
  };
  ASSERT_TRUE(yard.run_until(20, [&] { return all_in(ClientPhase::playing); }));

  const World& world = yard.server.match()->world();
  ASSERT_TRUE(yard.run_until(300, [&] {
    for (std::size_t index = 0; index < pilots.size(); ++index)
      yard.people[index].commands[0] = pilots[index].steer(yard.people[index].view(), tick_seconds);
    return std::ranges::count_if(world.characters, &Character::alive) <= 2;
  }));
  for (test::Person& person : yard.people) person.commands[0] = {};
  yard.director.next_outcome = Outcome{};
  yard.run(6);
  ASSERT_TRUE(all_in(ClientPhase::result));

  int survivors = 0;
  for (const test::Person& person : yard.people) {
    const WorldView& view = person.view();
    EXPECT_EQ(person.client->stats().bad_snapshots, 0);
    EXPECT_GT(person.client->stats().snapshots_lost, 0);
    for (std::size_t seat = 0; seat < world.characters.size(); ++seat)
      EXPECT_EQ(view.players[seat].life, life_of(world.characters[seat]));
    if (!world[view.self].alive()) continue;
    ++survivors;
    EXPECT_GT(person.count<ShotEvent>(), 0);
    EXPECT_EQ(view.character.health, world[view.self].health);
    EXPECT_EQ(view.character.inventory, world[view.self].inventory);
  }
  EXPECT_GT(survivors, 0);
}

TEST(Endurance, MatchNumbersWrap) {
  SecureYard yard{1, {.lobby_seconds = 0, .result_seconds = 0}};
  test::Person& person = yard.join();
  person.commands[0].move = {0, 1};
  for (int match = 1; match <= 260; ++match) {
    ASSERT_TRUE(yard.run_until(5, [&] {
      return person.client->matches_joined() == match && person.client->view() != nullptr &&
             yard.server.match()->world().characters[0].mover.position.z < 0;
    })) << match;
    yard.director.next_outcome = Outcome{};
  }
}

TEST(Endurance, AMatchEndsBeforeItsTicksRunOut) {
  SecureYard yard{1, {.lobby_seconds = 0}};
  test::Person& person = yard.join();
  yard.run(1);
  yard.director.next_step = [](World& world) { world.tick = last_tick - 6 * ticks_per_second; };
  yard.run(1);
  person.commands[0].move = {0, 1};
  yard.run(1);
  EXPECT_LT(yard.server.match()->world().characters[0].mover.position.z, -1);
  ASSERT_TRUE(yard.run_until(10, [&] {
    EXPECT_EQ(person.client->stats().bad_snapshots, 0);
    EXPECT_TRUE(yard.server.match() == nullptr || yard.server.match()->world().tick <= last_tick);
    return person.client->matches_joined() == 2;
  }));
}

TEST(Swarm, JoinsLeavesThePlaneShootsAndCountsThoseWhoAreDropped) {
  SecureYard yard{10, {.lobby_seconds = 1}};
  yard.director.flight = Flight{{-10, 0}, {10, 0}, 20, 0.1F, 60, 6000};
  yard.arm_everyone();
  lab::Swarm swarm{10, [&]() -> Result<std::unique_ptr<Link>> { return secure_link(yard.network.connect()); },
                   test::yard_rules};
  const auto fly = [&] {
    swarm.advance(tick_seconds);
    return swarm.gone() || swarm.report().shots >= 10;
  };
  ASSERT_TRUE(yard.run_until(30, fly));
  EXPECT_EQ(swarm.report().connected, 10);
  EXPECT_THAT(swarm.report().failures, testing::IsEmpty());
  EXPECT_GT(swarm.report().down_kbps, 5);
  EXPECT_GT(swarm.report().up_kbps, 5);

  yard.server.dismiss_everyone("closing");
  fly();
  EXPECT_EQ(swarm.report().dropped, 10);
  EXPECT_THAT(swarm.report().failures, testing::ElementsAre("10 dropped: closing"));
}

TEST(Swarm, GivesUpAfterAFewIfNobodyAnswers) {
  MemoryNetwork network;
  int dialled = 0;
  lab::Swarm swarm{100,
                   [&]() -> Result<std::unique_ptr<Link>> {
                     ++dialled;
                     return network.connect();
                   },
                   test::yard_rules};
  for (int second = 0; second < 100 && swarm.joining(); ++second) swarm.advance(1);
  EXPECT_EQ(dialled, lab::Swarm::most_joining);
  EXPECT_THAT(swarm.report().failures, testing::ElementsAre("100 did not connect: joining took too long"));
}

}  // namespace
}  // namespace shackle
