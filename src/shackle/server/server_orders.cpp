// The part of `Server` that carries out its host's orders.

#include "shackle/server/reception.hpp"
#include "shackle/server/server.hpp"

namespace shackle {

bool Server::kick(ClientId client, const std::string& reason) {
  std::size_t kicked = 0;
  rooms_->each([&](Room& room) {
    kicked += room.expel(
        [&](const Caller& caller) { return caller.id == client ? std::optional{reason} : std::nullopt; });
  });
  return kicked > 0;
}

std::size_t Server::enforce_bans() {
  if (!hosting_.why_banned) return 0;
  const WhyUnwelcome why_banned = [this](const Caller& caller) { return hosting_.why_banned(caller.peer); };
  std::size_t expelled = reception_->expel(why_banned);
  rooms_->each([&](Room& room) { expelled += room.expel(why_banned); });
  return expelled;
}

bool Server::mute(ClientId client, double seconds) {
  const Caller* muted = nullptr;
  rooms_->each([&](Room& room) {
    if (muted == nullptr) muted = room.mute(client, now_seconds_ + seconds);
  });
  if (muted != nullptr) reception_->mute_arrivals_from(muted->peer, muted->muted_until);
  return muted != nullptr;
}

bool Server::announce(const std::string& text, std::optional<std::string_view> code) {
  const Room* const named = code ? rooms_->find(*code) : nullptr;
  rooms_->each([&](const Room& room) {
    if (!code || &room == named) room.announce(text);
  });
  return !code || named != nullptr;
}

bool Server::close_room(std::string_view code, const std::string& reason) {
  Room* const room = rooms_->find(code);
  if (room != nullptr) close(*room, reason);
  return room != nullptr;
}

void Server::drain(double seconds, const std::string& reason) {
  draining_ = true;
  reception_->close_doors(reason);
  rooms_->each([&](Room& room) { room.wind_down(now_seconds_ + seconds, reason); });
}

void Server::dismiss_everyone(const std::string& reason) {
  reception_->expel([&](const Caller& /*caller*/) { return reason; });
  rooms_->each([&](Room& room) { room.dismiss_everyone(reason); });
}

}  // namespace shackle
