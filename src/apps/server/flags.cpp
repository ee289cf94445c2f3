#include "apps/server/flags.hpp"

#include <charconv>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "shackle/server/worker_pool.hpp"
#include "shackle/tables/encoding.hpp"
#include "shackle/tables/files.hpp"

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
  shackle-server --map arena.map                  A royale on a map from TrenchBroom
  shackle-server --tls-cert c.pem --tls-key k.pem HTTPS, so that browsers' traffic is encrypted too
  shackle-server --config server.toml             Any flag can be a key of that file
  shackle-server admin list                       Who is on a running server; see admin --help
  shackle-server --trust-proxy 127.0.0.1          Behind a reverse proxy on this machine

A flag such as --max-rooms can also be given as SHACKLE_MAX_ROOMS, or as max_rooms in the config file.
Flags come before the environment, and that before the file.
Players open the printed link in a browser, or join with: shackle --connect HOST:PORT)";

/// Past this many, more threads find too little to share.
constexpr unsigned most_default_threads = 8;
/// With the most handshakes, these come to what ENet can number.
constexpr long most_connections = 3000;
constexpr long most_handshakes = 1000;
constexpr std::size_t longest_token_bytes = 1024;

/// One heading of the help.
class FlagGroup {
 public:
  FlagGroup(CLI::App& app, const char* title) : app_(app), title_(title) {}

  /// The type names FILE and DIR mark paths, which a config file gives from its own folder.
  CLI::Option* text(const char* name, const char* type, auto& value, const char* help) const {
    return app_.add_option(name, value, help)->type_name(type)->group(title_);
  }
  CLI::Option* call(const char* name, const char* type, const std::function<void(const std::string&)>& take,
                    const char* help) const {
    return app_.add_option_function<std::string>(name, take, help)->type_name(type)->group(title_);
  }
  template <class T>
  void number(const char* name, T& value, long least, long most, const char* help) const {
    const auto take = [name, &value, least, most](const std::string& digits) {
      long number = 0;
      const char* const end = digits.data() + digits.size();
      const auto [stop, failure] = std::from_chars(digits.data(), end, number);
      if (failure != std::errc{} || stop != end || number < least || number > most)
        throw CLI::ValidationError{
            name, fmt::format("expected a whole number from {} to {}, not '{}'", least, most, digits)};
      if constexpr (std::is_arithmetic_v<T>) {
        value = static_cast<T>(number);
      } else {
        value = static_cast<typename T::value_type>(number);
      }
    };
    CLI::Option* const option = call(name, "N", take, help);
    if constexpr (std::is_arithmetic_v<T>) option->default_str(fmt::to_string(value));
  }
  void toggle(const char* name, bool& value, const char* help) const {
    app_.add_flag(name, value, help)->group(title_);
  }

 private:
  CLI::App& app_;
  const char* title_;
};

void add_web_flags(const FlagGroup& group, ServerFlags& flags) {
  group.text("--web", "DIR", flags.web_folder, "The browser's client, in place of share/shackle-web");
  group.toggle("!--no-web", flags.serves_client, "Serves no browser client");
  const auto tls_file = [&tls = flags.web.tls](std::filesystem::path http::TlsFiles::* file) {
    return [&tls, file](const std::string& path) { (tls ? *tls : tls.emplace()).*file = path; };
  };
  group.call("--tls-cert", "FILE", tls_file(&http::TlsFiles::certificate),
             "Turns on HTTPS: a PEM certificate, and any chain");
  group.call("--tls-key", "FILE", tls_file(&http::TlsFiles::key), "Its PEM key, with no passphrase");
  group.text("--path-prefix", "PATH", flags.web.path_prefix,
             "Also serves under this path, for a proxy that keeps it");
  group
      .text("--trust-proxy", "ADDR", flags.web.trusted_proxies,
            "Believes this IP address's X-Forwarded-For; may be repeated")
      ->allow_extra_args(false);
}

void add_room_flags(const FlagGroup& group, RoomSettings& room) {
  group.text("--room-name", "TEXT", room.name, "Its name");
  group.text("--password", "TEXT", room.password, "Locks it");
  group.toggle("!--no-bots", room.bots, "Leaves its free seats empty");
  group.toggle("--wait-for-ready", room.waits_for_ready, "It starts when its people are ready");
}

void add_limit_flags(const FlagGroup& group, ServerFlags& flags) {
  Admission& admission = flags.hosting.admission;
  group.number("--max-rooms", flags.hosting.max_rooms, 1, max_listed_rooms,
               "The default room included; with 1, players create none");
  group.number("--max-rooms-per-address", admission.rooms_per_address, 1, max_listed_rooms, "Open at once");
  group.number("--max-connections", flags.max_connections, 1, most_connections,
               "By default 284 more than the default room's seats");
  group.number("--max-connections-per-address", admission.connections_per_address, 1, most_connections,
               "No limit for an address holds for loopback");
  group.number("--max-handshakes", admission.handshakes, 1, most_handshakes,
               "Connections that have yet to say hello");
  group.number("--max-handshakes-per-address", admission.handshakes_per_address, 1, most_handshakes,
               "The oldest makes way for the next");
}

