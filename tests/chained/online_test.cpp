// Chained pairs as real clients.

#include <gtest/gtest.h>

#include "shackle/replay/library.hpp"
#include "shackle/replay/playback.hpp"
#include "support/chained_pair.hpp"
#include "support/rooms.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using test::Online;
using test::Person;

/// A wall along Z = 0 that ends at X = 0.
Level half_wall_level() {
  test::Sketch sketch{40};
  sketch.box({-30, 0, -0.1F}, {0, 4, 0.1F});
  return sketch.level;
}

/// Two pairs of people, put where the test says.
struct TwoPairs {
  TwoPairs(const std::array<Vec3, 4>& places, double ping_seconds,
           const RoomSettings& room = {.lobby_seconds = 3})
      : online({"match.players=4"}, room, half_wall_level(), {}, "chained"),
        near(online.join({{"Ann", "Bob"}})) {
    online.director.next_step = [=, this](World& world) {
      for (std::size_t seat = 0; seat < places.size(); ++seat) {
        world.characters[seat].mover.position = places[seat];
        world.characters[seat].inventory.issue(online.item("pistol"), world.tables.items);
      }
    };
    online.run(0.3);
    far = &online.join({{"Cy", "Di"}});
    online.run(0.3);
    online.network.set_conditions({.delay_seconds = ping_seconds / 2});
    online.run(7);
  }

  void far_fires(float yaw) {
    far->commands[0].yaw = yaw;
    far->commands[0].buttons.set(Button::fire);
    online.run(0.05);
    far->commands[0].buttons = {};
  }

  Online online;
  Person& near;
  Person* far = nullptr;
};

TEST(ChainedOnline, CorrectionsStayUnder15CmAt100Ms) {
  const auto [all, taut] = test::measure_corrections({.delay_seconds = 0.05}, 60);
  ASSERT_GT(taut.size(), all.size() / 10);
  EXPECT_GT(all.back(), 0);
  EXPECT_LT(test::Corrections::percentile(all, 95), 0.15F);
}

TEST(ChainedOnline, APairOnOneScreenNeedsNoCorrection) {
  Online online{{"match.players=2"}, {.lobby_seconds = 1}, test::pillar_level(), {}, "chained"};
  online.network.set_conditions({.delay_seconds = 0.05});
  Person& couch = online.join({{"Ann", "Bob"}});
  online.run(4);
  const int before = couch.client->stats().corrections;
  Random random{2};
  std::size_t most_wraps = 0;
  online.run(30, [&] {
    for (Command& command : couch.commands) test::wander(command, random);
    most_wraps = std::max(most_wraps, couch.view(1).chains.at(0).path.wraps());
  });
  EXPECT_GT(most_wraps, 0U);
  EXPECT_EQ(couch.client->stats().corrections, before);
}

TEST(ChainedOnline, ABulletIsShownWhereTheServerWillHaveItAtThePredictedTick) {
  TwoPairs pairs{{{{5, 0, 12}, {7, 0, 12}, {3, 0, 1}, {1, 0, 1}}}, 0.1};
  std::map<Tick, Vec3> truth;
  std::array<std::vector<std::pair<float, Vec3>>, 2> shown;
  const auto note = [&] {
    pairs.online.world().projectiles.each(
        [&](auto, const Projectile& bullet) { truth[pairs.online.world().tick] = bullet.flight.position; });
    for (std::size_t screen = 0; screen < 2; ++screen) {
      const WorldView& view = (screen == 0 ? pairs.near : *pairs.far).view();
      ASSERT_LE(view.bullets.size(), 1U);
      if (!view.bullets.empty()) shown[screen].emplace_back(view.tick, view.bullets[0].position);
    }
  };
  pairs.far_fires(180);
  pairs.online.run(1.5, note);
  for (const auto& frames : shown) {
    EXPECT_GT(frames.size(), 35U);
    for (const auto& [tick, position] : frames) {
      const auto whole = static_cast<Tick>(tick);
      if (!truth.contains(whole) || !truth.contains(whole + 1)) continue;
      EXPECT_LT(
          glm::distance(position, glm::mix(truth[whole], truth[whole + 1], tick - static_cast<float>(whole))),
          0.06F);
    }
  }
  // The shooter sees its own from the start.
  EXPECT_GT(shown[1].size(), shown[0].size());
}

TEST(ChainedOnline, AHiddenShootersBulletIsSentFromWhereItEntersSight) {
  TwoPairs pairs{{{{-5, 0, 6}, {-7, 0, 6}, {-7, 0, -2}, {-9, 0, -2}}}, 0};
  EXPECT_EQ(pairs.near.view().audible_figure(ActorId{2}), nullptr);
  EXPECT_EQ(pairs.near.view().chains.size(), 1U);
  pairs.far_fires(-90);
  std::vector<ShownBullet> seen;
  pairs.online.run(1.2, [&] { std::ranges::copy(pairs.near.view().bullets, std::back_inserter(seen)); });
  EXPECT_NEAR(seen.at(0).position.x, 1.8, 1);
  EXPECT_FALSE(seen[0].owner);
}

