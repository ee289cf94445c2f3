// Real clients and a real server, on loopback.

#include <gmock/gmock.h>

#include "programs/game_window.hpp"

namespace shackle::test {
namespace {

void jump_from_plane(GameWindow& game) {
  game.await("actor", [&](const Json& own) {
    if (own["move"] == "ride") game.send({"key", "space"});
    return own["move"] != "ride";
  });
}

void await_sight_of(GameWindow& game, std::string_view name) {
  game.await("actor", [&](const Json& own) { return std::ranges::count(own["knows"], Json(name)) == 1; });
}

constexpr int play_online_entry = 1;

TEST(Joining, TwoClientsMeetInOneMatchAndAreToldWhenTheServerStops) {
  const TempFolder home;
  // Two seats, so that the room is full and starts once both are in, however long they take to load.
  Process server{
      {program("shackle-server"), "--mode", "royale", "--bind", "127.0.0.1", "--port", "0", "--players", "2",
       "--seed", "1", "--set", "match.lobby_seconds=3600", "--set", "flight.speed=10"},
      private_environment(home),
      home.path() / "server"};
  const std::string address = address_printed_by(server);

  GameWindow ada{{"--connect", address, "--name", "Ada"}};
  ada.await_screen("lobby");
  GameWindow bo{{"--connect", address, "--name", "Bo"}};
  EXPECT_EQ(ada.await("flight"), bo.await("flight"));

  jump_from_plane(ada);
  jump_from_plane(bo);
  await_sight_of(ada, "Bo");
  await_sight_of(bo, "Ada");

  EXPECT_EQ(server.stop(), 0);
  for (GameWindow* game : {&ada, &bo}) {
    game->await_screen("error");
    game->send({"key", "Return"});
    game->await_screen("menu");
  }
}

TEST(Joining, ARoomThatIsCreatedFromTheMenuIsFoundByItsLinkAndAsksForItsPassword) {
  const TempFolder home;
  Process server{{program("shackle-server"), "--mode", "course", "--bind", "127.0.0.1", "--port", "0"},
                 private_environment(home),
                 home.path() / "server"};
  const std::string address = address_printed_by(server);

  GameWindow ada{{"--name", "Ada"}};
  ada.choose_from_list(play_online_entry);
  ada.await_screen("join");
  ada.enter(address);
  ada.await_screen("rooms");
  // From the only room, past the code's field and its button.
  ada.send({"key", "Tab", "Tab", "Tab", "Return"});
  ada.await_screen("create");
  ada.send({"key", "Up", "Up"});
  ada.send({"type", "sesame"});
  ada.send({"key", "Tab", "Tab", "Return"});
  const std::string code = ada.await("room")["code"];

  const std::string link = "http://" + address + "/?room=" + code;
  GameWindow bo{{"--connect", link, "--name", "Bo"}};
  bo.await_screen("password");
  bo.enter("sesame");
  EXPECT_EQ(bo.await("room")["code"], code);
  bo.await_screen("lobby");
  bo.send({"key", "Escape"});
  bo.await_screen("rooms");

  bo.send({"key", "Escape"});
  bo.await_screen("menu");
  bo.choose_from_list(play_online_entry);
  bo.await_screen("join");
  bo.enter(link);
  bo.await_screen("password");
}

TEST(Joining, AGameThatIsHostedFromTheMenuIsJoinedAndChatTakesTheKeys) {
  GameWindow ada{{"--bind", "127.0.0.1", "--port", "0", "--players", "2", "--set", "flight.speed=10", "--set",
                  "match.lobby_seconds=1"}};
  ada.choose_from_list(play_online_entry);
  ada.await_screen("join");
  ada.send({"key", "Tab", "Tab", "Tab", "Tab", "Return"});
  ada.await_screen("host");
  ada.send({"key", "Return"});
  const Json room = ada.await("room");
  ada.await_screen("lobby");

  GameWindow bo{{"--connect", room["address"], "--room", room["code"], "--name", "Bo"}};
  bo.await_screen("lobby");
  for (const GameWindow* game : {&ada, &bo}) game->send({"key", "Return"});
  bo.await_screen("match");
  bo.send({"key", "y"});
  bo.await_screen("chat");
  // M is the map's key.
  bo.enter("m");
  EXPECT_EQ(bo.await("screen")["screen"], "match");

  EXPECT_EQ(ada.process().stop(), 0);
  bo.await_screen("error");
  EXPECT_THAT(bo.process().errors(), testing::HasSubstr("The host has closed the server"));
}

}  // namespace
}  // namespace shackle::test
