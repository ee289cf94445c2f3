#include <set>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "shackle/tables/files.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view one_actor =
    "ticks = 30\n[[box]]\nmin = [-9, -1, -9]\nmax = [9, 0, 9]\n[[actor]]\nname = 'ann'\nat = [0, 0, 0]\n";

// Runs the real program, in a folder of its own.
class Lab : public testing::Test {
 protected:
  int run(const std::string& arguments) {
    const auto program =
        std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../../bin/shackle-lab";
    // NOLINTNEXTLINE(bugprone-command-processor): as a user would, at a shell.
    const int status = std::system(
        fmt::format("cd '{}' && '{}' {} >out 2>err", folder.path().string(), program.string(), arguments)
            .c_str());
    out = read("out");
    err = read("err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  int run_scenario(const std::string& more) {
    folder.write("s.toml", std::string{one_actor} + more);
    return run("run s.toml");
  }
  std::string read(const char* name) const { return test::must(read_file(folder.path() / name, 1U << 28)); }

  static std::vector<json> lines_of(const std::string& text) {
    std::vector<json> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) lines.push_back(json::parse(line));
    return lines;
  }

  test::TempFolder folder;
  std::string out;
  std::string err;
};

TEST_F(Lab, RunTracesEachActorOnEachTick) {
  ASSERT_EQ(run_scenario("[[input]]\nactor = 'ann'\nticks = [0, 30]\nmove = [0, 1]\n"), 0) << err;
  const auto lines = lines_of(out);
  ASSERT_EQ(lines.size(), 30U);
  EXPECT_EQ(lines[29]["tick"], 29);
  EXPECT_EQ(lines[29]["actor"], "ann");
  EXPECT_EQ(lines[29]["vel"], json({0, 0, -5}));
  EXPECT_EQ(lines[0]["move"], "walk");
  EXPECT_EQ(lines[0]["health"], 100);
}

TEST_F(Lab, ABalanceReportIsOnePageOfTheMatchesFigures) {
  folder.write("mod/rules/odd.toml", "base = 'fort'\ntitle = '<script>&'\n[match]\nplayers = 6\n");
  ASSERT_EQ(run("sim --data mod --mode odd --seeds 3-4 --report r.html --json"), 0) << err;
  const json matches = json::parse(out)["matches"];
  ASSERT_EQ(matches.size(), 2U);
  EXPECT_EQ(matches[1]["seed"], "4");
  const std::string page = read("r.html");
  EXPECT_THAT(page, AllOf(HasSubstr("Landings or starts: 12<"), HasSubstr("Deaths: 10<"), HasSubstr("2 of 2"),
                          HasSubstr("<h2>Weapons"), HasSubstr("&#60;script&#62;&#38;")));
  for (const char* outside : {"<script", "src=", "http", "url("})
    EXPECT_THAT(page, testing::Not(HasSubstr(outside)));

  ASSERT_EQ(run("sim --mode race --seeds 1..1 --ticks 1800 --report r.html"), 0) << err;
  EXPECT_THAT(read("r.html"), HasSubstr("Wins by card"));
  for (const char* wrong :
       {"--seeds 5-1", "--seeds 7", "--seeds 1-x", "--seeds 0-10000", "--mode fort --report no/r.html"})
    EXPECT_EQ(run(std::string{"sim "} + wrong), 2) << wrong;
}

TEST_F(Lab, AMapIsNamedByAnyPathAndRefusedWithItsCause) {
  const auto sample =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../../share/shackle/maps/fort.map";
  std::filesystem::copy_file(sample, folder.path() / "my \"fort\" = 1.map");
  ASSERT_EQ(run("level --map 'my \"fort\" = 1.map' --json"), 0) << err;
  EXPECT_EQ(json::parse(out)["teleporters"], 1);

  folder.write("broken.map", "// a\n{\n\"classname\" worldspawn\n}\n");
  std::filesystem::resize_file(folder.write("huge.map", ""), 1U << 30);
  for (const auto& [flags, why] : {std::pair{"--map broken.map", "broken.map:3: "},
                                   {"--map huge.map", "huge.map: "},
                                   {"--map none.map", "no such file"},
                                   {"--map broken.map --mode race", "builds its own level"}}) {
    EXPECT_EQ(run(std::string{"level "} + flags), 2) << flags;
    EXPECT_THAT(err, HasSubstr(why));
  }
  folder.write("mod/maps/unnamed.map", "{");
  EXPECT_EQ(run("check mod"), 1);
  EXPECT_THAT(err, HasSubstr("unnamed.map:1: "));
}

