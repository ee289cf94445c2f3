#include "shackle/server/room.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/core/hash.hpp"
#include "shackle/server/names.hpp"

namespace shackle {
namespace {

/// How much of a skip's end clients get the events of, so that their kill feed looks as it would have.
constexpr Tick skip_recap_ticks = 5 * ticks_per_second;
/// The longest wait once people fill every seat, when there is nobody left to wait for.
constexpr Tick full_lobby_ticks = 3 * ticks_per_second;

std::uint64_t seed_of_match(std::uint64_t first_seed, std::uint64_t index) {
  return index == 0 ? first_seed : hash_of(std::array{first_seed, index});
}

}  // namespace

Room::Room(std::shared_ptr<const Game> game, const RoomSettings& settings, Log log)
    : game_(std::move(game)), settings_(settings), log_(std::move(log)) {
  enter(RoomPhase::lobby);
}

void Room::admit(std::unique_ptr<Link> link, const Hello& hello) {
  std::vector<std::string> taken = people();
  if (taken.size() + hello.names.size() > max_room_people)
    return dismiss(std::move(link), "the room is full");
  Guest& guest = guests_.emplace_back(Guest{std::move(link), {}, hello.autopilot});
  for (const std::string& name : hello.names) {
    guest.bodies.push_back(hello.body_of(guest.names.size()));
    guest.names.push_back(taken.emplace_back(tidy_name(name, taken)));
  }
  log_(fmt::format("{} joined from {}", fmt::join(guest.names, ", "), guest.link->peer_name()));
  if (match_) seat_latecomer(guest);
}

void Room::seat_latecomer(Guest& guest) {
  std::vector<Player>& players = bulletin_->players;
  const auto vacant = std::ranges::search_n(players, std::ssize(guest.names), true, {}, &Player::bot);
  if (!game_->tables.match.drop_in || vacant.empty()) return seat(guest, players.size());
  for (std::size_t index = 0; index < guest.names.size(); ++index)
    std::span{vacant}[index].name = guest.names[index];
  seat(guest, static_cast<std::size_t>(vacant.begin() - players.begin()));
}

void Room::receive() {
  for (Guest& guest : guests_) {
    const std::optional<std::string> why = receive_from(guest);
    if (!why) continue;
    log_(fmt::format("{} left: {}", fmt::join(guest.names, ", "), *why));
    for (const ActorId held : guest.seats) {
      if (held) bulletin_->players[held.index()].bot = true;
    }
    dismiss(std::move(guest.link), *why);
  }
  const auto gone = std::erase_if(guests_, [](const Guest& guest) { return !guest.link; });
  if (gone > 0 && guests_.empty()) enter(RoomPhase::lobby);
}

void Room::tick() {
  if (guests_.empty()) return;
  if (phase_ == RoomPhase::lobby && std::ssize(people()) >= game_->tables.match.players) {
    ticks_left_ = std::min(ticks_left_, full_lobby_ticks);
  }
  if (phase_ != RoomPhase::playing && --ticks_left_ <= 0) {
    enter(phase_ == RoomPhase::lobby ? RoomPhase::playing : RoomPhase::lobby);
  }
  // A game with no end of its own starts afresh before its clients would have to name a tick that is too
  // large.
  if (match_ && match_->world().tick >= last_tick - max_ticks_ahead) enter(RoomPhase::lobby);
  if (match_) step_match();
  if (match_ && match_->world().tick % ticks_per_snapshot == 0) publish();
  tell_status();
}

void Room::flush() {
  for (const Guest& guest : guests_) guest.link->flush();
}

void Room::skip_to(Tick tick) {
  while (match_ && match_->world().tick < tick) {
    if (match_->world().tick < tick - skip_recap_ticks) bulletin_->events.clear();
    step_match();
  }
}

void Room::dismiss_everyone(const std::string& reason) {
  for (Guest& guest : guests_) dismiss(std::move(guest.link), reason);
  guests_.clear();
  enter(RoomPhase::lobby);
}

std::vector<std::string> Room::people() const {
  std::vector<std::string> all;
  for (const Guest& guest : guests_) all.insert(all.end(), guest.names.begin(), guest.names.end());
  return all;
}

std::optional<std::string> Room::receive_from(Guest& guest) {
  for (int count = 0; count < max_packets_per_advance; ++count) {
    const std::optional<Packet> packet = guest.link->receive();
    if (!packet) return guest.link->why_closed();
    if (packet->channel == Channel::unreliable) {
      if (guest.uplink) guest.uplink->take(packet->bytes, match_->world().tick, *guest.feed);
      continue;
    }
    const Result<ClientMessage> message = decode_client_message(packet->bytes);
    if (!message) return "the server was sent " + message.error().message;
    const auto* const wish = std::get_if<WatchNext>(&*message);
    if (wish != nullptr && guest.feed) guest.feed->watch_next(match_->world(), *wish);
  }
  return std::nullopt;
}

void Room::enter(RoomPhase phase) {
  phase_ = phase;
  ticks_left_ = 0;
  if (phase == RoomPhase::playing) return start_match();
  if (phase == RoomPhase::result) {
    ticks_left_ = to_ticks(settings_.result_seconds.value_or(game_->tables.match.result_seconds));
    std::vector<std::string_view> winners;
    for (const ActorId winner : match_->outcome()->winners)
      winners.emplace_back(match_->names()[winner.index()]);
    log_(fmt::format("match {} ended after {:.0f} s; winners: {}", matches_started_,
                     to_seconds(match_->world().tick), fmt::join(winners, ", ")));
    return;
  }
  ticks_left_ = to_ticks(settings_.lobby_seconds.value_or(game_->tables.match.lobby_seconds));
  for (Guest& guest : guests_) {
    guest.seats.clear();
    guest.feed.reset();
    guest.uplink.reset();
  }
  bulletin_.reset();
  match_.reset();
}

void Room::start_match() {
  const std::uint64_t seed = seed_of_match(settings_.seed, matches_started_++);
  const std::vector<std::string> names = people();
  match_.emplace(game_, seed, names);
  bulletin_.emplace(match_->world(), match_->mode(), match_->names());
  // Neighbouring seats share a team, so people in the first seats play together.
  std::size_t first = 0;
  for (Guest& guest : guests_) {
    seat(guest, first);
    first += guest.names.size();
  }
  log_(fmt::format("match {} started: seed {}, {} of {} seats taken by people", matches_started_, seed,
                   std::min(names.size(), match_->names().size()), match_->names().size()));
}

void Room::seat(Guest& guest, std::size_t first) {
  const World& world = match_->world();
  for (std::size_t index = first; index < first + guest.names.size(); ++index) {
    const ActorId actor = guest.seats.push_back(index < world.characters.size() ? ActorId{index} : ActorId{});
    if (!actor) continue;
    bulletin_->players[index].bot = false;
    match_->give_body(actor, guest.bodies[index - first]);
  }
  const auto number = static_cast<MatchNumber>(matches_started_);
  guest.feed.emplace(number, guest.seats, world.tables);
  guest.uplink.emplace(number, guest.seats, world);
}

void Room::step_match() {
  commands_.clear();
  for (Guest& guest : guests_) {
    for (std::size_t seat = 0; seat < guest.seats.size(); ++seat) {
      if (guest.seats[seat] && !guest.autopilot)
        commands_.push_back({guest.seats[seat], guest.uplink->command(seat, match_->world().tick)});
    }
  }
  match_->step(commands_);
  bulletin_->follow();
  if (phase_ == RoomPhase::playing && match_->outcome()) enter(RoomPhase::result);
}

void Room::publish() {
  bulletin_->refresh();
  for (Guest& guest : guests_) guest.feed->send(*bulletin_, *guest.link);
  bulletin_->events.clear();
}

void Room::tell_status() {
  // Only just after the feeds, so that a client has the match before it is playing, and the outcome before
  // the result.
  if (match_ && match_->world().tick % ticks_per_snapshot != 0) return;
  const RoomStatus status{phase_, people(), (ticks_left_ + ticks_per_second - 1) / ticks_per_second};
  for (Guest& guest : guests_) {
    if (guest.status_told == status) continue;
    guest.status_told = status;
    guest.link->send(Channel::reliable, encode_server_message(status));
  }
}

}  // namespace shackle
