#include "apps/games/match_flags.hpp"

#include <charconv>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace shackle {
namespace {

/// CLI11 would wrap a negative number round, and cap one that is too large.
std::uint64_t parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, seed);
  if (failure != std::errc{} || stop != end) {
    throw CLI::ValidationError{"--seed",
                               fmt::format("expected a whole number from 0 to 2^64 - 1, not '{}'", text)};
  }
  return seed;
}

}  // namespace

void add_match_flags(CLI::App& app, MatchFlags& flags) {
  const auto add = [&app](const char* name, const char* type, const char* help, auto take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(type)->group("Match");
  };
  add("--mode", "NAME", "A rule set under data/rules, such as royale",
      [&flags](const std::string& name) { flags.mode = name; });
  app.add_option("--players", flags.players, "Seats in the match; bots fill the free ones")
      ->type_name("N")
      ->group("Match");
  add("--seed", "N", "Fixes the flight, zone and loot, or the factory's layout",
      [&flags](const std::string& text) { flags.seed = parse_seed(text); });
  add("--data", "DIR", "A mod folder, laid over the game's data",
      [&flags](const std::string& folder) { flags.data = folder; });
  app.add_option("--set", flags.settings, "Changes one value of a table; may be repeated")
      ->type_name("TABLE.KEY=VALUE")
      ->allow_extra_args(false)
      ->group("Match");
}

std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), program_version()));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_bad_input;
  }
  return std::nullopt;
}

Result<RuleSet> load_rules(const MatchFlags& flags) {
  const Result<DataFolders> data = DataFolders::locate(flags.data);
  if (!data) return data.error();
  std::vector<std::string> settings = flags.settings;
  if (flags.players) settings.push_back(fmt::format("match.players={}", *flags.players));
  return RuleSet::load(*data, flags.mode.value_or(std::string{default_mode}), settings);
}

std::uint64_t choose_seed(const MatchFlags& flags) {
  if (flags.seed) return *flags.seed;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

std::string_view program_version() { return SHACKLE_VERSION; }

}  // namespace shackle
