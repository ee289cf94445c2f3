#include "apps/server/admin_command.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "shackle/http/fetch.hpp"
#include "shackle/net/network.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/server/tidy_text.hpp"

namespace shackle {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* admin_examples = R"(Examples:
  shackle-server admin list --config server.toml
  shackle-server admin kick 12 --reason "mind your language"
  shackle-server admin ban Mallory --minutes 1440
  shackle-server admin ban 203.0.113.0/24
  shackle-server admin announce "Final at nine" --connect https://example.org/

It takes the token and the port as the server does: from SHACKLE_ADMIN_TOKEN, --config, and so on.
A PLAYER is an id from the list, or a name. Exits 1 if the server refuses or cannot be reached.)";

constexpr int exit_refused = 1;

/// Null if it is none.
Json id_in(const std::string& text) {
  const Json id = Json::parse(text, nullptr, false);
  return id.is_number_unsigned() ? id : Json{};
}

std::string kind_of_subject(const AdminCommand& command) {
  if (command.subject_is) return *command.subject_is;
  if (!id_in(command.subject).is_null()) return "id";
  return command.order == "ban" && Network::parse(command.subject) ? "address" : "name";
}

Json arguments_of(const AdminCommand& command) {
  const std::string& subject = command.subject;
  Json arguments = Json::object();
  if (command.order == "announce") {
    arguments["text"] = subject;
  } else if (command.order == "close") {
    arguments["room"] = subject;
  } else if (command.order == "unban" || (command.order == "ban" && kind_of_subject(command) == "address")) {
    arguments["address"] = subject;
  } else if (command.order != "drain") {
    arguments["player"] = kind_of_subject(command) == "id" ? id_in(subject) : Json(subject);
  }
  if (command.reason) arguments["reason"] = *command.reason;
  if (command.room) arguments["room"] = *command.room;
  if (command.minutes) arguments["minutes"] = *command.minutes;
  if (command.seconds) arguments["seconds"] = *command.seconds;
  return arguments;
}

/// A member as a terminal may be shown it, whatever the server sent.
std::string shown(const Json& object, const char* key) {
  const Json value = object.is_object() ? object.value(key, Json{}) : Json{};
  std::vector<std::string> words;
  for (const Json& item : value)
    words.push_back(printable(item.is_string() ? item.get<std::string>() : item.dump()));
  return fmt::to_string(fmt::join(words, ", "));
}

Json list_in(const Json& object, const char* key) {
  return object.contains(key) && object[key].is_array() ? object[key] : Json::array();
}

void print_rooms(const Json& answer) {
  for (const Json& room : list_in(answer, "rooms")) {
    fmt::print("{}  {}: {}, {}, {} of {} seats\n", shown(room, "code"), shown(room, "name"),
               shown(room, "title"), shown(room, "phase"), shown(room, "people"), shown(room, "seats"));
    for (const Json& client : list_in(room, "clients")) {
      std::string marks;
      for (const char* mark : {"owner", "muted", "away"})
        marks += shown(client, mark) == "true" ? mark + std::string{" "} : "";
      fmt::print("  {:>5}  {:<22} {:>4} ms  {:<12} {}\n", shown(client, "id"), shown(client, "address"),
                 shown(client, "ping_ms"), marks, shown(client, "names"));
    }
  }
  if (shown(answer, "draining") == "true") fmt::print("The server is draining.\n");
}

void print_answer(const std::string& order, const Json& answer) {
  if (order == "list") return print_rooms(answer);
  if (answer.contains("done")) return fmt::print("{}\n", shown(answer, "done"));
  const Json rows = list_in(answer, order.c_str());
  if (rows.empty()) fmt::print("There are no {}.\n", order);
  for (const Json& row : rows) {
    if (order == "bans") {
      const std::string until = shown(row, "until");
      fmt::print("{:<22} {:<26} {:<24} {}\n", shown(row, "address"),
                 until.empty() ? "for ever" : "until " + until, shown(row, "name"), shown(row, "reason"));
    } else {
      const std::string winners = shown(row, "winners");
      fmt::print("{}  {}  {}, {} s, won by {}\n", shown(row, "ended"), shown(row, "room"),
                 shown(row, "title"), shown(row, "seconds"), winners.empty() ? "nobody" : winners);
    }
  }
}

Result<ServerAddress> server_to_ask(const AdminCommand& command, const ServerFlags& flags) {
  if (!command.connect) {
    const bool everywhere = flags.address.host == "0.0.0.0" || flags.address.host == "::";
    return ServerAddress{.address = {everywhere ? "127.0.0.1" : flags.address.host, flags.address.port},
                         .tls = flags.office.has_tls};
  }
  Result<ServerAddress> server = parse_server_address(*command.connect);
  if (!server) return Error{"--connect: " + server.error().message};
  const std::string peer = server->address.text();
  const bool local = server->address.host == "localhost" || (Network::of_peer(peer) && is_local_peer(peer));
  if (!server->tls && !local && !command.insecure && command.order != "health")
    return Error{
        "--connect: the token would travel in plain text; use https://, or allow that with --insecure"};
  return server;
}

