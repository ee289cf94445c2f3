#include "apps/games/match_flags.hpp"

#include <charconv>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "apps/games/games.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle {
namespace {

/// CLI11 would wrap a negative number round, and cap one that is too large.
template <class Number>
std::optional<Number> parse_whole(const std::string& text) {
  Number number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, number);
  return failure == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

int parse_players(const std::string& text) {
  const std::optional<int> players = parse_whole<int>(text);
  if (!players || *players < 1 || *players > most_players)
    throw CLI::ValidationError{
        "--players", fmt::format("expected a whole number from 1 to {}, not '{}'", most_players, text)};
  return *players;
}

}  // namespace

std::uint64_t parse_seed(const std::string& text, const std::string& flag) {
  const std::optional<std::uint64_t> seed = parse_whole<std::uint64_t>(text);
  if (!seed)
    throw CLI::ValidationError{flag,
                               fmt::format("expected a whole number from 0 to 2^64 - 1, not '{}'", text)};
  return *seed;
}

void add_match_flags(CLI::App& app, MatchFlags& flags) {
  const auto add = [&app](const char* name, const char* type, const char* help, auto take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(type)->group("Match");
  };
  add("--mode", "NAME", "A rule set under data/rules, such as royale",
      [&flags](const std::string& name) { flags.mode = name; });
  add("--players", "N", "Seats in the match; bots fill the free ones",
      [&flags](const std::string& text) { flags.players = parse_players(text); });
  add("--seed", "N", "Fixes the flight, zone and loot, or the factory's layout",
      [&flags](const std::string& text) { flags.seed = parse_seed(text, "--seed"); });
  add("--map", "FILE", "A Quake .map, for a royale or a course to be played on",
      [&flags](const std::string& file) { flags.map = file; });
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
  const std::string mode = flags.mode.value_or(std::string{default_mode});
  Result<RuleSet> rules = RuleSet::load(*data, mode, settings);
  if (!rules || !flags.map) return rules;
  if (const Status fits = check_takes_maps(*rules); !fits)
    return flags.map_is_optional ? rules : Error{"--map: " + fits.error().message};
  if (std::error_code error; !std::filesystem::exists(*flags.map, error))
    return Error{fmt::format("--map: {}: no such file", flags.map->string())};
  rules->set_text("map", "file", std::filesystem::absolute(*flags.map).lexically_normal().string(), "--map");
  return rules;
}

std::uint64_t choose_seed(const MatchFlags& flags) {
  if (flags.seed) return *flags.seed;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

std::string_view program_version() { return SHACKLE_VERSION; }

}  // namespace shackle
