// The routes of a server, asked from another thread as its port would.

#include "shackle/operation/office.hpp"

#include <future>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/rooms.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

struct Routes : testing::Test {
  static constexpr const char* token = "0123456789abcdef";

  void open(OfficeSettings settings = {.folder = {}, .admin_token = token}) {
    settings.folder = folder.path();
    online.reset();
    office = test::must(Office::open(std::move(settings), {}, [](const LogEntry& /*entry*/) {}));
    Hosting hosting{std::make_shared<test::YardLoader>()};
    office->equip(hosting);
    online.emplace(std::vector<std::string>{"match.players=4"}, RoomSettings{}, test::yard_level(), hosting);
    office->attend(online->server);
  }

  test::Person& join(const Hello& hello, const std::string& from) {
    test::Person& person = online->join(hello, from);
    online->run(0.2);
    return person;
  }

  /// The status, and the body after a space.
  std::string ask(const std::string& path, http::Request request) {
    auto answer = std::async(std::launch::async, [&] { return office->service()(path, request).value(); });
    while (answer.wait_for(std::chrono::milliseconds{1}) != std::future_status::ready)
      office->attend(online->server);
    online->run(0.1);
    const http::Response response = answer.get();
    return fmt::format("{} {}", response.status, *response.body);
  }

  static http::Request request(const std::string& body = {},
                               const std::string& authorization = "Bearer " + std::string{token}) {
    http::Request made;
    made.method = body.empty() ? "GET" : "POST";
    made.authorization = authorization;
    made.client = "192.0.2.50:1";
    made.body = body;
    return made;
  }
  std::string order(const std::string& name, const std::string& body = {}) {
    return ask("api/admin/" + name, request(body));
  }

  test::TempFolder folder;
  std::unique_ptr<Office> office;
  std::optional<test::Online> online;
};

TEST_F(Routes, TheAdminApiIsOffWithoutATokenAndShutWithoutTheRightOne) {
  open({});
  EXPECT_THAT(ask("api/admin/list", request("", "Bearer ")),
              HasSubstr("404 {\"error\":\"the admin API is off"));
  open();
  for (const std::string& wrong : {std::string{}, std::string{token}, "Bearer " + std::string{token} + "0",
                                   std::string{"Bearer 0123456789abcde"}})
    EXPECT_THAT(ask("api/admin/drain", request("{}", wrong)), testing::StartsWith("401")) << wrong;
  EXPECT_FALSE(online->server.draining());
  EXPECT_THAT(ask("api/admin/list", request("", "bearer " + std::string{token})), testing::StartsWith("200"));
  EXPECT_THAT(ask("metrics", request("", "")),
              HasSubstr("shackle_refused_total{reason=\"wrong_secret\"} 4\n"));

  open({.folder = {}, .admin_token = token, .private_metrics = true, .has_tls = true});
  EXPECT_THAT(order("list"), testing::StartsWith("403"));
  http::Request local = request("", "");
  local.client = "127.0.0.1:1";
  EXPECT_THAT(ask("metrics", local), testing::StartsWith("401"));
}

TEST_F(Routes, StrangersSeeListedRoomsAndNobodysNameOrAddress) {
  open();
  join({.names = {"Ann"}, .create = CreateRoom{.game = {"yard"}, .name = "<b>\"Open\""}}, "192.0.2.1:1");
  const std::string hidden = test::code_of(
      join({.names = {"Bob"}, .create = CreateRoom{.game = {"yard"}, .listed = false}}, "192.0.2.2:1"));
  while (ask("metrics", request()).find("shackle_players 2\n") == std::string::npos)
    office->attend(online->server);
  const std::string rooms = ask("api/rooms", request());
  EXPECT_EQ(json::parse(rooms.substr(4))["rooms"].at(1)["name"], "<b>\"Open\"");
  for (const std::string& secret : {hidden, std::string{"Ann"}, std::string{"192.0.2"}})
    EXPECT_THAT(rooms + ask("metrics", request()), Not(HasSubstr(secret)));
  EXPECT_EQ(json::parse(order("list").substr(4))["rooms"].at(2)["clients"].at(0)["address"], "192.0.2.2:1");
}

