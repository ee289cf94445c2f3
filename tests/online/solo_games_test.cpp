// Each real game in a solo room, as a browser plays it, with the server's event log as the witness.

#include <fstream>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "apps/games/games.hpp"
#include "apps/games/room_events.hpp"
#include "apps/games/room_games.hpp"
#include "apps/rules/rules.hpp"
#include "shackle/client/client.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/match.hpp"
#include "shackle/server/server.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

class SoloGame : public testing::TestWithParam<std::string> {
 protected:
  void run(Tick ticks) {
    for (; ticks > 0; --ticks) {
      client->advance(tick_seconds);
      network.advance(tick_seconds);
      server.advance(tick_seconds);
    }
  }
  /// Levels are made on another thread, in the clock's time.
  void await_match(int number) {
    while ((client->matches_joined() < number || client->view() == nullptr) && client->why_closed().empty()) {
      run(1);
      std::this_thread::sleep_for(std::chrono::milliseconds{15});
    }
    ASSERT_EQ(client->why_closed(), "");
  }
  std::vector<nlohmann::json> logged() const {
    std::vector<nlohmann::json> lines;
    std::ifstream file{events};
    for (std::string line; std::getline(file, line);) lines.push_back(nlohmann::json::parse(line));
    return lines;
  }
  nlohmann::json last_seen(const std::string& name) const {
    nlohmann::json last;
    for (const nlohmann::json& line : logged()) {
      if (line.at("type") == "actor" && line.at("actor") == name) last = line;
    }
    return last;
  }

  test::TempFolder folder;
  std::filesystem::path events = folder.path() / "events.jsonl";
  MatchFlags flags{.mode = "race", .players = {}, .seed = {}, .data = {}, .settings = {}};
  MemoryNetwork network{1};
  Server server{test::must(load_game(test::must(load_rules(flags)))),
                {},
                network.listen(),
                {},
                {make_room_loader(flags, nullptr), 2, test::must(log_room_events(events, {}))}};
  std::optional<Client> client;
};

TEST_P(SoloGame, PausesComesBackToTheSameSeatsAndRestarts) {
  Hello hello{.names = {"Ann", "<b>\"Bob\""}, .create = CreateRoom{.game = {GetParam(), 4}, .solo = true}};
  client.emplace(network.connect(), hello, make_shared_rules);
  ASSERT_NO_FATAL_FAILURE(await_match(1));
  run(ticks_per_second);
  const std::string code = client->room().info.code;
  const Match& match = *server.match(code);
  while (match.world().tick % logged_actor_ticks != 1) run(1);
  const ActorId bob = client->view(1)->self;
  const nlohmann::json before = last_seen(hello.names[1]);
  EXPECT_EQ(before.at("room"), code);
  EXPECT_EQ(before.at("seat"), bob.index());
  const SharedRules& rules = match.mode().shared();
  const Vec3 at = rules.is_live() ? rules.live_position(bob) : match.world()[bob].mover.position;
  EXPECT_FLOAT_EQ(before.at("pos").at(0).get<float>(), at.x);

  client->set_paused(true);
  run(2);
  const std::uint64_t hash = match.hash();
  const std::size_t lines = logged().size();
  run(ticks_per_second);
  client->hang_up();
  run(ticks_per_second);
  EXPECT_EQ(match.hash(), hash);
  EXPECT_EQ(logged().size(), lines);

  hello.ticket = client->ticket();
  client.emplace(network.connect(), hello, make_shared_rules);
  ASSERT_NO_FATAL_FAILURE(await_match(1));
  run(ticks_per_second);
  const nlohmann::json after = last_seen(hello.names[1]);
  EXPECT_GT(after.at("tick"), before.at("tick"));
  for (const char* key : {"room", "match", "seat"}) EXPECT_EQ(after.at(key), before.at(key)) << key;
  EXPECT_EQ(after.at("seat"), client->view(1)->self.index());

  client->restart();
  ASSERT_NO_FATAL_FAILURE(await_match(2));
  EXPECT_EQ(client->levels_received(), GetParam() == "factory" ? 2 : 1);
  EXPECT_EQ(last_seen("Ann").at("match"), 2);
}

TEST_F(SoloGame, IsRefusedMoreSeatsThanTheServerIsSizedFor) {
  client.emplace(network.connect(), Hello{.create = CreateRoom{.game = {"royale", 101}, .solo = true}},
                 make_shared_rules);
  for (int wait = 0; wait < 5000 && client->why_closed().empty(); ++wait) {
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
    run(1);
  }
  EXPECT_NE(client->why_closed().find("at most 100 seats"), std::string::npos) << client->why_closed();
}

// Chained stands for the royale, whose code it is, and bakes far sooner.
INSTANTIATE_TEST_SUITE_P(Modes, SoloGame, testing::Values("chained", "course", "factory", "race"));

TEST(RoomEvents, KeepAGamesOwnRoomApartAndSayWhenTheFileFails) {
  const test::TempFolder folder;
  EXPECT_THAT(log_room_events(folder.path() / "no" / "file", {}).error().message,
              testing::HasSubstr("No such file"));

  const MatchFlags flags{
      .mode = "factory", .players = 1, .seed = {}, .data = {}, .settings = {"halls.rooms=[5, 5]"}};
  Match match{test::must(load_game(test::must(load_rules(flags)))), 0};
  std::vector<std::string> complaints;
  const Log log = [&](std::string_view line) { complaints.emplace_back(line); };
  const std::array watchers{test::must(log_room_events(folder.path() / "events", log))("ABCDE", 1),
                            test::must(log_room_events("/dev/full", log))("ABCDE", 1)};
  const std::array players{Player{"Ann"}};
  while (match.world().tick < 20 * ticks_per_second) {
    match.step();
    for (const MatchWatcher& watcher : watchers) watcher(match, players);
  }
  EXPECT_THAT(complaints, testing::ElementsAre(testing::HasSubstr("No space left")));
  int rooms_opened = 0;
  std::ifstream file{folder.path() / "events"};
  for (std::string text; std::getline(file, text);) {
    const nlohmann::json line = nlohmann::json::parse(text);
    EXPECT_EQ(line.at("room"), "ABCDE");
    if (line.at("type") == "room_opened" && line.contains("level_room")) ++rooms_opened;
  }
  EXPECT_GT(rooms_opened, 0);
}

}  // namespace
}  // namespace shackle
