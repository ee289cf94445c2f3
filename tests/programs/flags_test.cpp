// The game's command line, with no display.

#include <set>

#include <gmock/gmock.h>
#include <stb/stb_image.h>

#include "programs/game_window.hpp"

namespace shackle::test {
namespace {

using testing::HasSubstr;

class Flags : public testing::Test {
 protected:
  int run(std::vector<std::string> flags) {
    flags.insert(flags.begin(), program("shackle"));
    Process game{flags, private_environment(home), home.path() / "shackle"};
    const int status = game.wait();
    output = game.output();
    errors = game.errors();
    return status;
  }

  /// The pixels of a 240 by 180 screenshot.
  std::vector<std::uint32_t> screenshot(std::vector<std::string> flags) {
    const std::string path = home.path() / "shot.png";
    std::filesystem::remove(path);
    flags.insert(flags.end(), {"--screenshot", path, "--size", "240x180"});
    EXPECT_EQ(run(flags), 0) << errors;
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes{
        stbi_load(path.c_str(), &width, &height, nullptr, 4), stbi_image_free};
    EXPECT_EQ(width, 240);
    EXPECT_EQ(height, 180);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    if (bytes) std::memcpy(pixels.data(), bytes.get(), pixels.size() * 4);
    return pixels;
  }

  static std::size_t colours_in(const std::vector<std::uint32_t>& pixels) {
    return std::set(pixels.begin(), pixels.end()).size();
  }

  TempFolder home;
  std::string output;
  std::string errors;
};

TEST_F(Flags, HelpHasExamplesAndTheVersionIsPrinted) {
  EXPECT_EQ(run({"--help"}), 0);
  EXPECT_THAT(output, HasSubstr("Examples:"));
  EXPECT_EQ(run({"--version"}), 0);
  EXPECT_THAT(output, testing::MatchesRegex("shackle [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Flags, BadOnesExitWithTwoAndAreNamed) {
  const std::string shot = home.path() / "shot.png";
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--frobnicate"}, "--frobnicate"},
      {{"--mode", "royal"}, "royale"},
      {{"--size", "wide"}, "--size"},
      {{"--size", "0x0"}, "--size"},
      {{"--connect", "127.0.0.1:99999"}, "--connect"},
      {{"--connect", "127.0.0.1:1", "--mode", "royale"}, "excludes"},
      {{"--room", "ABCD"}, "--room requires"},
      {{"--port", "70000"}, "--port"},
      {{"--link", "loss=much"}, "--link"},
      {{"--at-tick", "5"}, "--at-tick requires"},
      {{"--mode", "royale", "--screenshot", shot, "--at-tick", "-1"}, "--at-tick"},
      {{"--mode", "royale", "--screenshot", shot, "--players", "0"},
       "--players: expected a whole number from 1"},
      {{"--mode", "royale", "--screenshot", shot, "--set", "match.playres=3"}, "did you mean 'players'"},
      {{"--screenshot", shot, "--show", "map"}, "--show"},
      {{"--events", home.path() / "missing/events.jsonl"}, "--events"},
  };
  for (const auto& [flags, named] : cases) {
    EXPECT_EQ(run(flags), 2) << named;
    EXPECT_THAT(errors, HasSubstr(named));
    EXPECT_EQ(output, "");
  }
  EXPECT_FALSE(std::filesystem::exists(shot));
}

TEST_F(Flags, WithNoDisplayTheGameSaysSo) {
  EXPECT_EQ(run({}), 1);
  EXPECT_THAT(errors, HasSubstr("display"));
}

TEST_F(Flags, AScreenshotAloneShowsTheMenuAndSavesNoSettings) {
  EXPECT_GT(colours_in(screenshot({})), 1000U);
  EXPECT_FALSE(std::filesystem::exists(home.path() / "shackle/settings.toml"));
}

TEST_F(Flags, AScreenshotOfAMatchIsOfItsTickAndCanBeTakenAgain) {
  const std::string events = home.path() / "events.jsonl";
  const std::vector<std::string> match{"--mode",      "royale",    "--players", "4",        "--seed", "1",
                                       "--autopilot", "--at-tick", "2400",      "--events", events};
  const std::vector<std::uint32_t> picture = screenshot(match);
  EXPECT_GT(colours_in(picture), 1000U);

  Json last;
  std::ifstream lines{events};
  for (std::string line; std::getline(lines, line);) {
    if (Json parsed = Json::parse(line); parsed["type"] == "actor") last = std::move(parsed);
  }
  EXPECT_NEAR(last["tick"].get<int>(), 2400, 15);
  EXPECT_NE(last["move"], "ride");

  EXPECT_TRUE(screenshot(match) == picture);
  std::vector<std::string> with_map = match;
  with_map.insert(with_map.end(), {"--show", "map"});
  EXPECT_FALSE(screenshot(with_map) == picture);
}

}  // namespace
}  // namespace shackle::test
