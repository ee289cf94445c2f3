#include "shackle/server/reception.hpp"

#include <future>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/server/secrets.hpp"
#include "support/rooms.hpp"

namespace shackle {
namespace {

using test::code_of;
using test::ManyRooms;
using test::Person;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Rooms, ABrowserSeesTheListedRoomsAndTheModes) {
  ManyRooms rooms;
  rooms.create({.game = {"yard", 6, 3}, .name = " Friday\n  night ", .password = "pw", .bots = false});
  rooms.create({.game = {"yard"}, .listed = false});
  rooms.create({.game = {"yard"}}, "Cy");
  const Person& bob = rooms.browse();
  EXPECT_EQ(bob.client->phase(), ClientPhase::browsing);
  EXPECT_EQ(bob.client->welcome(), nullptr);
  const RoomList& list = bob.client->room_list();
  EXPECT_EQ(list.modes, rooms.loader->modes());
  ASSERT_EQ(list.rooms.size(), 3U);
  EXPECT_EQ(list.rooms[0].people, 0);
  const RoomInfo& info = list.rooms[1].info;
  EXPECT_EQ(info, (RoomInfo{info.code, "Friday night", "Yard", 6, 3, false, true, true}));
  EXPECT_EQ(list.rooms[1].people, 1);
  EXPECT_EQ(list.rooms[2].info.name, "Cy's room");
}

TEST(Rooms, JoinersTakeTurnsAtTheLevelAndThoseWhoStallCannotKeepThem) {
  test::Director director;
  const std::size_t level_bytes = HostedGame{test::yard_game(director, {})}.welcome.size();
  test::Online online{{}, {}, test::yard_level(), {.most_bytes_of_levels = 7 * level_bytes / 2}};
  std::vector<std::unique_ptr<Link>> links;
  for (const char* address : {"a:1", "a:2", "a:3", "b:1", "b:2", "c:1", "d:1"})
    links.emplace_back(online.network.connect(address))->send(Channel::reliable, encode_hello({}));
  online.run(0.2);
  EXPECT_FALSE(links[2]->receive() || links[4]->receive() || links[6]->receive());
  ASSERT_TRUE(links[5]->receive());
  online.run(0.2);
  EXPECT_TRUE(links[6]->receive());
  EXPECT_FALSE(links[2]->receive());
  test::wait(online, 10);
  EXPECT_TRUE(links[2]->receive() && links[4]->receive());
}

TEST(Rooms, OneAddressCannotComeAndGoWithoutEnd) {
  test::Online online{{}, {}};
  for (int visit = 0; visit < Reception::level_rate.burst + 20; ++visit) {
    online.join({}, "192.0.2.1:1");
    online.run(3 * tick_seconds);
    online.people.clear();
  }
  EXPECT_NEAR(
      static_cast<double>(std::ranges::count_if(
          online.log, [](const std::string& line) { return line.find("joined") != std::string::npos; })),
      Reception::level_rate.burst, 3);
}

TEST(Rooms, ACodeFindsAnUnlistedRoomHoweverItIsTyped) {
  ManyRooms rooms;
  const Person& ann = rooms.create({.game = {"yard"}, .listed = false});
  std::string typed = code_of(ann);
  EXPECT_THAT(typed, testing::MatchesRegex("[B-DF-HJKMNP-TV-XZ]{5}"));
  for (char& letter : typed) letter = static_cast<char>(letter - 'A' + 'a');
  rooms.join({" " + typed.insert(2, "-")});
  rooms.online.join({.names = {"Cy"}, .room = JoinRoom{code_of(ann)}});
  rooms.settle();
  EXPECT_THAT(ann.names(), ElementsAre("Ann", "Bob", "Cy"));
  EXPECT_EQ(rooms.join({"AAAAA"}).client->refusal().value().kind, RefusalKind::no_such_room);
}

TEST(Rooms, PlayApartAndAClientMovesBetweenThemOnOneLink) {
  ManyRooms rooms;
  rooms.online.network.set_conditions({.delay_seconds = 0.02});
  const Person& ann = rooms.online.join({{"Ann"}});
  Person& bob = rooms.create({.game = {"yard", 3}}, "Bob");
  const std::string code = code_of(bob);
  bob.client->set_ready(true);
  bob.client->say("anyone?");
  rooms.online.run(3.5);
  EXPECT_EQ(ann.view().players.size(), 2U);
  EXPECT_EQ(bob.view().players.size(), 3U);
  EXPECT_THAT(test::chat_of(ann), testing::IsEmpty());

  // Without waiting, while the old room's messages are still on their way.
  bob.client->leave_room();
  EXPECT_EQ(bob.client->phase(), ClientPhase::browsing);
  EXPECT_FALSE(bob.client->ticket());
  bob.client->join_room({});
  rooms.online.run(0.5);
  EXPECT_THAT(bob.names(), ElementsAre("Ann", "Bob"));
  EXPECT_EQ(bob.client->welcome()->tables.match.players, 2);
  EXPECT_THAT(test::chat_of(bob), testing::IsEmpty());
  EXPECT_EQ(rooms.online.server.match(code), nullptr);
}

TEST(Rooms, APasswordIsNeededIsNeverLoggedAndCannotBeGuessedQuickly) {
  ManyRooms rooms;
  const std::string code = code_of(rooms.create({.game = {"yard"}, .password = "hunter2"}));
  EXPECT_THAT(rooms.join({code}).client->refusal().value().reason, HasSubstr("needs a password"));
  const Person& direct = rooms.online.join({.room = JoinRoom{code, "hunter"}});
  // Each guess comes on a new link.
  for (int guess = 1; guess < Reception::guess_rate.burst; ++guess)
    EXPECT_EQ(rooms.join({code, "hunter22"}).client->refusal().value().kind, RefusalKind::password);
  EXPECT_THAT(direct.client->why_closed(), HasSubstr("not the room's password"));
  Person& bob = rooms.join({code, "hunter2"});
  EXPECT_EQ(bob.client->refusal().value().kind, RefusalKind::too_fast);
  EXPECT_FALSE(rooms.join({}).client->refusal()) << "an open room stays open";

  test::wait(rooms.online, Reception::guess_rate.seconds_each);
  bob.client->join_room({code, "hunter2"});
  rooms.settle();
  EXPECT_FALSE(bob.client->refusal());
  EXPECT_EQ(code_of(bob), code);
  EXPECT_THAT(rooms.online.log, testing::Each(testing::Not(HasSubstr("hunter"))));
}

TEST(Rooms, PasswordsDifferByAnyByteOrByLength) {
  EXPECT_TRUE(same_secret("open", "open"));
  EXPECT_FALSE(same_secret("open", "Open"));
  EXPECT_FALSE(same_secret("open", std::string_view{"open\0", 5}));
}

TEST(Rooms, RefusalsSayWhy) {
  ManyRooms rooms{2};
  const auto refusal_of = [&](const std::string& mode) {
    const Person& person = rooms.create({.game = {mode}});
    EXPECT_EQ(person.client->phase(), ClientPhase::browsing);
    return person.client->refusal().value().reason;
  };
  EXPECT_THAT(refusal_of("../yard"), HasSubstr("no mode '../yard'"));
  EXPECT_EQ(refusal_of("broken"), "the rules are broken");
  rooms.loader->stalled = true;
  rooms.create({.game = {"yard"}});
  EXPECT_THAT(refusal_of("yard"), HasSubstr("as many rooms")) << "one that is loading counts";

  test::Online closed{{"match.players=2"}};
  Person& person = closed.join({.browse = true});
  closed.run(0.1);
  person.client->create_room({.game = {"yard"}});
  closed.run(0.1);
  EXPECT_THAT(person.client->refusal().value().reason, HasSubstr("lets nobody"));
}

TEST(Rooms, OneAddressCannotTakeThemAll) {
  ManyRooms rooms{16};
  for (int room = 0; room < Reception::creation_rate.burst; ++room) rooms.create({.game = {"yard"}});
  EXPECT_EQ(rooms.create({.game = {"yard"}}).client->refusal().value().kind, RefusalKind::too_fast);
}

TEST(Rooms, ASlowLoadHoldsNobodyUpAndMayBeAbandoned) {
  ManyRooms rooms;
  rooms.loader->stalled = true;
  const Person& playing = rooms.online.join();
  const Person& patient = rooms.create({.game = {"yard"}});
  Person& hasty = rooms.create({.game = {"yard"}});
  rooms.online.run(1);
  EXPECT_GT(playing.view().tick, 60);
  EXPECT_EQ(patient.client->phase(), ClientPhase::connecting);
  hasty.client->leave_room();
  rooms.settle();
  rooms.loader->stalled = false;
  rooms.settle();
  EXPECT_EQ(patient.client->phase(), ClientPhase::lobby);
  EXPECT_EQ(hasty.client->phase(), ClientPhase::browsing);
  EXPECT_EQ(rooms.online.server.room_count(), 2U);
}

TEST(Rooms, AnEmptyCreatedOneClosesAfterTheRejoinTime) {
  ManyRooms rooms;
  Person& ann = rooms.create({.game = {"yard"}});
  test::wait(rooms.online, 10);
  ann.client->leave_room();
  test::wait(rooms.online, rejoin_seconds - 1);
  EXPECT_EQ(rooms.online.server.room_count(), 2U);
  test::wait(rooms.online, 2);
  EXPECT_EQ(rooms.online.server.room_count(), 1U);
  ann.client->list_rooms();
  rooms.settle();
  EXPECT_EQ(ann.client->room_list().rooms.size(), 1U);
}

TEST(Rooms, AFloodOfRequestsGetsFewAnswersAndOneOutOfTurnEndsTheLink) {
  ManyRooms rooms;
  const std::unique_ptr<Link> link = rooms.online.network.connect();
  link->send(Channel::reliable, encode_hello({.browse = true}));
  for (int count = 0; count < 100; ++count) link->send(Channel::reliable, encode_client_message(ListRooms{}));
  link->send(Channel::reliable, encode_client_message(Ready{}));
  rooms.settle();
  std::vector<ServerMessage> answers;
  while (const std::optional<Packet> packet = link->receive())
    answers.push_back(test::must(decode_server_message(packet->bytes)));
  ASSERT_EQ(std::ssize(answers), request_rate.burst + 1);
  EXPECT_THAT(std::get<Farewell>(answers.back()).reason, HasSubstr("out of turn"));
}

TEST(Rooms, RandomMessagesHarmNobodyElse) {
  ManyRooms rooms;
  const Person& ann = rooms.online.join({{"Ann"}});
  rooms.online.run(1);
  Random random{5};
  for (int caller = 0; caller < 150; ++caller) {
    const std::unique_ptr<Link> link = rooms.online.network.connect();
    const bool browse = random.chance(0.3F);
    link->send(Channel::reliable, encode_hello({.browse = browse}));
    if (!browse) link->send(Channel::reliable, encode_client_message(Ready{}));
    for (int sent = 0; sent < 10;) {
      Bytes bytes(1 + random.below(12));
      for (std::uint8_t& byte : bytes)
        byte = static_cast<std::uint8_t>(random.below(random.chance(0.7F) ? 12 : 256));
      if (!decode_client_message(bytes)) continue;
      link->send(Channel::reliable, bytes);
      ++sent;
    }
    rooms.online.run(0.02);
  }
  EXPECT_EQ(ann.client->phase(), ClientPhase::playing);
  EXPECT_EQ(ann.view().self, ActorId{0});
}

std::shared_ptr<const HostedGame> once_loaded(const PendingGame& pending) {
  for (int poll = 0; poll < 30000; ++poll) {
    if (std::optional<LoadedGame> loaded = pending()) return test::must(*std::move(loaded));
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  throw std::runtime_error{"the game never loaded"};
}

TEST(BackgroundLoader, NeverBlocksAndSharesGamesAndLevels) {
  test::Director director;
  const auto resident = test::yard_game(director, {});
  std::promise<void> gate;
  const auto load = [&, open = gate.get_future().share()](const GameChoice& choice, std::uint64_t /*seed*/) {
    open.wait();
    return Result<std::shared_ptr<const Game>>{
        test::yard_game(director, {fmt::format("match.players={}", choice.players.value())})};
  };
  const std::shared_ptr<RoomLoader> loader = make_background_loader({}, load, resident);
  const std::array pending{loader->load({"yard", 2}, 1), loader->load({"yard", 3}, 2),
                           loader->load({"yard", 2}, 3)};
  EXPECT_FALSE(pending[0]());
  gate.set_value();
  EXPECT_EQ(once_loaded(pending[0]), once_loaded(pending[2]));
  EXPECT_EQ(once_loaded(pending[1])->game->tables.match.players, 3);
  EXPECT_EQ(once_loaded(pending[1])->game->level, resident->level);
}

}  // namespace
}  // namespace shackle
