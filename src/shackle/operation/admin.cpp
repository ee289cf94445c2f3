#include "shackle/operation/admin.hpp"

#include <fmt/ranges.h>

#include "shackle/core/json_text.hpp"
#include "shackle/operation/detail/admin_arguments.hpp"
#include "shackle/operation/utc.hpp"
#include "shackle/server/secrets.hpp"

namespace shackle {
namespace {

using http::Response;

constexpr double shortest_minutes = 0.01;
constexpr double longest_minutes = 100 * 365 * 24 * 60;
constexpr double usual_mute_minutes = 60;
constexpr std::size_t results_shown = 100;
constexpr std::size_t longest_argument_bytes = 100;

std::string names_text(const GuestOverview& guest) { return fmt::to_string(fmt::join(guest.names, ", ")); }

/// One request. Each order reads its arguments, and returns the deed that is done if they are sound.
class Order {
 public:
  using Deed = std::function<Response()>;

  Order(const AdminDesk& desk, const http::Request& request)
      : desk_(desk), client_(request.client), arguments_(request.body) {}

  Response follow(Deed (Order::*read)()) {
    const Deed deed = (this->*read)();
    const auto& mistake = arguments_.mistake();
    return mistake ? admin_refusal(mistake->status, mistake->text) : deed();
  }

  Deed list() {
    return [this] {
      Json rooms = Json::array();
      for (const RoomOverview& room : desk_.server.overview()) {
        Json& shown = rooms.emplace_back(public_json(room));
        shown.update({{"listed", room.listing.info.listed},
                      {"seconds", room.tick / ticks_per_second},
                      {"clients", Json::array()}});
        for (const GuestOverview& guest : room.guests) {
          shown["clients"].push_back({{"id", guest.id},
                                      {"names", guest.names},
                                      {"address", guest.peer},
                                      {"ping_ms", std::lround(1000 * guest.ping_seconds)},
                                      {"away", guest.away},
                                      {"muted", guest.muted},
                                      {"owner", guest.owner}});
        }
      }
      return json_response({{"rooms", std::move(rooms)}, {"draining", desk_.server.draining()}});
    };
  }

  Deed bans() {
    return [this] {
      Json bans = Json::array();
      for (const Ban& ban : desk_.bans.all()) {
        if (!ban.holds_at(desk_.now)) continue;
        bans.push_back({{"address", ban.network.text()},
                        {"name", ban.name},
                        {"reason", ban.reason},
                        {"until", ban.until ? Json(utc_text(*ban.until)) : Json()}});
      }
      return json_response({{"bans", std::move(bans)}});
    };
  }

  Deed results() {
    return [this] {
      Json results = Json::array();
      for (const std::string& line : desk_.results.latest(results_shown))
        results.push_back(Json::parse(line));
      return json_response({{"results", std::move(results)}});
    };
  }

  Deed kick() {
    const GuestOverview guest = player();
    return [this, guest, why = reason()] {
      desk_.server.kick(guest.id, "kicked by the host" + (why.empty() ? "" : ": " + why));
      return done(fmt::format("kicked {}", json_string(names_text(guest))));
    };
  }

  Deed ban() {
    const std::optional<GuestOverview> guest =
        arguments_.has("address") ? std::nullopt : std::optional{player()};
    const std::optional<Network> network = guest ? Network::of_peer(guest->peer) : address();
    if (!network) arguments_.complain("that player has no IP address");
    const std::optional<double> minutes = arguments_.number("minutes", shortest_minutes, longest_minutes);
    const std::string why = reason();
    if (!network) return {};
    const Ban ban{*network, guest ? names_text(*guest) : "", why,
                  minutes ? std::optional{desk_.now + std::lround(*minutes * 60)} : std::nullopt};
    return [this, ban] {
      if (const Status read = desk_.bans.reload(); !read) return admin_refusal(500, read.error().message);
      if (const Status added = desk_.bans.add(ban, desk_.now); !added)
        return admin_refusal(409, added.error().message);
      return save_bans(
          fmt::format("banned {}{}", ban.network.text(), ban.until ? " until " + utc_text(*ban.until) : ""));
    };
  }

  Deed unban() {
    const std::optional<Network> network = address();
    if (!network) return {};
    return [this, network = *network] {
      if (const Status read = desk_.bans.reload(); !read) return admin_refusal(500, read.error().message);
      if (!desk_.bans.remove(network))
        return admin_refusal(404, fmt::format("there is no ban of {}", network.text()));
      return save_bans("unbanned " + network.text());
    };
  }

  Deed mute() {
    const GuestOverview guest = player();
    const double minutes =
        arguments_.number("minutes", shortest_minutes, longest_minutes).value_or(usual_mute_minutes);
    return [this, guest, minutes] {
      desk_.server.mute(guest.id, 60 * minutes);
      return done(fmt::format("muted {} for {} minutes", json_string(names_text(guest)), minutes));
    };
  }

