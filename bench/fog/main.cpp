// How much the fog of war hides on the island, and whether it ever hides too much.

#include <charconv>

#include <fmt/format.h>

#include "shackle/modes/royale/server/game.hpp"
#include "support/fog_survey.hpp"

namespace shackle::bench {
namespace {

constexpr std::string_view usage = R"(Usage: bench-fog [PAIRS]

Judges the fog of war against dense rays, on seeded pairs at rest anywhere on the island (100000 by default), and on a
quarter as many each that are near and indoors.
Exits 1 if any enemy who shows through an opening of 0.3 m is withheld, or under 90% of the first kind's hidden ones
are at a ping of 50 ms.
)";

constexpr double least_withheld_share = 0.9;
constexpr std::size_t judged_ping = 1;

void print_row(std::string_view name, const test::FogTally& tally) {
  fmt::print("| {} | {} | {} | {} | {} |", name, tally.visible, tally.missed.size(), tally.missed_in_chinks,
             tally.hidden);
  for (std::size_t ping = 0; ping < tally.withheld.size(); ++ping)
    fmt::print(" {:.1f}% |", 100 * tally.withheld_share(ping));
  fmt::print("\n");
  for (const auto& [eye, feet] : tally.missed) {
    fmt::print("  missed from [{}, {}, {}]: [{}, {}, {}]\n", eye.x, eye.y, eye.z, feet.x, feet.y, feet.z);
  }
  std::fflush(stdout);
}

bool survey(const Game& game, int pairs) {
  Tables tables = game.tables;
  tables.match.players = 2;
  Setting setting = game.setting();
  setting.tables = &tables;
  test::FogSurvey survey{setting};
  fmt::print("| Pairs | Visible | Missed | Missed in chinks | Hidden |");
  for (const int ping : test::surveyed_pings_ms) fmt::print(" Withheld at {} ms |", ping);
  fmt::print("\n");
  bool met = true;
  for (const test::Encounter encounter :
       {test::Encounter::anywhere, test::Encounter::near, test::Encounter::indoors}) {
    const bool anywhere = encounter == test::Encounter::anywhere;
    test::FogTally tally;
    for (int pair = 0; pair < (anywhere ? pairs : pairs / 4); ++pair) survey.judge(encounter, tally);
    print_row(name_of(encounter), tally);
    met = met && tally.missed.empty() &&
          (!anywhere || tally.withheld_share(judged_ping) >= least_withheld_share);
  }
  return met;
}

Result<bool> run(int pairs) {
  const auto data = DataFolders::locate();
  if (!data) return data.error();
  const auto rules = RuleSet::load(*data, "royale", {});
  if (!rules) return rules.error();
  const auto game = royale::load_game(*rules);
  if (!game) return game.error();
  return survey(**game, pairs);
}

}  // namespace
}  // namespace shackle::bench

int main(int argc, char** argv) {
  const std::string_view argument = argc > 1 ? argv[1] : "100000";
  int pairs = 0;
  std::from_chars(argument.data(), argument.data() + argument.size(), pairs);
  if (argc > 2 || pairs <= 0) {
    fmt::print("{}", shackle::bench::usage);
    return argument == "--help" ? 0 : 2;
  }
  const auto met = shackle::bench::run(pairs);
  if (!met) {
    fmt::print(stderr, "{}\n", met.error().message);
    return 2;
  }
  fmt::print("targets: {}\n", *met ? "met" : "MISSED");
  return *met ? 0 : 1;
}