TEST_F(Routes, ABanOutlastsTheServerAndKeepsWhatWasWrittenByHand) {
  open();
  const test::Person& bob = join({{"Bob"}}, "192.0.2.2:1");
  folder.write("bans.toml", "[[ban]]\naddress = '198.51.100.0/24'");
  EXPECT_THAT(order("ban", R"({"player": "bob", "reason": "aimbot"})"),
              HasSubstr("banned 192.0.2.2, which sent away 1 client"));
  EXPECT_EQ(bob.client->why_closed(), "you are banned from this server: aimbot");
  open();
  EXPECT_THAT(join({}, "192.0.2.2:7").client->why_closed(), HasSubstr("aimbot"));
  EXPECT_THAT(order("bans"), HasSubstr("198.51.100.0/24"));
  EXPECT_THAT(order("unban", R"({"address": "192.0.2.2"})"), testing::StartsWith("200"));
  EXPECT_EQ(join({}, "192.0.2.2:8").client->phase(), ClientPhase::lobby);
}

TEST_F(Routes, ABanThatCannotBeSavedStillHoldsAndSaysSo) {
  open();
  // The draft is written beside the file.
  std::filesystem::create_directories(folder.path() / fmt::format("bans.toml.{}.tmp", getpid()) /
                                      "in the way");
  for (const char* body : {R"({"address": "192.0.2.2"})", R"({"address": "192.0.2.3"})"})
    EXPECT_THAT(order("ban", body),
                testing::AllOf(testing::StartsWith("507"), HasSubstr("only until the server restarts")));
  EXPECT_THAT(join({}, "192.0.2.2:1").client->why_closed(), HasSubstr("banned"));
}

TEST_F(Routes, ABadOrderChangesNothingAndSaysWhy) {
  open();
  const test::Person& ann = join({{"Ann"}}, "192.0.2.1:1");
  join({.names = {"Ann"}, .create = CreateRoom{{"yard"}}}, "192.0.2.2:1");
  for (const auto& [name, body, answer] : std::vector<std::array<std::string, 3>>{
           {"kick", R"({"player": "Ann"})", "409 .*ids 1, 2"},
           {"kick", R"({"player": 9})", "404 .*no player 9"},
           {"kick", R"({"player": ["Ann"]})", "400 .*an id or a name"},
           {"ban", R"({"player": 1, "minuts": 5})", "400 .*did you mean 'minutes'"},
           {"ban", R"({"player": 1, "minutes": -5})", "400 .*minutes: expected a number"},
           {"ban", R"({"address": "everyone"})", "400 .*not an IP address"},
           {"unban", R"({"address": "192.0.2.9"})", "404 .*no ban"},
           {"close", R"({"room": "-"})", "404 .*no room"},
           {"announce", R"({"text": " "})", "400 .*some text"},
           {"announce", json{{"text", std::string(201, 'x')}}.dump(), "400 .*at most 200"},
           {"drain", "[", "400 .*JSON object"},
           {"drain", "", "405"},
           {"dance", "{}", "404"}})
    EXPECT_THAT(order(name, body), testing::ContainsRegex("^" + answer)) << name << body;
  EXPECT_EQ(ann.client->phase(), ClientPhase::lobby);
  EXPECT_FALSE(online->server.draining());
}

TEST(Health, FailsWhileStartingAndOnceTickingHasStalledButNotWhileDraining) {
  double now = 0;
  Monitor monitor{{}, "1", [&] { return now; }};
  test::Online online{{"match.players=2"}};
  const auto answer = [&] {
    return fmt::format("{} {}", monitor.answer_health().status, *monitor.answer_health().body);
  };
  now = 60;
  EXPECT_EQ(answer(), "503 starting\n");
  monitor.note(online.server);
  now += Monitor::stall_seconds - 1;
  EXPECT_EQ(answer(), "200 ok\n");
  now += 2;
  EXPECT_EQ(answer(), "503 stalled\n");
  online.server.drain(1, "closing");
  monitor.note(online.server);
  EXPECT_EQ(answer(), "200 draining\n");
}

}  // namespace
}  // namespace shackle
