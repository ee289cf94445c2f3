#include "shackle/server/server.hpp"

#include <fmt/format.h>

#include "shackle/server/room.hpp"

namespace shackle {
namespace {

/// Further links are told that the server is busy.
constexpr std::size_t max_newcomers = 256;
constexpr double seconds_to_say_hello = 10;
constexpr double seconds_to_load = 120;

Bytes encode_welcome(const Game& game) {
  Welcome welcome{game.name, game.title, game.tables, game.level->level};
  // Only the server has a use for these.
  welcome.level.loot_spots.clear();
  welcome.level.footholds.clear();
  return encode_server_message(std::move(welcome));
}

}  // namespace

struct Server::Newcomer {
  std::unique_ptr<Link> link;
  double seconds_left = seconds_to_say_hello;
  std::optional<Hello> hello{};
};

Server::Server(std::shared_ptr<const Game> game, const RoomSettings& settings,
               std::unique_ptr<Listener> listener, Log log)
    : listener_(std::move(listener)),
      log_(log ? std::move(log) : [](std::string_view) {}),
      welcome_(encode_welcome(*game)),
      room_(std::make_unique<Room>(std::move(game), settings, log_)) {
  listener_->prepare(welcome_);
}

Server::~Server() = default;

void Server::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, longest_advance_seconds);
  for (std::size_t count = 0; count < max_newcomers; ++count) {
    std::unique_ptr<Link> link = listener_->accept();
    if (!link) break;
    if (newcomers_.size() < max_newcomers) {
      newcomers_.push_back({std::move(link)});
    } else {
      dismiss(std::move(link), "the server is busy; try again in a moment");
    }
  }
  for (Newcomer& newcomer : newcomers_) {
    newcomer.seconds_left -= seconds;
    const Status status = greet(newcomer);
    if (status) continue;
    log_(fmt::format("{} did not join: {}", newcomer.link->peer_name(), status.error().message));
    dismiss(std::move(newcomer.link), status.error().message);
  }
  std::erase_if(newcomers_, [](const Newcomer& newcomer) { return !newcomer.link; });

  room_->receive();
  ticks_due_ += seconds * ticks_per_second;
  const auto ticks = static_cast<int>(ticks_due_);
  ticks_due_ -= ticks;
  for (int tick = 0; tick < ticks; ++tick) room_->tick();
  if (ticks > 0) room_->flush();
}

Status Server::greet(Newcomer& newcomer) {
  for (int count = 0; count < max_packets_per_advance; ++count) {
    const std::optional<Packet> packet = newcomer.link->receive();
    if (!packet) break;
    if (packet->channel != Channel::reliable) continue;
    if (newcomer.hello) {
      const Result<ClientMessage> message = decode_client_message(packet->bytes);
      if (!message || !std::holds_alternative<Ready>(*message)) return Error{"the server expected 'ready'"};
      room_->admit(std::move(newcomer.link), *newcomer.hello);
      return Done{};
    }
    Result<Hello> hello = decode_hello(packet->bytes);
    if (!hello) return hello.error();
    newcomer.hello = *std::move(hello);
    newcomer.seconds_left = seconds_to_load;
    newcomer.link->send(Channel::reliable, welcome_);
    newcomer.link->flush();
  }
  if (std::optional<std::string> why = newcomer.link->why_closed()) return Error{*std::move(why)};
  if (newcomer.seconds_left <= 0) return Error{"joining took too long"};
  return Done{};
}

void Server::skip_to(Tick tick) { room_->skip_to(tick); }

const Match* Server::match() const { return room_->match(); }

void Server::dismiss_everyone(const std::string& reason) {
  for (Newcomer& newcomer : newcomers_) dismiss(std::move(newcomer.link), reason);
  newcomers_.clear();
  room_->dismiss_everyone(reason);
}

}  // namespace shackle
