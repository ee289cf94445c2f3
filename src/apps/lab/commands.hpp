#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle::lab {

/// What `sound` is to render. With no sound, song or mode, that is each sound and song in turn.
struct SoundOptions {
  std::optional<std::string> name;
  std::optional<std::string> song;
  std::optional<std::string> wav_file;
  std::vector<float> at;  ///< Empty, or a point.
  float danger = 0;
  std::optional<float> seconds;
  Tick from_tick = 0;
  std::optional<float> master;
  std::optional<float> effects;
  std::optional<float> music;
  bool no_limiter = false;
};

/// What the subcommands' flags say. Each uses a few.
struct Options {
  MatchFlags match;
  std::optional<Tick> ticks;
  std::optional<std::string> events_file;
  std::optional<std::string> svg_file;
  std::string scenario_file;
  int matches = 200;
  std::optional<int> sim_matches;
  std::optional<std::string> report_file;
  std::string command_line;  ///< For a report to quote.
  SoundOptions sound;
  std::string connect;
  std::string room;
  std::string name = "Swarm";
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
Failures sound_command(const Options& options);
Failures swarm_command(const Options& options);

}  // namespace shackle::lab