/// A player may call themself 7, or 0.0.0.0/0, so that an order meant for them strikes others.
bool is_in_doubt(const AdminCommand& command, const ServerAddress& server, http::Fetch request) {
  if (!command.order.ends_with("mute") && command.order != "kick" && command.order != "ban") return false;
  if (command.subject_is || kind_of_subject(command) == "name") return false;
  request.path = "api/admin/list";
  const Result<http::Fetched> listed = http::fetch(server, request);
  for (const Json& room : list_in(Json::parse(listed ? listed->body : "", nullptr, false), "rooms")) {
    for (const Json& client : list_in(room, "clients")) {
      for (const Json& name : list_in(client, "names")) {
        if (name.is_string() && likeness_of(name.get<std::string>()) == likeness_of(command.subject))
          return true;
      }
    }
  }
  return false;
}

int report_refusal(const std::string& why) {
  fmt::print(stderr, "shackle-server admin: {}\n", why);
  return exit_refused;
}

}  // namespace

void add_admin_command(CLI::App& app, AdminCommand& command) {
  CLI::App* const admin =
      app.add_subcommand("admin", "Gives an order to a running server")->fallthrough()->require_subcommand(1);
  admin->add_option("--connect", command.connect, "The server's link; by default this machine's")
      ->type_name("URL");
  admin->add_flag("--insecure", command.insecure,
                  "Allows plain HTTP to another machine, and any certificate");
  admin->add_flag("--json", command.json, "Prints the server's answer as it is");
  admin->footer("");
  const auto add = [&](const char* name, const char* subject, const char* help) {
    CLI::App* const order =
        admin->add_subcommand(name, help)->callback([&command, name] { command.order = name; });
    if (subject != nullptr) order->add_option(subject, command.subject)->type_name("")->required();
    return order;
  };
  add("health", nullptr, "Exits 0 if the server is ticking. Needs no token");
  add("list", nullptr, "Every room, and who is in it");
  CLI::App* const kick = add("kick", "PLAYER", "Sends a player away, who may come back");
  CLI::App* const ban = add("ban", "PLAYER_OR_ADDRESS", "Bans a player's address, or any address or block");
  add("unban", "ADDRESS", "Lifts a ban");
  add("bans", nullptr, "The bans in force");
  CLI::App* const mute = add("mute", "PLAYER", "Stops a player's chat");
  CLI::App* const unmute = add("unmute", "PLAYER", "Lifts that");
  add("announce", "TEXT", "Shows a line in every room's chat")
      ->add_option("--room", command.room, "In this one alone")
      ->type_name("CODE");
  CLI::App* const close = add("close", "ROOM", "Closes a room; the default room is only emptied");
  add("drain", nullptr, "Lets matches finish, and then stops the server")
      ->add_option("--seconds", command.seconds, "In place of the server's --drain-seconds")
      ->type_name("N");
  add("results", nullptr, "The last 100 matches");
  for (CLI::App* const order : {kick, ban, close})
    order->add_option("--reason", command.reason, "Is shown to the players");
  for (CLI::App* const order : {kick, ban, mute, unmute})
    order
        ->add_option("--as", command.subject_is,
                     "What names them, if a player's name looks like another kind")
        ->check(CLI::IsMember({"id", "name", "address"}));
  ban->add_option("--minutes", command.minutes, "By default for ever")->type_name("N");
  mute->add_option("--minutes", command.minutes, "By default 60")->type_name("N");
  admin->footer(admin_examples);
}

Result<int> run_admin_command(const AdminCommand& command, const ServerFlags& flags) {
  const Result<ServerAddress> server = server_to_ask(command, flags);
  if (!server) return server.error();
  // A certificate names a site, and not this machine's own address.
  http::Fetch request{.path = "healthz", .checks_certificate = command.connect && !command.insecure};
  const bool asks_health = command.order == "health";
  if (!asks_health) {
    if (flags.office.admin_token.empty())
      return Error{
          "there is no admin token: set SHACKLE_ADMIN_TOKEN, or give --admin-token-file or --config"};
    request.path = "api/admin/" + command.order;
    request.bearer_token = flags.office.admin_token;
    if (is_in_doubt(command, *server, request))
      return Error{fmt::format("a player is called {}; say which you mean with --as name or --as {}",
                               command.subject, kind_of_subject(command))};
  }
  if (!asks_health && command.order != "list" && command.order != "bans" && command.order != "results") {
    request.method = "POST";
    request.json = arguments_of(command).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  const Result<http::Fetched> fetched = http::fetch(*server, request);
  if (!fetched) return report_refusal(fetched.error().message);
  constexpr std::size_t longest_shown_bytes = 200;
  const std::string start = printable(fetched->body.substr(0, longest_shown_bytes));
  const Json answer = asks_health ? Json{{"done", start}} : Json::parse(fetched->body, nullptr, false);
  if (fetched->status != 200 || !answer.is_object())
    return report_refusal(answer.contains("error") ? shown(answer, "error")
                                                   : fmt::format("status {}: {}", fetched->status, start));
  if (command.json) {
    fmt::print("{}\n", answer.dump());
  } else {
    print_answer(command.order, answer);
  }
  return 0;
}

}  // namespace shackle