void add_record_flags(const FlagGroup& group, ServerFlags& flags) {
  group.text("--state", "DIR", flags.office.folder, "Where the bans, the results and the identity are kept")
      ->default_str(flags.office.folder.string());
  group.text("--identity", "FILE", flags.identity,
             "The secret key by which players know this server; made if it is missing");
  group.text("--record", "DIR", flags.room.replay_folder, "Saves a replay of every match in this folder");
  group.number("--replay-quota-mb", flags.replay_quota_mb, 0, 1'000'000'000,
               "Past this the oldest are deleted; 0 keeps them all");
  group.text("--events", "FILE", flags.events, "Writes every room's match events as JSON Lines");
  group.text("--timings", "FILE", flags.timings,
             "Writes each second's tick times, CPU and memory as JSON Lines");
  const auto take_format = [&flags](const std::string& name) {
    const std::optional<LogFormat> format = enum_named<LogFormat>(name);
    if (!format)
      throw CLI::ValidationError{"--log-format", fmt::format("expected text or json, not '{}'", name)};
    flags.log_format = *format;
  };
  group.call("--log-format", "text|json", take_format, "Of the log, on standard error");
}

void add_operation_flags(const FlagGroup& group, ServerFlags& flags) {
  group.text("--admin-token", "TEXT", flags.office.admin_token,
             "Turns on the admin API. Better given by the environment or a file");
  group.text("--admin-token-file", "FILE", flags.token_file, "The same, from a file");
  group.toggle("--private-metrics", flags.office.private_metrics, "Has /metrics ask for that token too");
  group.number("--drain-seconds", flags.office.drain_seconds, 0, longest_drain_seconds,
               "How long SIGTERM lets matches finish");
  group.number("--unused-seconds", flags.unused_seconds, 1, longest_drain_seconds,
               "Under Agones, how long an allocated server waits for a first player");
}

Status settle_token(ServerFlags& flags) {
  std::string& token = flags.office.admin_token;
  if (flags.token_file) {
    if (!token.empty())
      return Error{"there is both an admin token and a file for one; keep only one of the two"};
    const Result<std::string> text = read_file(*flags.token_file, 2 * longest_token_bytes);
    if (!text) return Error{"--admin-token-file: " + text.error().message};
    token = CLI::detail::trim_copy(as_utf8(*text));
  } else if (token.empty()) {
    return flags.office.private_metrics ? Status{Error{"--private-metrics needs an admin token"}} : Done{};
  }
  const auto is_visible_ascii = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (token.size() >= OfficeSettings::shortest_token_bytes && token.size() <= longest_token_bytes &&
      std::ranges::all_of(token, is_visible_ascii))
    return Done{};
  return Error{fmt::format(
      "the admin token must be {} to {} ASCII characters with no spaces; make one with: openssl rand -hex 24",
      OfficeSettings::shortest_token_bytes, longest_token_bytes)};
}

}  // namespace

void add_server_flags(CLI::App& app, ServerFlags& flags) {
  flags.hosting.threads =
      static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, most_default_threads));
  flags.office.folder = saves_folder();
  app.footer(examples);
  const FlagGroup general{app, "Options"};
  general.text("--config", "FILE", flags.config, "Settings in TOML; deploy/server.toml explains each");
  general
      .text("--bind", "ADDR", flags.address.host,
            "The address to listen on; 0.0.0.0 is all of them, IPv6 included")
      ->capture_default_str();
  general.number("--port", flags.address.port, 0, 65535, "The TCP and UDP port; 0 takes any free one");
  general.number("--threads", flags.hosting.threads, 1, most_threads,
                 "For rooms and snapshots: one a core, up to 8");
  add_match_flags(app, flags.match);
  add_room_flags({app, "The default room"}, flags.room);
  add_web_flags({app, "Browsers"}, flags);
  add_operation_flags({app, "Operation"}, flags);
  add_record_flags({app, "Records"}, flags);
  add_limit_flags({app, "Limits"}, flags);
}

Status finish_server_flags(ServerFlags& flags) {
  if (flags.room.password.size() > longest_password_bytes)
    return Error{fmt::format("--password: expected at most {} bytes", longest_password_bytes)};
  if (flags.web.tls && (flags.web.tls->certificate.empty() || flags.web.tls->key.empty()))
    return Error{"--tls-cert and --tls-key need each other"};
  if (flags.web_folder && !flags.serves_client) return Error{"--web and --no-web exclude each other"};
  flags.office.has_tls = flags.web.tls.has_value();
  flags.office.replay_folder = flags.room.replay_folder;
  flags.office.replay_quota_bytes = flags.replay_quota_mb * 1'000'000;
  flags.office.version = program_version();
  return settle_token(flags);
}

}  // namespace shackle