TEST(ChainedOnline, WhoeverIsBeyondTheLightIsWithheldAndAChainToThemStopsShort) {
  TwoPairs pairs{{{{10, 0, 10}, {12, 0, 10}, {10, 0, -11}, {10, 0, -15.3F}}}, 0};
  const WorldView& view = pairs.near.view();
  EXPECT_NE(view.figure(ActorId{2}), nullptr);
  EXPECT_EQ(view.audible_figure(ActorId{3}), nullptr);
  EXPECT_FALSE(view.chains.at(1).last);
  EXPECT_LT(view.chains[1].path.length(), 1.1F);
}

TEST(ChainedOnline, AStandingPartnerWhoIsDisconnectedKeepsThePairAlive) {
  Online online{{"match.players=2", "combat.bleed_out_seconds=1000", "combat.revive_reach=0.5",
                 "combat.revive_seconds=60"},
                {.lobby_seconds = 1, .bots = false},
                half_wall_level(),
                {},
                "chained"};
  const Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(2);
  bob.client->hang_up();
  for (double waited = 0; waited < rejoin_seconds - 10; waited += 10) {
    // Down again, should the bot have got her up.
    online.director.next_step = [](World& world) {
      if (world.characters[0].standing()) world.harms.push_back({ActorId{0}, 1000, Cause::fall});
    };
    test::wait(online, 10);
    ASSERT_TRUE(online.world().characters[0].alive()) << waited;
    ASSERT_EQ(ann.view().character.chained_to, ActorId{1});
  }
  const Person& back = online.join({.names = {"Bob"}, .ticket = bob.client->ticket()});
  online.run(1);
  EXPECT_EQ(back.view().self, ActorId{1});
  EXPECT_TRUE(back.view().character.standing());
  EXPECT_EQ(back.view().chains.size(), 1U);
}

TEST(ChainedOnline, AnOddPlayerOutGetsABotEvenInARoomWithoutAny) {
  Online online{{"match.players=4"}, {.lobby_seconds = 1, .bots = false}, half_wall_level(), {}, "chained"};
  const Person& ann = online.join({{"Ann"}});
  online.run(2);
  EXPECT_TRUE(ann.view().players[1].bot);
  EXPECT_EQ(ann.view().players[1].life, Life::standing);
  EXPECT_EQ(ann.view().players[2].life, Life::dead);
}

TEST(ChainedOnline, APairJumpsTogetherAndIsChainedOnLanding) {
  Online online{{"match.players=2", "chain.enabled=true"}, {.lobby_seconds = 1}, test::Sketch{90}.level};
  online.director.flight = Flight{{-20, 0}, {20, 0}, 70, 5, 0, 1000};
  Person& ann = online.join({{"Ann"}});
  Person& bob = online.join({{"Bob"}});
  online.run(2);
  ann.commands[0].move = {1, 0};
  bob.commands[0].move = {-1, 1};
  bob.commands[0].buttons.set(Button::jump);
  online.run(0.5);
  const std::vector<Character>& pair = online.world().characters;
  EXPECT_EQ(pair[0].mover.move, Move::freefall);
  online.run(15, [&] {
    const bool aloft = is_dropping(pair[0].mover.move) && is_dropping(pair[1].mover.move);
    ASSERT_EQ(online.world().chains[0].attached(), !aloft);
    ASSERT_LT(glm::distance(pair[0].mover.position, pair[1].mover.position), aloft ? 2 : 6.3);
  });
  EXPECT_TRUE(pair[0].on_foot() && pair[1].on_foot());
}

TEST(ChainedOnline, AReplayHoldsChainsAndBullets) {
  const test::TempFolder folder;
  Tick flying = 0;
  {
    TwoPairs pairs{{{{5, 0, 12}, {7, 0, 12}, {3, 0, 1}, {1, 0, 1}}},
                   0,
                   {.lobby_seconds = 3, .replay_folder = folder.path()}};
    pairs.far_fires(180);
    pairs.online.run(0.4);
    flying = pairs.online.world().tick;
    pairs.online.run(1);
  }
  const auto playback =
      test::must(replay::Playback::open(replay::replays_in(folder.path()).at(0), test::yard_rules));
  test::must(playback->seek(flying));
  WorldView view;
  playback->fill(view, ActorId{0}, Vec3{0});
  EXPECT_EQ(view.chains.size(), 2U);
  EXPECT_NEAR(view.bullets.at(0).position.z, 7, 2);
}

}  // namespace
}  // namespace shackle
