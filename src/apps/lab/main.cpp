#include <cerrno>
#include <cstdio>
#include <system_error>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "apps/lab/commands.hpp"
#include "shackle/net/link_conditions.hpp"

namespace shackle::lab {
namespace {

constexpr int exit_check_failed = 1;
constexpr int most_matches = 10'000;

constexpr const char* examples = R"(Examples:
  shackle-lab sim --mode royale --seed 7 --feed
  shackle-lab sim --mode squads --ticks 3600 --events events.jsonl --json
  shackle-lab sim --mode factory --seed 7 --players 1 --feed
  shackle-lab sim --mode race --seed 7 --feed
  shackle-lab sim --mode chained --seeds 1-20 --report balance.html
  shackle-lab run scenarios/thin_wall.toml
  shackle-lab check my-mod
  shackle-lab level --mode royale --svg island.svg
  shackle-lab level --mode factory --seed 7 --json
  shackle-lab level --map arena.map --svg arena.svg
  shackle-lab loot --mode royale --set loot.spot_chance=0.8
  shackle-lab sound sniper --at -40 0 -90 --wav far.wav
  shackle-lab sound --song factory --danger 0.9 --wav boss.wav
  shackle-lab sound --mode chained --seed 7 --from-tick 3600 --seconds 30 --wav match.wav
  shackle-lab swarm --connect 127.0.0.1:27960 --clients 50 --seconds 60

Exit status: 0 success, 1 a check failed, 2 bad flags or input.)";

using Subcommand = Failures (*)(const Options&);

/// "1-20" or "1..20".
void take_seeds(const std::string& range, Options& options) {
  const std::size_t dash = range.find_first_of("-.");
  const std::size_t after = range.find_first_not_of("-.", dash);
  if (dash == 0 || after == std::string::npos)
    throw CLI::ValidationError{"--seeds", fmt::format("expected a range such as 1-20, not '{}'", range)};
  const std::uint64_t first = parse_seed(range.substr(0, dash), "--seeds");
  const std::uint64_t last = parse_seed(range.substr(after), "--seeds");
  if (last < first || last - first >= most_matches)
    throw CLI::ValidationError{"--seeds",
                               fmt::format("expected from 1 to {} seeds, the lowest first", most_matches)};
  options.match.seed = first;
  options.sim_matches = static_cast<int>(last - first) + 1;
}

void add_sound_flags(CLI::App& command, SoundOptions& options) {
  constexpr float longest_seconds = 300;
  CLI::Option* mode =
      command.get_option("--mode")->description("A match of this rule set, as one seat hears it");
  CLI::Option* name = command.add_option("NAME", options.name, "A sound of data/sounds")->excludes(mode);
  CLI::Option* song = command.add_option("--song", options.song, "A song of data/music")
                          ->type_name("NAME")
                          ->excludes(mode, name);
  command.add_option("--wav", options.wav_file, "Writes what was heard")->type_name("FILE");
  command.add_option("--at", options.at, "Where the sound is, in metres right, up and behind")
      ->expected(3)
      ->check(CLI::Range(-5000.0F, 5000.0F))
      ->needs(name);
  command.add_option("--danger", options.danger, "For the song")->check(CLI::Range(0.0F, 1.0F))->needs(song);
  command.add_option("--from-tick", options.from_tick, "Where in the match to start")
      ->check(CLI::Range(0, 216'000))
      ->needs(mode);
  command.add_option("--seconds", options.seconds, "How long to listen")
      ->check(CLI::Range(0.1F, longest_seconds));
  for (const auto& [flag, volume] :
       {std::pair{"--master", &options.master}, {"--effects", &options.effects}, {"--music", &options.music}})
    command.add_option(flag, *volume, "That volume, in place of its default")->check(CLI::Range(0.0F, 1.0F));
  command.add_flag("--no-limiter", options.no_limiter, "Shows how near the mix itself comes to clipping");
}

void declare_subcommands(CLI::App& app, Options& options, Subcommand& chosen) {
  const auto declare = [&](const char* name, const char* help, Subcommand run) {
    CLI::App* command = app.add_subcommand(name, help)->callback([&chosen, run] { chosen = run; });
    add_match_flags(*command, options.match);
    return command;
  };
  const auto add_json = [&](CLI::App* command) {
    return command->add_flag("--json", options.json, "Prints one JSON object");
  };
  const auto without = [](CLI::App* command, std::initializer_list<const char*> flags) {
    for (const char* flag : flags) command->remove_option(command->get_option(flag));
  };

  CLI::App* sim = declare("sim", "Plays an all-bot match at full speed", sim_command);
  sim->add_option("--ticks", options.ticks, "Stops after this many ticks, of 60 a second")
      ->check(CLI::Range(0, 1'000'000'000));
  sim->add_option("--events", options.events_file, "Writes every event as JSON Lines")->type_name("FILE");
  sim->add_flag("--feed", options.feed, "Prints the kill feed, and a game's own news")
      ->excludes(add_json(sim));
  sim->add_option("--matches", options.sim_matches,
                  "Plays this many seeds in a row, and sums up their pacing")
      ->check(CLI::Range(1, most_matches))
      ->excludes("--events", "--feed");
  sim->add_option_function<std::string>(
         "--seeds", [&options](const std::string& range) { take_seeds(range, options); },
         "The same, from one seed to another")
      ->type_name("FIRST-LAST")
      ->excludes("--seed", "--matches", "--events", "--feed");
  sim->add_option("--report", options.report_file, "Writes a balance report, as one page of HTML")
      ->type_name("FILE")
      ->excludes("--events", "--feed");

  CLI::App* run = declare("run", "Runs a scenario and prints its trace", run_command);
  run->add_option("FILE", options.scenario_file, "A scenario")->required();
  without(run, {"--mode", "--players", "--map"});

  CLI::App* check = declare("check", "Validates the game's data, or a mod folder", check_command);
  check->add_option_function<std::string>(
      "DIR", [&](const std::string& folder) { options.match.data = folder; }, "A mod folder");
  without(check, {"--mode", "--players", "--seed", "--map"});

  CLI::App* level = declare("level", "Bakes a level, and describes or draws it", level_command);
  level->add_option("--svg", options.svg_file, "Draws the map")->type_name("FILE");
  add_json(level);

  CLI::App* loot = declare("loot", "Prints expected against sampled drop rates", loot_command);
  loot->add_option("--matches", options.matches, "How many to sample")
      ->check(CLI::Range(1, 100'000))
      ->capture_default_str();
  add_json(loot);

  CLI::App* sound =
      declare("sound", "Renders and measures a sound, a song, a stretch of a match, or all", sound_command);
  add_sound_flags(*sound, options.sound);
  add_json(sound);

  CLI::App* swarm =
      declare("swarm", "Loads your server with real clients that move and shoot", swarm_command);
  without(swarm, {"--set", "--data", "--map"});
  CLI::Option* const mode = swarm->get_option("--mode")->description("Creates a room of this rule set");
  swarm->get_option("--players")->description("That room's seats")->needs(mode);
  swarm->add_option("--room", options.room, "Joins the room of this code")->type_name("CODE")->excludes(mode);
  swarm->add_option("--connect", options.connect, "A shackle-server's address or link")
      ->type_name("HOST:PORT")
      ->required();
  swarm->add_option("--name", options.name, "Each client adds its number")->capture_default_str();
  swarm->add_flag("--tcp", options.tcp, "Connects by TCP without trying UDP");
  swarm->add_option("--clients", options.clients, "How many")
      ->check(CLI::Range(1, 1000))
      ->capture_default_str();
  swarm->add_option("--seconds", options.seconds, "How long they stay once all are in")
      ->check(CLI::Range(1, 604'800))
      ->capture_default_str();
  swarm->add_option("--link", options.link, link_flag_help)->type_name("LIST");
  add_json(swarm);
}

int run_lab(int argc, char** argv) {
  CLI::App app{"Shackle's tools for designers and testers.", "shackle-lab"};
  app.footer(examples)->require_subcommand(0, 1);
  Options options;
  options.command_line = fmt::format("shackle-lab {}", fmt::join(argv + std::min(argc, 1), argv + argc, " "));
  Subcommand chosen = nullptr;
  declare_subcommands(app, options, chosen);
  if (const auto status = parse_command_line(app, argc, argv)) return *status;
  if (chosen == nullptr) {
    fmt::print(stderr, "{}", app.help());
    return exit_bad_input;
  }

  const Failures failures = chosen(options);
  if (std::fflush(stdout) != 0)
    throw std::system_error{errno, std::generic_category(), "cannot write the result"};
  if (!failures) {
    fmt::print(stderr, "{}\n", failures.error().message);
    return exit_bad_input;
  }
  for (const std::string& failure : *failures) fmt::print(stderr, "{}\n", failure);
  return failures->empty() ? 0 : exit_check_failed;
}

}  // namespace
}  // namespace shackle::lab

int main(int argc, char** argv) {
  try {
    return shackle::lab::run_lab(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "shackle-lab: %s\n", error.what());
    return shackle::exit_bad_input;
  }
}
