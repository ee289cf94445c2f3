#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/server/reception.hpp"
#include "support/rooms.hpp"

namespace shackle {
namespace {

using test::Person;
using testing::HasSubstr;

Hello solo_hello() {
  return {
      .names = {"Ann"}, .browse = true, .create = CreateRoom{.game = {"yard"}, .bots = false, .solo = true}};
}

struct SoloRooms : test::ManyRooms {
  using ManyRooms::ManyRooms;

  Person& play(const Hello& hello = solo_hello()) {
    Person& person = online.join(hello);
    settle();
    return person;
  }
  const World& world_of(const Person& person) const {
    const Match* const match = online.server.match(test::code_of(person));
    if (match == nullptr) throw std::runtime_error{"no match is on"};
    return match->world();
  }
};

TEST(Solo, StartsAtOnceWithBotsAndIsNotListed) {
  SoloRooms rooms;
  Hello couch = solo_hello();
  couch.names = {"Ann", "Bob"};
  couch.create.value().game.players = 3;
  const Person& ann = rooms.play(couch);
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
  EXPECT_TRUE(ann.client->room().info.solo);
  EXPECT_TRUE(ann.client->room().may_pause);
  EXPECT_EQ(ann.view(1).self, ActorId{1});
  EXPECT_FALSE(ann.view().players[2].name.empty());
  EXPECT_EQ(rooms.browse().client->room_list().rooms.size(), 1U);
}

class SoloPause : public testing::TestWithParam<std::pair<double, double>> {};

TEST_P(SoloPause, ResumesWithNoJumpCorrectionOrLostPress) {
  const auto [ping, pause_seconds] = GetParam();
  SoloRooms rooms;
  test::Online& online = rooms.online;
  online.network.set_conditions({.delay_seconds = ping / 2});
  Person& ann = rooms.play();
  online.run(3 + 4 * ping);
  // In circles, so that any command that the server missed would show.
  ann.commands[0].move = {0, 1};
  const auto turn = [&] { ann.commands[0].yaw += 4; };
  online.run(1, turn);
  const int corrections = ann.client->stats().corrections;

  for (int pause = 0; pause < 3; ++pause) {
    ann.commands[0].buttons.set(Button::crouch, pause != 1);
    online.run(tick_seconds, turn);
    float shown = ann.view().tick;
    ann.client->set_paused(true);
    online.run(pause_seconds);
    EXPECT_EQ(ann.view().tick, shown);
    if (pause_seconds > ping) {
      EXPECT_TRUE(ann.client->room().paused);
      EXPECT_NEAR(static_cast<float>(rooms.world_of(ann).tick), shown, 6);
    }
    ann.client->set_paused(false);
    for (int frame = 0; frame < 90; ++frame) {
      online.run(tick_seconds, turn);
      ASSERT_NEAR(ann.view().tick - std::exchange(shown, ann.view().tick), 1, 0.1) << frame;
    }
    EXPECT_EQ(rooms.world_of(ann).characters[0].held.has(Button::crouch), pause != 1);
  }
  EXPECT_EQ(ann.client->stats().corrections, corrections);
}

INSTANTIATE_TEST_SUITE_P(PingAndLength, SoloPause,
                         testing::Values(std::pair{0.0, 1.0}, std::pair{0.15, 0.05}, std::pair{0.15, 5.0},
                                         std::pair{0.9, 3.0}));

TEST(Solo, APauseSendsNothingAndDoesNotLastForEver) {
  SoloRooms rooms;
  Person& ann = rooms.play();
  ann.client->set_paused(true);
  rooms.settle();
  const std::size_t bytes = ann.client->stats().bytes_received;
  const Tick tick = rooms.world_of(ann).tick;
  test::wait(rooms.online, longest_pause_minutes * 60 - 1);
  EXPECT_EQ(ann.client->stats().bytes_received, bytes);
  EXPECT_EQ(rooms.world_of(ann).tick, tick);
  test::wait(rooms.online, 2);
  EXPECT_THAT(ann.client->why_closed(), HasSubstr("paused for 30 minutes"));
  EXPECT_EQ(rooms.online.server.room_count(), 1U);
}

TEST(Solo, WaitsOutAReloadWhetherOrNotTheOldLinkHasClosed) {
  for (const bool closes : {true, false}) {
    SoloRooms rooms;
    Person& old = rooms.play();
    const World& world = rooms.world_of(old);
    Hello again = solo_hello();
    again.ticket = old.client->ticket();
    if (closes) old.client->hang_up();
    // It has not loaded the level for as long as it is not advanced.
    Client back{rooms.online.network.connect(), again, test::yard_rules};
    rooms.settle();
    const Tick tick = world.tick;
    test::wait(rooms.online, 20);
    EXPECT_EQ(world.tick, tick);

    // A page comes back with its pause menu open, and needs something to show behind that.
    back.set_paused(true);
    rooms.online.run(0.5, [&] { back.advance(tick_seconds); });
    ASSERT_NE(back.view(), nullptr);
    EXPECT_EQ(back.view()->self, ActorId{0});
    EXPECT_TRUE(back.room().paused);
    EXPECT_LT(world.tick, tick + 10);
    EXPECT_EQ(world.characters[0].mover.position.x, 0) << "no bot has played it";
    EXPECT_EQ(rooms.online.server.room_count(), 2U);
  }
}

TEST(Solo, KeepsItsResultUntilARestartWhichHasANewSeed) {
  SoloRooms rooms;
  Person& ann = rooms.play();
  const std::uint64_t seed = rooms.world_of(ann).seed;
  rooms.loader->director.next_outcome = Outcome{};
  rooms.online.run(3);
  EXPECT_EQ(ann.client->phase(), ClientPhase::result);
  ann.client->set_paused(true);
  rooms.settle();
  ann.client->restart();
  rooms.settle();
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
  EXPECT_EQ(ann.client->matches_joined(), 2);
  EXPECT_FALSE(ann.client->room().paused);
  EXPECT_NE(rooms.world_of(ann).seed, seed);

  rooms.online.run(1.5, [&] { ann.client->restart(); });
  EXPECT_LE(ann.client->matches_joined(), Room::solo_start_rate.burst + 2);
  rooms.online.run(Room::solo_start_rate.seconds_each);
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
}

TEST(Solo, AFriendEndsThePauseAndBringsALobby) {
  SoloRooms rooms;
  Person& ann = rooms.play();
  ann.client->set_paused(true);
  rooms.settle();
  const Tick tick = rooms.world_of(ann).tick;
  Person& bob = rooms.join({test::code_of(ann)});
  rooms.settle();
  EXPECT_FALSE(ann.client->room().may_pause);
  EXPECT_FALSE(ann.client->paused());
  EXPECT_GT(rooms.world_of(ann).tick, tick);

  rooms.loader->director.next_outcome = Outcome{};
  rooms.online.run(1.5);
  EXPECT_EQ(ann.client->phase(), ClientPhase::lobby);
  rooms.online.run(3);
  EXPECT_EQ(bob.view().self, ActorId{1});
  bob.client->leave_room();
  rooms.settle();
  EXPECT_TRUE(ann.client->room().paused);
}

TEST(Solo, NoOtherRoomCanBePausedOrRestarted) {
  SoloRooms rooms;
  const std::unique_ptr<Link> link = rooms.online.network.connect();
  link->send(Channel::reliable, encode_hello({}));
  rooms.settle();
  link->send(Channel::reliable, encode_client_message(Ready{}));
  rooms.online.run(1);
  const Tick tick = rooms.online.world().tick;
  link->send(Channel::reliable, encode_client_message(SetPaused{}));
  link->send(Channel::reliable, encode_client_message(Restart{}));
  rooms.online.run(1);
  EXPECT_NEAR(rooms.online.world().tick, tick + ticks_per_second, 1);
}

TEST(Solo, ClosesWhenItIsLeftOrItsPlaceExpiresAndADeadTicketStartsAfresh) {
  SoloRooms rooms{2};
  Person& ann = rooms.play();
  EXPECT_THAT(rooms.play().client->refusal().value().reason, HasSubstr("try again"));
  ann.client.reset();
  rooms.settle();
  EXPECT_EQ(rooms.online.server.room_count(), 1U);

  Person& bob = rooms.play();
  bob.client->hang_up();
  test::wait(rooms.online, rejoin_seconds - 1);
  EXPECT_EQ(rooms.online.server.room_count(), 2U);
  test::wait(rooms.online, 2);
  EXPECT_EQ(rooms.online.server.room_count(), 1U);
  Hello late = solo_hello();
  late.ticket = bob.client->ticket();
  EXPECT_EQ(rooms.play(late).client->phase(), ClientPhase::playing);
}

TEST(Solo, ADesertedRoomMakesWayOnAFullServerButNotDuringAReload) {
  SoloRooms rooms{2};
  Person& gone = rooms.play();
  test::wait(rooms.online, RoomDirectory::reload_seconds + 1);
  gone.client->hang_up();
  test::wait(rooms.online, RoomDirectory::reload_seconds - 1);
  EXPECT_TRUE(rooms.play().client->refusal());
  test::wait(rooms.online, 2);
  EXPECT_EQ(rooms.play().client->phase(), ClientPhase::playing);
  EXPECT_EQ(rooms.online.server.room_count(), 2U);
}

TEST(Solo, OneAddressMayStartManyButNotWithoutEnd) {
  SoloRooms rooms{2};
  rooms.loader->stalled = true;
  for (int game = 0; game < Reception::solo_creation_rate.burst; ++game) {
    Person& person = rooms.online.join(solo_hello());
    rooms.online.run(tick_seconds);
    person.client->advance(0);
    ASSERT_FALSE(person.client->refusal()) << game;
    person.client.reset();
    rooms.online.server.advance(0);
  }
  EXPECT_EQ(rooms.play().client->refusal().value().kind, RefusalKind::too_fast);
}

TEST(Household, IsAnIpv4AddressOrAnIpv6Network) {
  EXPECT_EQ(household_of("192.0.2.1:5"), household_of("192.0.2.1:6"));
  EXPECT_NE(household_of("192.0.2.1:5"), household_of("192.0.2.2:5"));
  EXPECT_EQ(household_of("[2001:db8::1]:5"), household_of("[2001:DB8:0:0:ffff::2]:6"));
  EXPECT_NE(household_of("[2001:db8::1]:5"), household_of("[2001:db8:0:1::1]:5"));
  EXPECT_EQ(household_of("[fe80::1%eth0]:5"), household_of("[fe80::2]:5"));
  EXPECT_EQ(household_of("[::ffff:192.0.2.1]:5"), household_of("192.0.2.1:6"));
  EXPECT_NE(household_of("["), household_of("[nonsense]:5"));
}

}  // namespace
}  // namespace shackle
