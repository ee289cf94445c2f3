#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "apps/games/games.hpp"
#include "apps/games/match_flags.hpp"
#include "apps/games/room_events.hpp"
#include "apps/games/room_games.hpp"
#include "apps/games/terminal_progress.hpp"
#include "apps/server/announcement.hpp"
#include "apps/server/timing_log.hpp"
#include "shackle/http/listen.hpp"
#include "shackle/server/game.hpp"
#include "shackle/server/server.hpp"
#include "shackle/server/worker_pool.hpp"

namespace shackle {
namespace {

constexpr const char* examples = R"(Examples:
  shackle-server                                  A 100-seat royale, and rooms that players create
  shackle-server --mode squads --players 20       Five teams of four; people play together
  shackle-server --mode factory --no-bots         Co-op for up to four, in a new factory each run
  shackle-server --mode race_cup                  Three ball races for four, with bots in free seats
  shackle-server --bind 127.0.0.1 --port 0        This machine only, on any free port
  shackle-server --set match.lobby_seconds=60     A longer wait for friends
  shackle-server --max-rooms 1 --no-bots          One room, for people alone
  shackle-server --players 1000                   An event, on an island of 1 km
  shackle-server --record replays                 Keep every match, for shackle --replay
  shackle-server --data my-mod                    Players are sent the mod's tables and level
  shackle-server --tls-cert c.pem --tls-key k.pem HTTPS, so that browsers' traffic is encrypted too
  shackle-server --trust-proxy 127.0.0.1          Behind a reverse proxy on this machine

Players open the printed link in a browser, or join with: shackle --connect HOST:PORT)";

/// The longest that the loop sleeps between looks at the socket, whose buffer has to hold what comes
/// meanwhile.
constexpr double poll_seconds = 0.006;
/// Past this many, more threads find too little to share.
constexpr unsigned most_default_threads = 8;
/// Links for spectators, other rooms and those who are on their way in, beside one for each seat.
constexpr std::size_t spare_links = 156;

struct Flags {
  MatchFlags match;
  RoomSettings room;
  Hosting hosting{
      .threads = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, most_default_threads))};
  Address address{"0.0.0.0", default_port};
  std::filesystem::path identity = default_identity_file();
  std::optional<std::filesystem::path> events;
  std::optional<std::filesystem::path> timings;
  http::WebSettings web;  ///< But for its files.
  std::optional<std::filesystem::path> web_folder;
  bool serves_client = true;
};

