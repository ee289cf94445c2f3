// The real game, played by keys and mouse.

#include <gmock/gmock.h>

#include "programs/game_window.hpp"
#include "shackle/core/math.hpp"
#include "shackle/tables/files.hpp"
#include "support/results.hpp"

namespace shackle::test {
namespace {

using testing::HasSubstr;

/// A short drop from a slow plane, with a pistol that cannot end the test early.
std::vector<std::string> harmless_match(std::vector<std::string> flags = {}) {
  flags.insert(flags.end(), {"--players", "2", "--seed", "1"});
  for (const char* setting :
       {"flight.height=70", "flight.speed=8", "loot.spot_chance=0", "loot.starting_items=['pistol']",
        "items.pistol.weapon.damage=0", "combat.blow_damage=0", "combat.health=10000"}) {
    flags.insert(flags.end(), {"--set", setting});
  }
  return flags;
}

Vec3 point_of(const Json& point) {
  return {point[0].get<float>(), point[1].get<float>(), point[2].get<float>()};
}
Vec2 map_point_of(const Json& point) { return {point[0].get<float>(), point[1].get<float>()}; }

/// Starts from the menu: Play is where a mouse finds it.
void click_play(GameWindow& game) {
  game.send({"mousemove", "39", "178", "click", "1"});
  game.await_screen("loading");
}

TEST(Playing, FromTheMenuAPlayerJumpsLandsWalksAndFires) {
  GameWindow game{harmless_match({"--name", "Tester"})};
  click_play(game);
  const Json flight = game.await("flight");

  // The doors open a little way into the flight.
  const Json falling = game.await("actor", [&](const Json& own) {
    if (own["move"] == "ride") game.send({"key", "space"});
    return own["move"] != "ride";
  });
  const Vec2 jumped_at = map_point(point_of(falling["pos"]));
  EXPECT_LT(glm::distance(jumped_at, map_point_of(flight["from"])),
            glm::distance(jumped_at, map_point_of(flight["to"])))
      << "thrown out at the end, not by the key";

  const Json landed = game.await_move("walk");
  EXPECT_LT(landed["pos"][1], falling["pos"][1]);

  game.send({"mousemove_relative", "--", "100", "0"});
  game.await("actor", [&](const Json& own) {
    return wrap_degrees(own["yaw"].get<float>() - landed["yaw"].get<float>()) < -5;
  });

  // Turns away from whatever it has landed against.
  game.send({"keydown", "w"});
  game.await("actor", [&](const Json& own) {
    const bool walking = glm::dot(point_of(own["vel"]), forward_of(own["yaw"])) > 4;
    if (!walking) game.send({"mousemove_relative", "--", "100", "0"});
    return walking && own["move"] == "walk" &&
           glm::distance(point_of(own["pos"]), point_of(landed["pos"])) > 2;
  });
  game.send({"keyup", "w"});
  game.await("actor", [](const Json& own) { return glm::length(point_of(own["vel"])) < 0.1F; });

  game.send({"key", "space"});
  game.await_move("air");
  game.await_move("walk");

  game.send({"click", "1"});
  const Json shot = game.await("shot", [](const Json& event) { return event["actor"] == "Tester"; });
  EXPECT_EQ(shot["weapon"], "pistol");
  EXPECT_EQ(game.process().stop(), 0);
}

TEST(Playing, PanelsOpenAndPauseStopsTheMatch) {
  GameWindow game{harmless_match({"--mode", "royale"}), "[bindings]\nmap = ['k']\n"};
  game.await_screen("match");
  const auto press = [&](const char* key, std::string_view screen) {
    game.send({"key", key});
    return game.await_screen(screen)["tick"].get<int>();
  };
  press("k", "map");
  press("Tab", "inventory");
  press("Escape", "match");

  game.send({"key", "v"});
  const int paused_at = press("Escape", "pause");
  game.choose_from_list(1);
  game.await_screen("settings");
  EXPECT_EQ(press("Escape", "pause"), paused_at);
  press("Escape", "match");
  game.await("actor", [&](const Json& own) { return own["tick"] > paused_at; });

  press("Escape", "pause");
  game.choose_from_list(3);
  EXPECT_EQ(game.process().wait(), 0);
  const Node saved = must(read_toml_file(game.home().path() / "shackle/settings.toml"));
  EXPECT_EQ(saved.nearest("camera").text, "first_person");
  EXPECT_EQ(saved.nearest("graphics.quality").text, "low") << "Xvfb draws in software";
}

TEST(Playing, TheResultLeadsToAnotherMatch) {
  const std::string sudden_death =
      "zone.phases=[{delay_seconds=0, wait_seconds=1, shrink_seconds=1, diameter=0, damage_per_second=1000}]";
  GameWindow game{{"--mode", "royale", "--players", "2", "--set", "flight.speed=100", "--set", sudden_death}};
  const Json first = game.await("flight");
  game.await("match_end");
  game.await_screen("result");
  game.send({"key", "Return"});
  EXPECT_NE(game.await("flight")["from"], first["from"]);
}

TEST(Playing, TheMenuLeadsToTheCourseAndFromThereToARoyale) {
  GameWindow game{harmless_match()};
  game.send({"key", "Left", "Return"});
  game.await_screen("match");
  game.send({"key", "Tab"});
  game.await_screen("inventory");
  game.choose_from_list(0);
  game.await_screen("match");
  game.send({"keydown", "Shift_L", "keydown", "w"});
  game.await_move("vault");
  game.send({"keyup", "w", "keyup", "Shift_L", "key", "Escape"});
  game.await_screen("pause");
  game.choose_from_list(2);
  game.await_screen("menu");
  game.send({"key", "Right", "Return"});
  game.await("flight");
}

TEST(Playing, FromTheMenuAChainedPlayerMovesAimsFiresDodgesAndBuysAWeapon) {
  GameWindow game{{"--name", "Tester", "--players", "4", "--seed", "1", "--set", "combat.health=10000",
                   "--set", "movement.dodge.seconds=0.8", "--set",
                   "loot.starting_items=['pistol', 'token', 'token', 'token']"}};
  game.send({"key", "Right", "Up", "Return"});
  game.await_screen("chained");
  game.send({"key", "Return"});
  game.await_screen("match");
  const auto is_own = [](const Json& event) { return event["actor"] == "Tester"; };
  const auto aim = [&](int x, float yaw) {
    game.send({"mousemove", std::to_string(x), std::to_string(GameWindow::height / 2)});
    game.await("actor", [&](const Json& own) { return std::abs(own["yaw"].get<float>() - yaw) < 25; });
  };
  aim(10, 90);
  aim(GameWindow::width - 10, -90);

  // North is up whatever the aim. A wall may be in one of the two ways.
  const char* key = "w";
  game.send({"keydown", key});
  game.await("actor", [&](const Json& own) {
    const float northwards = -own["vel"][2].get<float>();
    if ((*key == 'w' ? northwards : -northwards) > 3) return true;
    if (std::abs(northwards) < 0.1F) {
      const char* other = *key == 'w' ? "s" : "w";
      game.send({"keyup", std::exchange(key, other), "keydown", other});
    }
    return false;
  });
  game.send({"click", "3"});
  game.await_move("dodge");
  game.send({"keyup", key});
  game.await_move("walk");

  game.send({"click", "1"});
  const Json shot = game.await("shot", is_own);
  EXPECT_EQ(shot["weapon"], "pistol");
  EXPECT_GT(shot["direction"][0], 0.8);

  game.send({"key", "b"});
  game.await_screen("upgrades");
  game.send({"key", "2"});
  EXPECT_EQ(game.await("upgrade", is_own)["item"], "shotgun");
}

TEST(Playing, SharingTheScreenIsRefusedWithAReasonInThirdPerson) {
  GameWindow game{{"--mode", "course", "--share-screen"}};
  game.await_screen("error");
  EXPECT_THAT(game.process().errors(), HasSubstr("seen from above"));
}

TEST(Playing, DamagedSettingsAndABadAddressAreExplainedAndLeadBackToTheMenu) {
  GameWindow game{{}, "name = 'Half wri"};
  EXPECT_THAT(game.process().errors(), HasSubstr("settings.toml.damaged"));
  game.send({"key", "Return"});
  game.await_screen("menu");
  game.choose_from_list(1);
  game.await_screen("join");
  game.send({"type", "127.0.0.1:99999"});
  game.send({"key", "Return"});
  game.await_screen("error");
  EXPECT_THAT(game.process().errors(), HasSubstr("99999"));
  game.send({"key", "Escape"});
  game.await_screen("menu");
}

}  // namespace
}  // namespace shackle::test