  Deed unmute() {
    return [this, guest = player()] {
      desk_.server.mute(guest.id, 0);
      return done("unmuted " + json_string(names_text(guest)));
    };
  }

  Deed announce() {
    const std::string text = arguments_.required_text("text", longest_chat_bytes);
    const std::optional<std::string> code = arguments_.has("room") ? std::optional{room()} : std::nullopt;
    return [this, text, code] {
      desk_.server.announce(text, code);
      return done(fmt::format("announced {} to {}", json_string(text), code.value_or("every room")));
    };
  }

  Deed close() {
    const std::string code = room();
    return [this, code, why = reason()] {
      desk_.server.close_room(code, "the host has closed the room" + (why.empty() ? "" : ": " + why));
      return done("closed " + code);
    };
  }

  Deed drain() {
    return [this,
            seconds = arguments_.number("seconds", 0, longest_drain_seconds).value_or(desk_.drain_seconds)] {
      desk_.server.drain(seconds, why_shut_down);
      return done(fmt::format("draining: matches have up to {} s to finish", seconds));
    };
  }

 private:
  /// By a client's id, or a name that only one has.
  GuestOverview player() {
    const Json wanted = arguments_.take("player");
    if (!wanted.is_string() && !wanted.is_number_unsigned())
      arguments_.complain("player: expected an id or a name");
    const std::string likeness = wanted.is_string() ? likeness_of(wanted.get<std::string>()) : "";
    std::vector<GuestOverview> found;
    std::vector<ClientId> ids;
    for (const RoomOverview& room : desk_.server.overview()) {
      for (const GuestOverview& guest : room.guests) {
        if (wanted != guest.id && std::ranges::count(guest.names, likeness, likeness_of) == 0) continue;
        found.push_back(guest);
        ids.push_back(guest.id);
      }
    }
    if (found.empty()) arguments_.complain(fmt::format("there is no player {}", wanted.dump()), 404);
    if (found.size() > 1)
      arguments_.complain(
          fmt::format("several players have that name; give one of the ids {}", fmt::join(ids, ", ")), 409);
    return found.empty() ? GuestOverview{} : found.front();
  }

  std::string room() {
    std::string code = tidy_room_code(arguments_.required_text("room", longest_argument_bytes));
    const auto code_of = [](const RoomOverview& room) { return room.listing.info.code; };
    if (std::ranges::count(desk_.server.overview(), code, code_of) == 0)
      arguments_.complain(fmt::format("there is no room {}", json_string(code)), 404);
    return code;
  }

  std::optional<Network> address() {
    const Result<Network> network =
        Network::parse(arguments_.required_text("address", longest_argument_bytes));
    if (network) return *network;
    arguments_.complain("address: " + network.error().message);
    return std::nullopt;
  }

  std::string reason() { return arguments_.text("reason", BanList::longest_reason_bytes).value_or(""); }

  Response save_bans(std::string deed) {
    // Saved before anyone is told, so that a ban that has been seen outlasts a crash.
    const Status saved = desk_.bans.save();
    if (const std::size_t expelled = desk_.server.enforce_bans(); expelled > 0)
      deed += fmt::format(", which sent away {} client{}", expelled, expelled == 1 ? "" : "s");
    if (saved) return done(deed);
    deed += ", but only until the server restarts: " + saved.error().message;
    desk_.log({deed, {}, true});
    return admin_refusal(507, deed);
  }

  Response done(const std::string& deed) const {
    desk_.log({fmt::format("admin at {}: {}", client_, deed)});
    return json_response({{"done", deed}});
  }

  const AdminDesk& desk_;
  std::string client_;
  AdminArguments arguments_;
};

struct OrderRoute {
  std::string_view name;
  std::string_view method;
  Order::Deed (Order::*read)();
};

constexpr std::array<OrderRoute, 11> order_routes{{{"list", "GET", &Order::list},
                                                   {"bans", "GET", &Order::bans},
                                                   {"results", "GET", &Order::results},
                                                   {"kick", "POST", &Order::kick},
                                                   {"ban", "POST", &Order::ban},
                                                   {"unban", "POST", &Order::unban},
                                                   {"mute", "POST", &Order::mute},
                                                   {"unmute", "POST", &Order::unmute},
                                                   {"announce", "POST", &Order::announce},
                                                   {"close", "POST", &Order::close},
                                                   {"drain", "POST", &Order::drain}}};

}  // namespace

Response admin_refusal(int status, std::string_view why) { return json_response({{"error", why}}, status); }

Response obey_admin(const AdminDesk& desk, std::string_view order, const http::Request& request) {
  const auto* const route = std::ranges::find(order_routes, order, &OrderRoute::name);
  if (route == order_routes.end()) return admin_refusal(404, "there is no such order");
  if (request.method == route->method) return Order{desk, request}.follow(route->read);
  Response refusal = admin_refusal(405, fmt::format("this order takes only {}", route->method));
  refusal.fields.emplace_back("Allow", route->method);
  return refusal;
}

}  // namespace shackle
