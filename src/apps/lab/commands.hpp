#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle::lab {

/// What the subcommands' flags say. Each uses a few.
struct Options {
  MatchFlags match;
  std::optional<Tick> ticks;
  std::optional<std::string> events_file;
  std::optional<std::string> svg_file;
  std::string scenario_file;
  int matches = 200;
  std::string connect;
  std::optional<std::string> link;
  int clients = 10;
  int seconds = 60;
  bool tcp = false;
  bool json = false;
  bool feed = false;
};

/// A message for each check that failed. An error, instead, is input that could not be used at all.
using Failures = Result<std::vector<std::string>>;

Failures sim_command(const Options& options);
Failures run_command(const Options& options);
Failures level_command(const Options& options);
Failures loot_command(const Options& options);
Failures check_command(const Options& options);
Failures swarm_command(const Options& options);

}  // namespace shackle::lab
