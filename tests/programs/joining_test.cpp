// Real clients and a real server, on loopback.

#include <regex>

#include <gmock/gmock.h>

#include "programs/game_window.hpp"

namespace shackle::test {
namespace {

std::string address_printed_by(Process& server) {
  const std::regex address{R"(127\.0\.0\.1:\d+)"};
  std::string printed;
  std::smatch found;
  wait_until("the server to listen", [&] {
    if (!server.running()) throw std::runtime_error{"the server ended: " + server.errors()};
    printed = server.output() + server.errors();
    return printed.ends_with('\n') && std::regex_search(printed, found, address);
  });
  return found.str();
}

void jump_from_plane(GameWindow& game) {
  game.await("actor", [&](const Json& own) {
    if (own["move"] == "ride") game.send({"key", "space"});
    return own["move"] != "ride";
  });
}

void await_sight_of(GameWindow& game, std::string_view name) {
  game.await("actor", [&](const Json& own) { return std::ranges::count(own["knows"], Json(name)) == 1; });
}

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

}  // namespace
}  // namespace shackle::test