TEST_F(Lab, AnActorHasItsBodysHealth) {
  ASSERT_EQ(run_scenario("body = 'heavy'\n"), 0) << err;
  EXPECT_EQ(lines_of(out)[0]["health"], 125);
  ASSERT_EQ(run_scenario("body = 'light'\nhealth = 40\n"), 0) << err;
  EXPECT_EQ(lines_of(out)[0]["health"], 40);
}

TEST_F(Lab, ParkourWorksInAScenarioTooWideToMesh) {
  EXPECT_EQ(run_scenario("[[box]]\nmin = [-2000, -2, -2000]\nmax = [2000, 0, 2000]\n"
                         "[[box]]\nmin = [-2, 0, -1.2]\nmax = [2, 1, -1]\n"
                         "[[actor]]\nname = 'far'\nat = [1900, 0, 1900]\n"
                         "[[input]]\nactor = 'far'\nticks = [0, 30]\nmove = [0, 1]\n"
                         "[[input]]\nactor = 'ann'\nticks = [0, 30]\nmove = [0, 1]\nbuttons = ['parkour']\n"
                         "[[expect]]\ntype = 'traversal'\nmatch = { actor = 'ann', move = 'vault' }\n"),
            0)
      << err;
}

TEST_F(Lab, AFailedExpectationExitsOneAndNamesItsLine) {
  EXPECT_EQ(run_scenario("[[expect]]\ntype = 'actor'\nmin = { health = 100 }\ncount = 30\n"), 0) << err;
  EXPECT_EQ(run_scenario("[[expect]]\ntype = 'actor'\nmax = { health = 99 }\n"), 1);
  EXPECT_THAT(err, HasSubstr("s.toml:8: expected at least 1"));
}

TEST_F(Lab, AScenarioMistakeExitsTwo) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"weapon = 'rifel'", "s.toml:8: actor[0].weapon: unknown item 'rifel'; did you mean 'rifle'?"},
      {"body = 'hevy'", "did you mean 'heavy'?"},
      {"[[actor]]\nname = 'ann'\nat = [1, 0, 0]", "already called 'ann'"},
      {"[[input]]\nactor = 'an'\nticks = [0, 1]", "did you mean 'ann'?"},
      {"[[input]]\nactor = 'ann'\nticks = [5, 1]", "input[0].ticks"},
      {"[[expect]]\ntype = 'actor'\ncount = 0\nmin = { pos = [5, 0] }", "expected a list of 3 numbers"},
      {"[[expect]]\ntype = 'actor'\ncount = 0\nmatch = { health = 'x' }", "expected a number"},
      {"[[expect]]\ntype = 'hits'\ncount = 0", "did you mean 'hit'?"},
      {"[[expect]]\ntype = 'hit'\ncount = 0\nmatch = { targt = 'ann' }", "did you mean 'target'?"},
      {"[[expect]]\ntype = 'hit'\ncount = 0\nmatch = { target = 'anne' }", "did you mean 'ann'?"},
      {"[[expect]]\ntype = 'hit'\ncount = 0\nmatch = { part = 'hed' }", "did you mean 'head'?"}};
  for (const auto& [text, message] : cases) {
    EXPECT_EQ(run_scenario(text), 2) << text;
    EXPECT_THAT(err, HasSubstr(message));
  }
}

TEST_F(Lab, BadFlagsExitTwoAndPrintNoResult) {
  for (const char* arguments :
       {"", "dance", "sim --mode royal", "sim --players 0", "sim --ticks -1", "sim --set zone",
        "run missing.toml", "check missing", "sim --ticks 1 --events no/such/folder",
        "sim --matches 2 --feed", "sound pistl", "sound --song tango", "sound pistol --song menu",
        "sound pistol --at 1 2", "sound pistol --seconds nan", "sound --wav all.wav",
        "sound pistol --wav no/such/folder"}) {
    EXPECT_EQ(run(arguments), 2) << arguments;
    EXPECT_EQ(out, "") << arguments;
    EXPECT_NE(err, "") << arguments;
  }
}

