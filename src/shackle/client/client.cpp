#include "shackle/client/client.hpp"

#include <fmt/format.h>

#include "shackle/client/client_match.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/replication/protocol.hpp"

namespace shackle {

Client::Client(std::unique_ptr<Link> link, Hello hello, RulesFactory make_rules)
    : link_(std::move(link)), hello_(std::move(hello)), make_rules_(std::move(make_rules)) {
  SHACKLE_ASSERT(!hello_.names.empty() && hello_.names.size() <= max_local_seats);
  for (std::string& name : hello_.names) name.resize(std::min(name.size(), longest_sent_name_bytes));
  if (hello_.room) hello_.room->cut_to_fit();
  if (hello_.create) hello_.create->cut_to_fit();
  awaiting_first_list_ = hello_.browse && !hello_.room && !hello_.ticket && !hello_.create;
  // A new client that is cut off on its way back must be able to try again.
  ticket_ = hello_.ticket;
  link_->send(Channel::reliable, encode_hello(hello_));
}

Client::~Client() {
  // One that has not got as far as its room has nothing to give up yet.
  if (!room_.people.empty()) leave_room();
}

void Client::advance(double seconds, std::span<const Command> commands) {
  if (!link_) return;
  if (welcome_ && !std::exchange(ready_, true)) send(Ready{});
  conversation_.advance(seconds);
  receive();
  if (!link_) return;
  tell_pause();
  if (paused()) {
    match_->stand_still();
  } else if (match_) {
    match_->advance(std::clamp(seconds, 0.0, longest_advance_seconds), commands, *link_);
  }
  link_->flush();
}

ClientPhase Client::phase() const {
  if (!link_) return ClientPhase::closed;
  if (browsing_) return ClientPhase::browsing;
  if (room_.people.empty()) return ClientPhase::connecting;
  if (view() == nullptr) return ClientPhase::lobby;
  return room_.phase == RoomPhase::result ? ClientPhase::result : ClientPhase::playing;
}

const WorldView* Client::view(std::size_t seat) const { return match_ ? match_->view(seat) : nullptr; }

void Client::watch_next(std::size_t seat, bool backwards) {
  if (match_) send(WatchNext{local_seat(seat), backwards});
}

ClientStats Client::stats() const {
  ClientStats stats = match_ ? match_->stats() : ClientStats{};
  stats.bytes_received = bytes_received_;
  if (link_) stats.traffic = link_->traffic();
  return stats;
}

std::uint8_t Client::local_seat(std::size_t seat) const {
  SHACKLE_ASSERT(seat < hello_.names.size());
  return static_cast<std::uint8_t>(seat);
}

void Client::send(const ClientMessage& message) {
  if (link_) link_->send(Channel::reliable, encode_client_message(message));
}

void Client::receive() {
  for (std::size_t count = 0; count < max_waiting_packets && link_; ++count) {
    const std::optional<Packet> packet = link_->receive();
    if (!packet) {
      if (std::optional<std::string> why = link_->why_closed()) close(*std::move(why));
      return;
    }
    bytes_received_ += packet->bytes.size();
    if (packet->channel == Channel::unreliable) {
      if (match_) match_->take_snapshot(packet->bytes);
      continue;
    }
    Result<ServerMessage> message = decode_server_message(packet->bytes);
    const Status status = message ? take_message(*message) : message.error();
    if (!status) close("the server sent " + status.error().message);
  }
}

Status Client::take_message(ServerMessage& message) {
  const bool outlasts_room =
      std::holds_alternative<Farewell>(message) || std::holds_alternative<RoomLeft>(message);
  if (leaves_unanswered_ > 0 && !outlasts_room) return Done{};
  return std::visit([this](auto& body) { return take(body); }, message);
}

Status Client::take(Farewell& farewell) {
  ticket_.reset();
  farewell.reason = printable(farewell.reason);
  close(farewell.reason.empty() ? "the server closed the connection" : std::move(farewell.reason));
  return Done{};
}

Status Client::take(Welcome& welcome) {
  if (browsing_ || (welcome_ && !ready_)) return Error{"a welcome that was not asked for"};
  if (match_) return Error{"a new level in the middle of a match"};
  if (!make_rules_(welcome.game))
    return Error{fmt::format("a game that this version does not have: '{}'", printable(welcome.game))};
  welcome.title = printable(welcome.title);
  welcome_ = std::make_unique<Welcome>(std::move(welcome));
  collision_ = std::make_unique<LevelCollision>(welcome_->level);
  ready_ = false;
  ++levels_received_;
  return Done{};
}

Status Client::take(MatchStart& start) {
  if (!welcome_) return Error{"a match before its level"};
  const Setting setting = this->setting();
  const auto sound = [&](ActorId actor) { return !actor || is_seat(actor, setting); };
  if (start.actors.size() != hello_.names.size() || !std::ranges::all_of(start.actors, sound)) {
    return Error{"seats that do not exist"};
  }
  std::unique_ptr<SharedRules> rules = make_rules_(welcome_->game);
  if (!start.news.mode_state && !rules->is_live()) return Error{"a match with no state"};
  if (Status adopted = rules->adopt(setting); !adopted) return adopted;
  match_ =
      std::make_unique<ClientMatch>(setting, std::move(rules), start.match, start.actors, hello_.autopilot);
  ++matches_joined_;
  bytes_received_ = 0;
  return take(start.news);
}

Status Client::take(News& news) {
  for (PlayerChange& change : news.players) change.player.name = printable(change.player.name);
  return match_ ? match_->take_news(news) : Error{"news of no match"};
}

void Client::close(std::string reason) {
  why_closed_ = std::move(reason);
  browsing_ = false;
  match_.reset();
  link_.reset();
}

}  // namespace shackle
