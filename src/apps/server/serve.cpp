#include "apps/server/serve.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <sys/resource.h>

#include "apps/games/games.hpp"
#include "apps/games/room_events.hpp"
#include "apps/games/room_games.hpp"
#include "apps/games/terminal_progress.hpp"
#include "apps/server/announcement.hpp"
#include "apps/server/fleet_member.hpp"
#include "apps/server/standard_log.hpp"
#include "apps/server/tick_loop.hpp"
#include "shackle/server/game.hpp"

namespace shackle {
namespace {

/// For spectators and other rooms, beside one for each of the default room's seats.
constexpr std::size_t spare_connections = 284;
/// For downloads and the API. A browser opens several while it loads the page.
constexpr std::size_t page_connections = 512;

/// The transports take more than the server lets in, so that it can tell those whom it refuses why.
http::TcpSettings port_limits_for(const Hosting& hosting) {
  const Admission& admission = hosting.admission;
  http::TcpSettings limits;
  limits.max_links = admission.connections + admission.handshakes;
  limits.max_links_per_address = admission.connections_per_address + admission.handshakes_per_address;
  limits.max_connections = limits.max_links + page_connections;
  limits.max_connections_per_address = limits.max_links_per_address + page_connections / 2;
  limits.tally = hosting.tally;
  return limits;
}

void allow_all_files() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

/// One run of the server. Its parts are in the order that they are needed, so each outlives those that use
/// it.
class Run {
 public:
  explicit Run(const ServerFlags& flags)
      : flags_(flags), hosting_(flags.hosting), match_(flags.match), room_(flags.room) {
    room_.seed = choose_seed(match_);
  }

  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() { signals_.release(); }

  Status go() {
    // The port is opened before the bake, so that a busy one is reported at once.
    for (const auto step : {&Run::open_records, &Run::open_port, &Run::join_fleet, &Run::load}) {
      if (Status taken = (this->*step)(); !taken) return taken;
    }
    fmt::print("{}", announcement_);
    static_cast<void>(std::fflush(stdout));
    if (fleet_) {
      const std::optional<Sidecar::Labels> labels = fleet_->await_allocation(signals_);
      if (!labels) return Done{};
      if (const Status taken = take_allocation(*labels); !taken)
        return Error{"the allocation's labels: " + taken.error().message};
    }
    play();
    return Done{};
  }

 private:
  Status open_records() {
    if (std::error_code failure;
        room_.replay_folder && !std::filesystem::create_directories(*room_.replay_folder, failure) && failure)
      return Error{
          fmt::format("--record: cannot make {}: {}", room_.replay_folder->string(), failure.message())};
    Result<std::unique_ptr<Office>> office = Office::open(flags_.office, hosting_.tally, log_);
    if (!office) return office.error();
    office_ = *std::move(office);
    office_->equip(hosting_);
    return Done{};
  }

  /// Only once the port is this server's: they replace what another may be writing.
  Status open_logs() {
    if (flags_.events) {
      Result<WatchMatch> watch =
          log_room_events(*flags_.events, [this](std::string_view line) { log_({line, {}, true}); });
      if (!watch) return Error{"--events: " + watch.error().message};
      hosting_.watch = *std::move(watch);
    }
    if (flags_.timings) {
      Result<TimingLog> opened = TimingLog::open(*flags_.timings);
      if (!opened) return Error{"--timings: " + opened.error().message};
      timings_ = *std::move(opened);
    }
    return Done{};
  }

  Status open_port() {
    const Result<RuleSet> rules = load_rules(match_);
    const Result<MatchSettings> match = rules ? rules->table<MatchSettings>("match") : rules.error();
    if (!match) return match.error();
    const auto seats = static_cast<std::size_t>(std::max(match->players, MatchSettings{}.players));
    hosting_.admission.connections = flags_.max_connections.value_or(seats + spare_connections);
    const Result<Identity> identity = Identity::load_or_create(
        flags_.identity.value_or(flags_.office.folder / default_identity_file().filename()));
    if (!identity) return identity.error();
    Result<http::WebFiles> files =
        flags_.serves_client ? http::load_web_files(flags_.web_folder) : http::WebFiles{};
    if (!files) return files.error();
    http::WebSettings web = flags_.web;
    web.files = *std::move(files);
    web.service = office_->service();
    allow_all_files();
    Result<http::Listening> listening =
        http::listen_for_players(flags_.address, *identity, web, port_limits_for(hosting_));
    if (!listening) return listening.error();
    announcement_ = announcement(*listening, *identity);
    listener_ = std::move(listening->listener);
    return open_logs();
  }

  Status join_fleet() {
    const Result<std::optional<std::uint16_t>> port = FleetMember::sidecar_port();
    if (!port) return port.error();
    if (const std::optional<std::uint16_t> number = *port) {
      fleet_ = std::make_unique<FleetMember>(*number, office_->monitor(), log_);
      hosting_.max_rooms = 1;
    }
    return Done{};
  }

  Status load() {
    office_->monitor().note_loading();
    const Result<RuleSet> rules = load_rules(match_);
    if (!rules) return rules.error();
    auto game = load_game(*rules, flags_.log_format == LogFormat::text ? terminal_progress() : Progress{},
                          room_.seed);
    if (!game) return game.error();
    game_ = *std::move(game);
    for (const std::string& warning : game_->warnings) log_({warning});
    // Before the address is printed, so that whoever acts on that finds the server healthy.
    office_->monitor().note_waiting();
    return Done{};
  }

  Status take_allocation(const Sidecar::Labels& labels) {
    const Result<bool> changed = apply_labels(labels, match_);
    if (!changed) return changed.error();
    log_({fmt::format("Agones: allocated, to play {}", match_.mode.value_or(std::string{default_mode}))});
    return *changed ? load() : Done{};
  }

  void play() {
    if (hosting_.max_rooms > 1) hosting_.loader = make_room_loader(match_, game_);
    Server server{std::move(game_), room_, std::move(listener_), log_, hosting_};
    const TickLoop loop{
        server, *office_, signals_, log_, flags_.office.drain_seconds, timings_ ? &*timings_ : nullptr};
    loop.run([&] {
      if (fleet_) fleet_->watch(server, *hosting_.tally, flags_.unused_seconds);
    });
    server.dismiss_everyone(why_shut_down);
    log_({"stopped"});
  }

  const ServerFlags& flags_;
  StopSignals signals_;
  ServerLog log_ = make_standard_log(flags_.log_format);
  std::unique_ptr<Office> office_;
  Hosting hosting_;
  MatchFlags match_;
  RoomSettings room_;
  std::optional<TimingLog> timings_;
  std::unique_ptr<Listener> listener_;
  std::string announcement_;
  std::unique_ptr<FleetMember> fleet_;
  std::shared_ptr<const Game> game_;
};

}  // namespace

Status serve(const ServerFlags& flags) { return Run{flags}.go(); }

}  // namespace shackle
