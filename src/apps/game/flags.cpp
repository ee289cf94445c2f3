#include "apps/game/flags.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/replication/room_messages.hpp"
#include "shackle/shell/room_link.hpp"
#include "shackle/transport/address.hpp"

namespace shackle {
namespace {

constexpr const char* examples = R"(Examples:
  shackle                                       Open the menu
  shackle --mode course                         Learn parkour, race the clock, try the weapons
  shackle --mode royale --players 20            Go straight into a small match
  shackle --mode royale --set match.team_size=4 Play in squads
  shackle --mode chained --share-screen         Play as a chained pair, on one screen
  shackle --mode factory --players 1            Escape the factory, with no allies
  shackle --mode race --seats 4                 Race with three friends, on a split screen
  shackle --map arena.map                       Play a royale on a map from TrenchBroom
  shackle --connect 192.168.1.20:27960          Join a server
  shackle --connect 192.168.1.20 --room KTRVX   Join a room on it
  shackle --connect https://example.org/play/   Join by the link that a browser would open
  shackle --replay match.replay                 Watch a recorded match
  shackle --screenshot menu.png                 Picture the menu; needs no display
  shackle --mode royale --seed 1 --autopilot --screenshot fight.png --at-tick 6000

Exit status: 0 for success, 1 if the game could not run, 2 for bad flags or input.)";

glm::ivec2 parse_size(const std::string& text) {
  constexpr int least = 64;
  constexpr int most = 8192;
  const auto side = [](const std::string& digits) {
    int value = 0;
    const char* const end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, value).ptr == end ? value : 0;
  };
  const std::size_t cross = text.find('x');
  const glm::ivec2 size = cross == std::string::npos
                              ? glm::ivec2{0}
                              : glm::ivec2{side(text.substr(0, cross)), side(text.substr(cross + 1))};
  if (glm::clamp(size, least, most) != size) {
    throw CLI::ValidationError{
        "--size", fmt::format("expected WIDTHxHEIGHT, each from {} to {}, not '{}'", least, most, text)};
  }
  return size;
}

std::string body_names() { return fmt::format("{}", fmt::join(names_of(Physique{}), ", ")); }

Physique parse_body(const std::string& text) {
  const std::optional<Physique> body = enum_named<Physique>(text);
  if (!body)
    throw CLI::ValidationError{"--body", fmt::format("expected one of {}, not '{}'", body_names(), text)};
  return *body;
}

std::string check_address(const std::string& text) {
  const Result<ServerAddress> address = parse_server_address(shell::read_destination(text).address);
  return address ? std::string{} : address.error().message;
}

void add_online_flags(CLI::App& app, GameFlags& flags) {
  const std::string group = "Online";
  CLI::Option* const connect =
      app.add_option("--connect", flags.connect, "Joins a server's default room, or follows a link")
          ->type_name("HOST:PORT")
          ->check(check_address)
          ->group(group);
  for (const char* const decided_by_server : {"--mode", "--players", "--seed", "--map", "--set"})
    connect->excludes(decided_by_server);
  const auto check_code = [](const std::string& code) {
    return code.size() <= longest_sent_code_bytes ? ""
                                                  : fmt::format("expected {} letters", room_code_letters);
  };
  app.add_option("--room", flags.room, "Joins the room with this code instead")
      ->type_name("CODE")
      ->check(check_code)
      ->needs(connect)
      ->group(group);
  app.add_flag("--tcp", flags.tcp, "Joins servers by TCP without trying UDP")->group(group);
  app.add_option("--bind", flags.listen.host, "The address that Host a game listens on")
      ->type_name("ADDR")
      ->capture_default_str()
      ->group(group);
  app.add_option("--port", flags.listen.port, "Its TCP and UDP port; 0 takes any free one")
      ->type_name("N")
      ->check(CLI::Range(0, 65535).description(""))
      ->capture_default_str()
      ->group(group);
  const auto read_link = [&flags](const std::string& text) {
    const Result<LinkConditions> conditions = parse_link_conditions(text);
    if (!conditions) throw CLI::ValidationError{"--link", conditions.error().message};
    flags.link = *conditions;
  };
  app.add_option_function<std::string>("--link", read_link, link_flag_help)->type_name("LIST")->group(group);
  app.add_flag("--net-overlay", flags.net_overlay, "Starts with the graphs of the connection on")
      ->group(group);
}

void add_replay_flags(CLI::App& app, GameFlags& flags) {
  const std::string group = "Replays";
  CLI::Option* const replay =
      app.add_option("--replay", flags.replay, "Watches a recorded match")->type_name("FILE")->group(group);
  for (const char* const decided_by_file : {"--mode", "--players", "--seed", "--map", "--set", "--connect"})
    replay->excludes(decided_by_file);
  app.add_flag("--record", flags.record, "Saves a replay of each match that runs on this machine")
      ->excludes("--connect")
      ->group(group);
}

}  // namespace

std::variant<GameFlags, int> read_game_flags(int argc, const char* const* argv) {
  GameFlags flags;
  CLI::App app{"Five action games for one player or a hundred. Bots fill every free seat.", "shackle"};
  app.footer(examples);
  add_match_flags(app, flags.match);

  add_online_flags(app, flags);
  add_replay_flags(app, flags);
  app.add_option("--name", flags.name, "Your name for this run, in place of the saved one")
      ->type_name("NAME");
  app.add_option_function<std::string>(
         "--body", [&flags](const std::string& text) { flags.body = parse_body(text); },
         fmt::format("Your body for this run, in place of the saved one: {}", body_names()))
      ->type_name("BODY");
  app.add_option("--seats", flags.seats,
                 "Players at this screen: up to 4 in a race, 2 in a game that is seen from above")
      ->type_name("N")
      ->check(CLI::Range(1, int{max_local_seats}).description(""))
      ->excludes("--replay");
  app.add_flag_callback(
         "--share-screen", [&flags] { flags.seats = 2; }, "The same as --seats 2")
      ->excludes("--replay", "--seats");
  app.add_flag("--autopilot", flags.autopilot, "A bot plays your seat, or each of them");
  app.add_flag("--overlay", flags.overlay, "Starts with the debug overlay of ledges, links and moves on");
  app.add_option_function<std::string>(
         "--size", [&flags](const std::string& text) { flags.size = parse_size(text); },
         "Of the window or the screenshot (default 1280x720)")
      ->type_name("WxH");
  app.add_option("--events", flags.events, "Writes what you see happen as JSON Lines")->type_name("FILE");

  CLI::Option* const screenshot =
      app.add_option("--screenshot", flags.screenshot, "Saves one frame as a PNG or a .jpg, and exits")
          ->type_name("FILE")
          ->group("Screenshots")
          ->excludes("--connect");
  app.add_option("--at-tick", flags.at_tick, "Skips ahead to this tick of the match; 60 make a second")
      ->type_name("N")
      ->check(CLI::Range{0, 1'000'000}.description(""))
      ->needs(screenshot)
      ->group("Screenshots");
  app.add_option(
         "--show", flags.show,
         "Opens map, inventory, upgrades, scoreboard or pause in a match; setup, chained, factory, race, "
         "course, join, host "
         "or replays in the menu; settings, controls or guide in either; map, players or free in a replay")
      ->type_name("PAGE")
      ->needs(screenshot)
      ->group("Screenshots");

  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;
  if (flags.at_tick && !flags.match.mode && !flags.match.map && !flags.replay) {
    fmt::print(stderr, "shackle: --at-tick requires --mode or --replay\n");
    return exit_bad_input;
  }
  return flags;
}

}  // namespace shackle
