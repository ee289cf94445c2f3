#include "shackle/client/client.hpp"

#include <fmt/format.h>

#include "shackle/client/client_match.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle {

Client::Client(std::unique_ptr<Link> link, Hello hello, RulesFactory make_rules)
    : link_(std::move(link)), hello_(std::move(hello)), make_rules_(std::move(make_rules)) {
  SHACKLE_ASSERT(!hello_.names.empty() && hello_.names.size() <= max_local_seats);
  for (std::string& name : hello_.names) name.resize(std::min(name.size(), longest_sent_name_bytes));
  link_->send(Channel::reliable, encode_hello(hello_));
}

Client::~Client() = default;

void Client::advance(double seconds, std::span<const Command> commands) {
  if (!link_) return;
  if (welcome_ && !std::exchange(ready_, true))
    link_->send(Channel::reliable, encode_client_message(Ready{}));
  receive();
  if (!link_) return;
  if (match_) match_->advance(std::clamp(seconds, 0.0, longest_advance_seconds), commands, *link_);
  link_->flush();
}

ClientPhase Client::phase() const {
  if (!link_) return ClientPhase::closed;
  if (room_.people.empty()) return ClientPhase::connecting;
  if (view() == nullptr) return ClientPhase::lobby;
  return room_.phase == RoomPhase::result ? ClientPhase::result : ClientPhase::playing;
}

const WorldView* Client::view(std::size_t seat) const { return match_ ? match_->view(seat) : nullptr; }

void Client::watch_next(std::size_t seat, bool backwards) {
  SHACKLE_ASSERT(seat < hello_.names.size());
  if (!match_) return;
  link_->send(Channel::reliable,
              encode_client_message(WatchNext{static_cast<std::uint8_t>(seat), backwards}));
}

ClientStats Client::stats() const {
  ClientStats stats = match_ ? match_->stats() : ClientStats{};
  stats.bytes_received = bytes_received_;
  if (link_) stats.traffic = link_->traffic();
  return stats;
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
    const Status status =
        message ? std::visit([this](auto& body) { return take(body); }, *message) : message.error();
    if (!status) close("the server sent " + status.error().message);
  }
}

Status Client::take(Farewell& farewell) {
  farewell.reason = printable(farewell.reason);
  close(farewell.reason.empty() ? "the server closed the connection" : std::move(farewell.reason));
  return Done{};
}

Status Client::take(Welcome& welcome) {
  if (welcome_) return Error{"a second welcome"};
  if (!make_rules_(welcome.game))
    return Error{fmt::format("a game that this version does not have: '{}'", printable(welcome.game))};
  welcome.title = printable(welcome.title);
  welcome_ = std::make_unique<Welcome>(std::move(welcome));
  collision_ = std::make_unique<LevelCollision>(welcome_->level);
  return Done{};
}

Status Client::take(RoomStatus& room) {
  if (!welcome_) return Error{"a room before its level"};
  room_ = std::move(room);
  for (std::string& name : room_.people) name = printable(name);
  if (room_.phase == RoomPhase::lobby) match_.reset();
  return Done{};
}

Status Client::take(MatchStart& start) {
  if (!welcome_) return Error{"a match before its level"};
  const Setting setting{&welcome_->tables, &welcome_->level, collision_.get()};
  const auto sound = [&](ActorId actor) { return !actor || is_seat(actor, setting); };
  if (start.actors.size() != hello_.names.size() || !std::ranges::all_of(start.actors, sound)) {
    return Error{"seats that do not exist"};
  }
  if (!start.news.mode_state) return Error{"a match with no state"};
  std::unique_ptr<SharedRules> rules = make_rules_(welcome_->game);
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
  match_.reset();
  link_.reset();
}

}  // namespace shackle