TEST_F(Lab, SimPlaysAShortMatchToItsEnd) {
  ASSERT_EQ(run("sim --mode duos --players 12 --seed 3 --json --events events --set "
                "'zone.phases=[{delay_seconds=50, wait_seconds=0, shrink_seconds=20, diameter=0, "
                "damage_per_second=30}]'"),
            0)
      << err;
  const json summary = json::parse(out);
  EXPECT_EQ(summary["finished"], true);
  EXPECT_GT(summary["player_ticks"], 0);
  EXPECT_LT(summary["player_ticks"], summary["ticks"].get<int>() * 12);
  const auto events = lines_of(read("events"));
  std::set<std::string> types;
  for (const json& event : events) types.insert(event["type"].get<std::string>());
  EXPECT_THAT(types, testing::IsSupersetOf({"flight", "zone", "loot", "pickup", "death"}));
  EXPECT_EQ(events.back()["type"], "match_end");
  EXPECT_EQ(events.back()["winners"], summary["winners"]);
  EXPECT_EQ(summary["winners"].size(), 2U);

  const json& pacing = summary["pacing"];
  const auto sum_of = [](const json& rows, const char* key) {
    double sum = 0;
    for (const json& row : rows) sum += (key != nullptr ? row[key] : row).get<double>();
    return sum;
  };
  const auto count_of_type = [&](const char* type) {
    return std::ranges::count_if(events, [&](const json& event) { return event["type"] == type; });
  };
  EXPECT_EQ(sum_of(pacing["deaths_by_minute"], nullptr), count_of_type("death"));
  EXPECT_EQ(sum_of(pacing["weapons"], "shots"), count_of_type("shot") + count_of_type("throw"));
  EXPECT_EQ(sum_of(pacing["picks"]["body"], "taken"), 12);
  EXPECT_EQ(sum_of(pacing["picks"]["body"], "wins"), 2);
}

TEST_F(Lab, SimSumsUpSeveralMatches) {
  ASSERT_EQ(run("sim --mode race --seed 4 --matches 2 --set tracks.meadow.metres=300 --json"), 0) << err;
  const json summary = json::parse(out);
  EXPECT_EQ(summary["matches"].at(1)["seed"], "5");
  int taken = 0;
  int wins = 0;
  for (const json& record : summary["pacing"]["picks"]["character"]) {
    taken += record["taken"].get<int>();
    wins += record["wins"].get<int>();
  }
  EXPECT_EQ(taken, 8);
  EXPECT_EQ(wins, 2);
}

TEST_F(Lab, SoundRendersAShotFromItsSide) {
  ASSERT_EQ(run("sound smg --at -12 0 0 --wav shot.wav --json"), 0) << err;
  const json track = json::parse(out)["tracks"].at(0);
  EXPECT_GT(track["left_db"].get<double>(), track["right_db"].get<double>() + 10);
  EXPECT_EQ(track["clipped"], 0);
  const std::string wav = read("shot.wav");
  EXPECT_TRUE(wav.starts_with("RIFF"));
  EXPECT_NEAR(static_cast<double>(wav.size() - 44) / (4 * 44100), track["seconds"].get<double>(), 0.01);
}

TEST_F(Lab, SoundHearsAMatchAndFailsWhatClips) {
  const std::string race = "sound --mode race --seed 1 --from-tick 900 --seconds 1 --master 1 ";
  ASSERT_EQ(run(race + "--music 0 --no-limiter --json"), 0) << err;
  EXPECT_GT(json::parse(out)["tracks"].at(0)["level_db"], -50);

  const std::string din = "gain = 1\nlayers = [{ wave = 'noise', drive = 20, hold_seconds = 1 }]\n";
  folder.write("mod/sounds/race.toml", "[race_roll]\n" + din + "[race_wind]\n" + din);
  folder.write("mod/music/race.toml", "[parts.bass]\ngain = 1\n");
  EXPECT_EQ(run(race + "--music 1 --data mod --no-limiter"), 1) << out;
  EXPECT_THAT(err, HasSubstr("clip"));
}

