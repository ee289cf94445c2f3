#include "shackle/server/reception.hpp"

#include <fmt/format.h>

#include "shackle/server/names.hpp"
#include "shackle/server/secrets.hpp"
#include "shackle/server/tidy_text.hpp"

namespace shackle {
namespace {

constexpr double seconds_to_say_hello = 10;
constexpr double seconds_to_load = 120;
/// Of silence while browsing, or of waiting for a game to load or for a turn to be sent it.
constexpr double seconds_to_linger = 600;

constexpr const char* too_many_requests = "too many requests; try again in a moment";

}  // namespace

Reception::Reception(Listener& listener, RoomDirectory& rooms, Hosting hosting, Log log)
    : listener_(listener), rooms_(rooms), hosting_(std::move(hosting)), log_(std::move(log)) {
  SHACKLE_ASSERT(hosting_.max_rooms <= max_listed_rooms);
}

void Reception::advance(double now) {
  now_ = now;
  for (std::size_t count = 0; count < max_visitors; ++count) {
    Caller caller{listener_.accept()};
    if (!caller.link) break;
    if (visitors_.size() < max_visitors) {
      visitors_.push_back({std::move(caller), now_ + seconds_to_say_hello});
    } else {
      caller.dismiss("the server is busy; try again in a moment");
    }
  }
  for (Visitor& visitor : visitors_) {
    const Status status = attend(visitor);
    if (status) continue;
    if (!std::holds_alternative<Browsing>(visitor.stage))
      log_(fmt::format("{} did not join: {}", visitor.caller.link->peer_name(), status.error().message));
    visitor.caller.dismiss(status.error().message);
  }
  std::erase_if(visitors_, [](const Visitor& visitor) { return !visitor.caller.link; });
  send_levels();
}

void Reception::take_back(Caller caller) { leave(visitors_.emplace_back(Visitor{std::move(caller)})); }

void Reception::dismiss_everyone(const std::string& reason) {
  for (Visitor& visitor : visitors_) visitor.caller.dismiss(reason);
  visitors_.clear();
}

Status Reception::attend(Visitor& visitor) {
  Link& link = *visitor.caller.link;
  for (int count = 0; count < max_packets_per_advance; ++count) {
    const std::optional<Packet> packet = link.receive();
    if (!packet) break;
    if (packet->channel != Channel::reliable) continue;
    if (std::holds_alternative<Greeting>(visitor.stage)) {
      if (Status greeted = greet(visitor, packet->bytes); !greeted) return greeted;
      continue;
    }
    const Result<ClientMessage> message = decode_client_message(packet->bytes);
    if (!message) return Error{"the server was sent " + message.error().message};
    if (Status answered = answer(visitor, *message); !answered || !visitor.caller.link) return answered;
  }
  if (auto* const creating = std::get_if<Creating>(&visitor.stage)) {
    if (Status finished = finish_creating(visitor, *creating); !finished) return finished;
  }
  if (const auto* loading = std::get_if<Loading>(&visitor.stage)) rooms_.keep_open(*loading->room, now_);
  link.flush();
  if (std::optional<std::string> why = link.why_closed()) return Error{*std::move(why)};
  if (now_ < visitor.deadline) return Done{};
  return Error{std::holds_alternative<Browsing>(visitor.stage) ? "you were idle for too long"
                                                               : "joining took too long"};
}

Status Reception::greet(Visitor& visitor, ByteSpan bytes) {
  Result<Hello> hello = decode_hello(bytes);
  if (!hello) return hello.error();
  visitor.caller.hello = *hello;
  // One that also names a room would rather start afresh there than be refused.
  if (hello->ticket && ((!hello->room && !hello->create) || rooms_.find(*hello->ticket) != nullptr))
    return rejoin(visitor, *hello->ticket);
  if (hello->create) return create(visitor, *hello->create);
  if (hello->room || !hello->browse) return join(visitor, hello->room.value_or(JoinRoom{}));
  browse(visitor);
  return Done{};
}

Status Reception::answer(Visitor& visitor, const ClientMessage& message) {
  if (std::holds_alternative<LeaveRoom>(message)) {
    leave(visitor);
    return Done{};
  }
  if (const auto* loading = std::get_if<Loading>(&visitor.stage)) {
    if (!loading->sent || !std::holds_alternative<Ready>(message))
      return Error{"the server expected 'ready'"};
    if (loading->ticket) {
      loading->room->readmit(std::move(visitor.caller), *loading->ticket);
    } else {
      loading->room->admit(std::move(visitor.caller));
    }
    return Done{};
  }
  if (std::holds_alternative<Browsing>(visitor.stage)) {
    if (const auto* wish = std::get_if<JoinRoom>(&message)) return join(visitor, *wish);
    if (const auto* wish = std::get_if<CreateRoom>(&message)) return create(visitor, *wish);
    if (std::holds_alternative<ListRooms>(message)) {
      browse(visitor);
      return Done{};
    }
  }
  return Error{"the server was sent a message out of turn"};
}

Status Reception::join(Visitor& visitor, const JoinRoom& wish) {
  if (!visitor.caller.requests.take(now_)) return refuse(visitor, RefusalKind::too_fast, too_many_requests);
  Room* const room = rooms_.find(wish.code);
  // An open room in the list is no secret, so a neighbour's wrong guesses never keep anyone from it.
  const bool is_public =
      room != nullptr && !room->info().locked && (room->info().listed || wish.code.empty());
  if (!is_public) {
    Allowance& guesses = guesses_.of(visitor.caller.link->peer_name(), now_);
    if (!guesses.has_any(now_))
      return refuse(visitor, RefusalKind::too_fast, "too many wrong codes or passwords; wait a few seconds");
    if (room != nullptr && room->info().locked && wish.password.empty())
      return refuse(visitor, RefusalKind::password, "that room needs a password");
    if (room == nullptr || !room->opens_to(wish.password)) {
      guesses.take(now_);
      return room == nullptr ? refuse(visitor, RefusalKind::no_such_room, "no room has that code")
                             : refuse(visitor, RefusalKind::password, "that is not the room's password");
    }
  }
  if (!room->has_room_for(visitor.caller.hello.names.size()))
    return refuse(visitor, RefusalKind::other, "the room is full");
  welcome(visitor, *room);
  return Done{};
}

Status Reception::rejoin(Visitor& visitor, const Ticket& ticket) {
  Room* const room = rooms_.find(ticket);
  if (room == nullptr)
    return refuse(visitor, RefusalKind::ticket, "your place in that room is no longer kept");
  if (room->people_of(ticket) != visitor.caller.hello.names.size())
    return refuse(visitor, RefusalKind::ticket, "your place was kept for a different number of people");
  room->expect_return(ticket);
  welcome(visitor, *room, ticket);
  return Done{};
}

Status Reception::create(Visitor& visitor, const CreateRoom& wish) {
  if (!visitor.caller.requests.take(now_)) return refuse(visitor, RefusalKind::too_fast, too_many_requests);
  if (!hosting_.loader)
    return refuse(visitor, RefusalKind::other,
                  "this server lets nobody create rooms, even to play alone; join its own room instead");
  const std::vector<ModeInfo>& modes = hosting_.loader->modes();
  if (std::ranges::find(modes, wish.game.mode, &ModeInfo::name) == modes.end()) {
    return refuse(
        visitor, RefusalKind::other,
        fmt::format("this server has no mode '{}'", tidy_text(wish.game.mode, longest_mode_name_bytes)));
  }
  const auto loading = std::ranges::count_if(
      visitors_, [](const Visitor& other) { return std::holds_alternative<Creating>(other.stage); });
  if (rooms_.size() + static_cast<std::size_t>(loading) >= hosting_.max_rooms &&
      !rooms_.close_deserted_solo(now_))
    return refuse(
        visitor, RefusalKind::other,
        "this server has as many rooms as it can run; join one of them, or try again in a few minutes");
  if (!(wish.solo ? solo_creations_ : creations_).of(visitor.caller.link->peer_name(), now_).take(now_)) {
    return refuse(visitor, RefusalKind::too_fast,
                  wish.solo ? "many games have been started from your address just now; wait a few seconds"
                            : "you have created several rooms just now; wait half a minute");
  }
  const std::uint64_t seed = draw_seed();
  visitor.stage = Creating{wish, seed, hosting_.loader->load(wish.game, seed)};
  visitor.deadline = now_ + seconds_to_linger;
  return Done{};
}

Status Reception::finish_creating(Visitor& visitor, Creating& creating) {
  const std::optional<LoadedGame> loaded = creating.game();
  if (!loaded) return Done{};
  if (!*loaded) return refuse(visitor, RefusalKind::other, loaded->error().message);
  const CreateRoom& wish = creating.wish;
  const bool named = !tidy_text(wish.name, longest_room_name_bytes).empty();
  const RoomSettings& first = rooms_.find("")->settings();
  RoomSettings settings{.seed = creating.seed,
                        .name = named ? wish.name : tidy_name(visitor.caller.hello.names[0], {}) + "'s room",
                        .password = wish.password,
                        .listed = wish.listed && !wish.solo,
                        .bots = wish.bots || wish.solo,
                        .waits_for_ready = !wish.solo,
                        .solo = wish.solo,
                        .replay_folder = first.replay_folder,
                        .recording_log = first.recording_log};
  Room& room = rooms_.open(**loaded, std::move(settings), now_);
  welcome(visitor, room);
  return Done{};
}

Status Reception::refuse(Visitor& visitor, RefusalKind kind, std::string reason) {
  if (!visitor.caller.hello.browse) return Error{std::move(reason)};
  std::ranges::replace(reason, '\n', ' ');
  visitor.caller.send(Refusal{kind, tidy_text(reason, Refusal::longest_reason_bytes)});
  // One that is browsing already has a list.
  if (!std::holds_alternative<Browsing>(visitor.stage)) browse(visitor);
  return Done{};
}

void Reception::leave(Visitor& visitor) {
  visitor.caller.hello.browse = true;
  visitor.caller.send(RoomLeft{});
  browse(visitor);
}

void Reception::browse(Visitor& visitor) {
  visitor.stage = Browsing{};
  visitor.deadline = now_ + seconds_to_linger;
  if (!visitor.caller.requests.take(now_)) return;
  visitor.caller.send(
      RoomList{rooms_.listed(), hosting_.loader ? hosting_.loader->modes() : std::vector<ModeInfo>{}});
}

void Reception::welcome(Visitor& visitor, Room& room, const std::optional<Ticket>& ticket) const {
  visitor.stage = Loading{&room, ticket};
  visitor.deadline = now_ + seconds_to_linger;
}

void Reception::send_levels() {
  const auto waits = [](const Visitor& visitor) {
    const auto* const loading = std::get_if<Loading>(&visitor.stage);
    return loading != nullptr && !loading->sent;
  };
  if (std::ranges::none_of(visitors_, waits)) return;
  std::size_t in_all = 0;
  std::map<std::string, std::size_t> by_address;
  const auto count_in = [&](const Link& link) {
    in_all += link.backlog_bytes();
    by_address[household_of(link.peer_name())] += link.backlog_bytes();
  };
  for (const Visitor& visitor : visitors_) count_in(*visitor.caller.link);
  for (Visitor& visitor : visitors_) {
    Link& link = *visitor.caller.link;
    if (in_all >= hosting_.most_bytes_of_levels) return;
    if (!waits(visitor) || by_address[household_of(link.peer_name())] >= hosting_.most_bytes_of_levels / 2)
      continue;
    auto& loading = std::get<Loading>(visitor.stage);
    loading.sent = true;
    visitor.deadline = now_ + seconds_to_load;
    // Other rooms' new levels may have pushed this one out of those that are kept ready.
    listener_.prepare(loading.room->hosted().welcome);
    loading.room->send_level(visitor.caller);
    link.flush();
    count_in(link);
  }
}

}  // namespace shackle
