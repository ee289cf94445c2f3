#include "shackle/server/reception.hpp"

#include <fmt/format.h>

#include "shackle/core/contain.hpp"
#include "shackle/net/network.hpp"
#include "shackle/server/names.hpp"
#include "shackle/server/secrets.hpp"
#include "shackle/server/tidy_text.hpp"

namespace shackle {
namespace {

constexpr double seconds_to_load = 120;
/// A level that takes longer than this to deliver no longer keeps others waiting.
constexpr double longest_turn_seconds = 10;
/// Of silence while browsing, or of waiting for a game to load or for a turn to be sent it.
constexpr double seconds_to_linger = 600;

constexpr const char* too_many_requests = "too many requests; try again in a moment";

}  // namespace

Reception::Reception(Listener& listener, RoomDirectory& rooms, Quota& connections, const Hosting& hosting,
                     const ServerLog& log)
    : listener_(listener), rooms_(rooms), connections_(connections), hosting_(hosting), log_(log) {
  SHACKLE_ASSERT(hosting_.max_rooms <= max_listed_rooms && hosting_.admission.handshakes > 0 &&
                 hosting_.admission.handshakes_per_address > 0);
}

void Reception::advance(double now) {
  now_ = now;
  take_new_links();
  for (Visitor& visitor : visitors_) {
    const Status survived = contained([this, &visitor] {
      if (!visitor.caller.link) return;
      if (const Status status = attend(visitor); !status) turn_away(visitor, status.error().message);
    });
    if (survived) continue;
    log_({fmt::format("failed to let {} in: {}", visitor.caller.peer, survived.error().message), {}, true});
    visitor.caller.dismiss("the server ran into an error");
  }
  forget_the_gone();
  send_levels();
}

void Reception::take_back(Caller caller) {
  std::string household = household_of(caller.peer);
  leave(visitors_.emplace_back(Visitor{std::move(caller), std::move(household)}));
}

Status Reception::attend(Visitor& visitor) {
  Link& link = *visitor.caller.link;
  for (int taken = 0; taken < max_packets_per_advance; ++taken) {
    const std::optional<Packet> packet = link.receive();
    if (!packet) break;
    if (packet->channel != Channel::reliable) continue;
    if (std::holds_alternative<Greeting>(visitor.stage)) {
      if (Status greeted = greet(visitor, packet->bytes); !greeted) return greeted;
      continue;
    }
    const Result<ClientMessage> message = visitor.caller.read(*packet, now_, *hosting_.tally);
    if (!message) return message.error();
    if (Status answered = answer(visitor, *message); !answered || !visitor.caller.link) return answered;
  }
  if (why_closed_ && !visitor.greeting() && !visitor.returning()) return Error{*why_closed_};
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
  if (!hello) {
    count(Refused::malformed);
    return hello.error();
  }
  visitor.caller.hello = *hello;
  if (Status allowed = let_in(visitor.caller); !allowed) return allowed;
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
    Room& room = *loading->room;
    room.attempt([&] {
      loading->ticket ? room.readmit(std::move(visitor.caller), *loading->ticket)
                      : room.admit(std::move(visitor.caller));
    });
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
    Allowance& guesses = guesses_.of(visitor.caller.peer, now_);
    if (!guesses.has_any(now_))
      return refuse(visitor, RefusalKind::too_fast, "too many wrong codes or passwords; wait a few seconds");
    if (room != nullptr && room->info().locked && wish.password.empty())
      return refuse(visitor, RefusalKind::password, "that room needs a password");
    if (room == nullptr || !room->opens_to(wish.password)) {
      guesses.take(now_);
      count(Refused::wrong_secret);
      return room == nullptr ? refuse(visitor, RefusalKind::no_such_room, "no room has that code")
                             : refuse(visitor, RefusalKind::password, "that is not the room's password");
    }
  }
  if (room->bars(visitor.caller.peer))
    return refuse(visitor, RefusalKind::other, "the room's owner has removed you; try again later");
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
  room->attempt([&] { room->expect_return(ticket); });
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
  const std::string creator = is_local_peer(visitor.caller.peer) ? "" : visitor.household;
  if (const std::optional<std::string> why = make_room_for(creator)) {
    count(Refused::too_many);
    return refuse(visitor, RefusalKind::other, *why);
  }
  if (!(wish.solo ? solo_creations_ : creations_).of(visitor.caller.peer, now_).take(now_)) {
    return refuse(visitor, RefusalKind::too_fast,
                  wish.solo ? "many games have been started from your address just now; wait a few seconds"
                            : "you have created several rooms just now; wait half a minute");
  }
  const std::uint64_t seed = draw_seed();
  visitor.stage = Creating{wish, seed, creator, hosting_.loader->load(wish.game, seed)};
  visitor.deadline = now_ + seconds_to_linger;
  return Done{};
}

std::optional<std::string> Reception::make_room_for(const std::string& creator) {
  std::size_t in_all = rooms_.size();
  std::size_t own = rooms_.count_created_by(creator);
  for (const Visitor& other : visitors_) {
    const auto* const creating = std::get_if<Creating>(&other.stage);
    if (creating == nullptr) continue;
    ++in_all;
    if (creating->creator == creator) ++own;
  }
  if (!creator.empty() && own >= hosting_.admission.rooms_per_address) {
    if (rooms_.close_deserted_solo(now_, creator)) return std::nullopt;
    return fmt::format(
        "your address has {} rooms open, which is all that this server allows; join one of them", own);
  }
  if (in_all < hosting_.max_rooms || rooms_.close_deserted_solo(now_)) return std::nullopt;
  return "this server has as many rooms as it can run; join one of them, or try again in a few minutes";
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
                        .recording_log = first.recording_log,
                        .owned = true,
                        .creator = creating.creator};
  Room& room = rooms_.open(**loaded, std::move(settings), now_);
  welcome(visitor, room);
  return Done{};
}

Status Reception::refuse(Visitor& visitor, RefusalKind kind, std::string reason) {
  if (kind == RefusalKind::too_fast) count(Refused::too_fast);
  if (!visitor.caller.hello.browse) return Error{std::move(reason)};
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
  const auto count_in = [&](const Visitor& visitor) {
    in_all += visitor.caller.link->backlog_bytes();
    by_address[visitor.household] += visitor.caller.link->backlog_bytes();
  };
  for (const Visitor& visitor : visitors_) {
    const auto* const loading = std::get_if<Loading>(&visitor.stage);
    if (loading != nullptr && loading->sent && now_ < *loading->sent + longest_turn_seconds)
      count_in(visitor);
  }
  const auto has_its_turn = [&](const Visitor& visitor) {
    const std::size_t own = by_address[visitor.household];
    // The second half is kept for addresses that have none on its way, so that a few cannot take every turn.
    if (in_all >= hosting_.most_bytes_of_levels / (own > 0 ? 2 : 1)) return false;
    return is_local_peer(visitor.caller.peer) || levels_.of(visitor.caller.peer, now_).take(now_);
  };
  for (Visitor& visitor : visitors_) {
    if (!waits(visitor) || !has_its_turn(visitor)) continue;
    auto& loading = std::get<Loading>(visitor.stage);
    loading.sent = now_;
    visitor.deadline = now_ + seconds_to_load;
    // Other rooms' new levels may have pushed this one out of those that are kept ready.
    listener_.prepare(loading.room->hosted().welcome);
    loading.room->send_level(visitor.caller);
    visitor.caller.link->flush();
    count_in(visitor);
  }
}

}  // namespace shackle
