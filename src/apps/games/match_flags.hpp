#pragma once

// The flags that every program shares, compiled once.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "shackle/tables/rule_set.hpp"

namespace CLI {
class App;
}

namespace shackle {

/// The exit status for bad flags or input.
inline constexpr int exit_bad_input = 2;

inline constexpr std::string_view default_mode = "royale";

struct MatchFlags {
  std::optional<std::string> mode;
  std::optional<int> players;
  std::optional<std::uint64_t> seed;
  std::optional<std::filesystem::path> data;
  std::vector<std::string> settings;  ///< Each is "table.key=value".
  std::optional<std::filesystem::path> map{};
  /// The mode is a player's choice, and not the command line's: a game that cannot use the map goes without.
  bool map_is_optional = false;
};

/// For a flag's callback: it throws what `parse_command_line` reports.
std::uint64_t parse_seed(const std::string& text, const std::string& flag);

/// Adds --mode, --players, --seed, --map, --data and --set to a program or a subcommand. `flags` must outlive
/// it.
void add_match_flags(CLI::App& app, MatchFlags& flags);

/// Adds --version and reads the command line. Returns the exit status if the program should now end, after
/// printing help, its version or what was wrong.
std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv);

/// The rule set that the flags describe; `default_mode` if they name none.
Result<RuleSet> load_rules(const MatchFlags& flags);

/// The seed that was given, or an unpredictable one.
std::uint64_t choose_seed(const MatchFlags& flags);

std::string_view program_version();

}  // namespace shackle