void add_web_flags(CLI::App& app, Flags& flags) {
  constexpr const char* group = "Browsers";
  CLI::Option* const folder =
      app.add_option("--web", flags.web_folder, "The browser's client, in place of share/shackle-web")
          ->type_name("DIR")
          ->group(group);
  app.add_flag("!--no-web", flags.serves_client, "Serves no browser client")->excludes(folder)->group(group);
  const auto add_tls_file = [&](const char* name, std::filesystem::path http::TlsFiles::* file,
                                const char* help) {
    const auto read = [&tls = flags.web.tls, file](const std::string& path) {
      (tls ? *tls : tls.emplace()).*file = path;
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("FILE")->group(group);
  };
  CLI::Option* const certificate = add_tls_file("--tls-cert", &http::TlsFiles::certificate,
                                                "Turns on HTTPS: a PEM certificate, and any chain");
  certificate->needs(
      add_tls_file("--tls-key", &http::TlsFiles::key, "Its PEM key, with no passphrase")->needs(certificate));
  app.add_option("--path-prefix", flags.web.path_prefix,
                 "Also serves under this path, for a proxy that keeps it")
      ->type_name("PATH")
      ->group(group);
  app.add_option("--trust-proxy", flags.web.trusted_proxies,
                 "Believes this IP address's X-Forwarded-For; may be repeated")
      ->type_name("ADDR")
      ->group(group);
}

void add_room_flags(CLI::App& app, Flags& flags) {
  constexpr const char* group = "Rooms";
  app.add_option("--max-rooms", flags.hosting.max_rooms,
                 "The default room included; with 1, players create none")
      ->type_name("N")
      ->check(CLI::Range(1, static_cast<int>(max_listed_rooms)).description(""))
      ->capture_default_str()
      ->group(group);
  app.add_option("--room-name", flags.room.name, "The default room's name")->type_name("TEXT")->group(group);
  app.add_option("--password", flags.room.password, "Locks the default room")
      ->type_name("TEXT")
      ->envname("SHACKLE_PASSWORD")
      ->group(group);
  app.add_flag("!--no-bots", flags.room.bots, "Leaves the default room's free seats empty")->group(group);
  app.add_flag("--wait-for-ready", flags.room.waits_for_ready,
               "The default room starts when its people are ready")
      ->group(group);
}

void add_flags(CLI::App& app, Flags& flags) {
  app.footer(examples);
  app.add_option("--bind", flags.address.host,
                 "The address to listen on; 0.0.0.0 is all of them, IPv6 included")
      ->type_name("ADDR")
      ->capture_default_str();
  app.add_option("--port", flags.address.port, "The TCP and UDP port; 0 takes any free one")
      ->type_name("N")
      ->check(CLI::Range(0, 65535).description(""))
      ->capture_default_str();
  app.add_option("--identity", flags.identity,
                 "The secret key by which players know this server; made if it is missing")
      ->type_name("FILE")
      ->capture_default_str();
  app.add_option("--record", flags.room.replay_folder, "Saves a replay of every match in this folder")
      ->type_name("DIR");
  app.add_option("--events", flags.events, "Writes every room's match events as JSON Lines")
      ->type_name("FILE");
  app.add_option("--timings", flags.timings, "Writes each second's tick times, CPU and memory as JSON Lines")
      ->type_name("FILE");
  app.add_option("--threads", flags.hosting.threads,
                 "For rooms and snapshots; by default one a core, up to 8")
      ->type_name("N")
      ->check(CLI::Range(1, most_threads).description(""));
  add_match_flags(app, flags.match);
  add_room_flags(app, flags);
  add_web_flags(app, flags);
}

/// Holds SIGINT and SIGTERM back until they are asked for, so that the server stops between ticks.
class StopSignals {
 public:
  StopSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  /// Sleeps, and says whether one came.
  bool wait(double seconds) const {
    const timespec timeout{.tv_sec = 0, .tv_nsec = static_cast<long>(std::ceil(seconds * 1e9))};
    return sigtimedwait(&signals_, nullptr, &timeout) > 0;
  }

 private:
  sigset_t signals_{};
};

/// The usual limits, or higher ones for a default room with more seats than those allow for.
http::TcpSettings limits_for(int seats) {
  http::TcpSettings limits;
  const std::size_t links = static_cast<std::size_t>(seats) + spare_links;
  if (links <= limits.max_links) return limits;
  limits.max_connections += links - std::exchange(limits.max_links, links);
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  return limits;
}

Result<http::Listening> listen_as_flags_say(const Flags& flags, const RuleSet& rules,
                                            const Identity& identity) {
  const Result<MatchSettings> match = rules.table<MatchSettings>("match");
  if (!match) return match.error();
  http::WebSettings web = flags.web;
  Result<http::WebFiles> files =
      flags.serves_client ? http::load_web_files(flags.web_folder) : http::WebFiles{};
  if (!files) return files.error();
  web.files = *std::move(files);
  return http::listen_for_players(flags.address, identity, web, limits_for(match->players));
}

int refuse(const Error& error) {
  fmt::print(stderr, "shackle-server: {}\n", error.message);
  return exit_bad_input;
}

void run_until_stopped(Server& server, const StopSignals& stop, std::optional<TimingLog>& timings) {
  using Seconds = std::chrono::duration<double>;
  auto before = TimingLog::Clock::now();
  while (true) {
    const double to_next_tick =
        server.seconds_to_next_tick() - Seconds{TimingLog::Clock::now() - before}.count();
    if (stop.wait(std::clamp(to_next_tick, 0.0, poll_seconds))) return;
    const auto now = TimingLog::Clock::now();
    const int ticks = server.advance(Seconds{now - std::exchange(before, now)}.count());
    if (timings) timings->note(server, ticks, now);
  }
}

int serve(const Flags& flags) {
  const StopSignals stop;
  spdlog::logger log{"server", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()};
  log.set_pattern("%Y-%m-%d %H:%M:%S %v");
  const Log log_line = [&log](std::string_view line) { log.info(line); };

  if (flags.room.password.size() > longest_password_bytes)
    return refuse({fmt::format("--password: expected at most {} bytes", longest_password_bytes)});
  if (std::error_code failure; flags.room.replay_folder) {
    std::filesystem::create_directories(*flags.room.replay_folder, failure);
    if (failure)
      return refuse({fmt::format("--record: cannot make {}: {}", flags.room.replay_folder->string(),
                                 failure.message())});
  }
  const Result<RuleSet> rules = load_rules(flags.match);
  if (!rules) return refuse(rules.error());
  const Result<Identity> identity = Identity::load_or_create(flags.identity);
  if (!identity) return refuse(identity.error());
  // Before the bake, so that a busy port is reported at once.
  Result<http::Listening> listening = listen_as_flags_say(flags, *rules, *identity);
  if (!listening) return refuse(listening.error());
  Hosting hosting = flags.hosting;
  if (flags.events) {
    Result<WatchMatch> watch = log_room_events(*flags.events, log_line);
    if (!watch) return refuse({"--events: " + watch.error().message});
    hosting.watch = *std::move(watch);
  }
  std::optional<TimingLog> timings;
  if (flags.timings) {
    Result<TimingLog> opened = TimingLog::open(*flags.timings);
    if (!opened) return refuse({"--timings: " + opened.error().message});
    timings = *std::move(opened);
  }
  RoomSettings room = flags.room;
  room.seed = choose_seed(flags.match);
  const auto game = load_game(*rules, terminal_progress(), room.seed);
  if (!game) return refuse(game.error());

  if (hosting.max_rooms > 1) hosting.loader = make_room_loader(flags.match, *game);
  Server server{*game, room, std::move(listening->listener), log_line, std::move(hosting)};
  fmt::print("{}", announcement(*listening, *identity));
  std::fflush(stdout);

  run_until_stopped(server, stop, timings);
  server.dismiss_everyone("the server has shut down");
  log.info("stopped");
  return 0;
}

}  // namespace
}  // namespace shackle

// NOLINTNEXTLINE(bugprone-exception-escape): only a broken flag definition or exhausted memory throws.
int main(int argc, char** argv) {
  CLI::App app{"Hosts rooms that play Shackle, match after match. Bots fill the free seats.",
               "shackle-server"};
  shackle::Flags flags;
  shackle::add_flags(app, flags);
  if (const auto status = shackle::parse_command_line(app, argc, argv)) return *status;
  return shackle::serve(flags);
}