TEST_F(Lab, LevelAndLootDescribeTheIsland) {
  ASSERT_EQ(run("level --mode royale --json --svg map.svg"), 0) << err;
  EXPECT_GE(json::parse(out)["loot_spots"], 2000);
  EXPECT_THAT(read("map.svg"), HasSubstr("</svg>"));
  ASSERT_EQ(run("loot --mode royale --seed 1 --matches 20 --json"), 0) << err;
  const json rates = json::parse(out)["rates"];
  ASSERT_EQ(rates.size(), 20U);
  for (const json& rate : rates)
    EXPECT_NEAR(rate["sampled"].get<double>(), rate["expected"].get<double>(), 0.01);
}

TEST_F(Lab, CheckPassesTheGamesDataAndFailsABrokenMod) {
  EXPECT_EQ(run("check"), 0) << err;
  folder.write("mod/tables/items.toml", "[rifle.weapon]\ndamag = 5\n");
  folder.write("mod/rule/mine.toml", "base = 'royale'\n");
  folder.write("mod/words/ui.toml", "on = '{lit}'\nof = 'Aus'\n");
  EXPECT_EQ(run("check mod"), 1);
  EXPECT_THAT(err, AllOf(HasSubstr("ui.toml:1: ui.on: has no {lit}"), HasSubstr("unknown key 'ui.of'")));
  EXPECT_THAT(
      err, AllOf(HasSubstr("items.toml:2: items.rifle.weapon: unknown key 'damag'; did you mean 'damage'?"),
                 HasSubstr("did you mean 'rules'?")));
}

TEST_F(Lab, AFactoryIsTheSeedsOwnAndALostRunHasNoWinner) {
  const auto level_of = [&](int seed) {
    EXPECT_EQ(run(fmt::format("level --mode factory --set 'halls.rooms=[5, 5]' --json --seed {}", seed)), 0)
        << err;
    return json::parse(out);
  };
  const json level = level_of(7);
  EXPECT_EQ(level["seed"], "7");
  EXPECT_EQ(level["rooms"].size(), 5U);
  EXPECT_NE(level_of(8)["rooms"], level["rooms"]);

  ASSERT_EQ(run("sim --mode factory --set 'halls.rooms=[5, 5]' --seed 7 --players 1 --feed --ticks 20000 "
                "--set combat.health=1 --set 'spawning.health_share=[50, 50, 50, 50]'"),
            0)
      << err;
  EXPECT_THAT(out, HasSubstr("Lost:"));
  const auto was_opened = [&](const json& room) {
    return out.find("Opened " + room["name"].get<std::string>()) != std::string::npos;
  };
  EXPECT_TRUE(std::ranges::any_of(level["rooms"], was_opened)) << out;

  EXPECT_EQ(run("sim --mode factory --players 5"), 2);
  EXPECT_THAT(err, HasSubstr("at most 4"));
}

TEST_F(Lab, ARaceIsSimulatedAndItsKitDescribed) {
  ASSERT_EQ(run("sim --mode race --seed 1 --set tracks.meadow.metres=300 --json --events events"), 0) << err;
  const json summary = json::parse(out);
  EXPECT_EQ(summary["player_ticks"], 4 * summary["ticks"].get<int>());
  std::multiset<std::string> types;
  for (const json& event : lines_of(read("events"))) {
    types.insert(event["type"].get<std::string>());
    if (event["type"] != "finish" || event["place"] != 1) continue;
    EXPECT_EQ(event["actor"], summary["winners"].at(0));
  }
  EXPECT_EQ(types.count("finish"), 4U);
  EXPECT_THAT(types, testing::IsSupersetOf({"segment", "character", "card"}));

  ASSERT_EQ(run("level --mode race --json --svg kit.svg"), 0) << err;
  EXPECT_GE(json::parse(out)["kit_shapes"], 20);
  EXPECT_GT(std::ranges::count(read("kit.svg"), '\n'), 200);
  ASSERT_EQ(run("loot --mode race"), 0) << err;
  EXPECT_THAT(out, HasSubstr("no loot spots"));
}

}  // namespace
}  // namespace shackle
