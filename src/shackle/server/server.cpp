#include "shackle/server/server.hpp"

#include "shackle/server/reception.hpp"
#include "shackle/server/worker_pool.hpp"

namespace shackle {

Server::Server(std::shared_ptr<const Game> game, const RoomSettings& settings,
               std::unique_ptr<Listener> listener, Log log, Hosting hosting)
    : workers_(make_workers(hosting.threads)), laps_(hosting.laps), listener_(std::move(listener)) {
  if (!log) log = [](std::string_view) {};
  rooms_ = std::make_unique<RoomDirectory>(*listener_, log, hosting.watch);
  reception_ = std::make_unique<Reception>(*listener_, *rooms_, std::move(hosting), std::move(log));
  rooms_->open(std::make_shared<const HostedGame>(std::move(game)), settings, now_seconds_);
}

Server::~Server() = default;

int Server::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, longest_advance_seconds);
  now_seconds_ += seconds;
  ticks_due_ += seconds * ticks_per_second;
  const auto ticks = static_cast<int>(ticks_due_);
  ticks_due_ -= ticks;

  reception_->advance(now_seconds_);
  std::vector<Caller> leavers;
  rooms_->each([&](Room& room) {
    room.receive(now_seconds_, *workers_, leavers);
    room.renew_level(now_seconds_);
  });
  laps_.end("receiving");
  for (int count = 0; count < ticks; ++count) tick();
  if (ticks > 0) rooms_->each([](Room& room) { room.flush(); });
  for (Caller& leaver : leavers) reception_->take_back(std::move(leaver));
  rooms_->close_empty(now_seconds_);
  laps_.end("sending");
  return ticks;
}

void Server::tick() {
  playing_.clear();
  rooms_->each([&](Room& room) {
    if (room.begin_tick()) playing_.push_back(&room);
  });
  workers_->each(playing_.size(), 1, [this](std::size_t index) { playing_[index]->step(*workers_, laps_); });
  for (Room* const room : playing_) room->end_tick(*workers_, laps_);
}

void Server::skip_to(Tick tick) { rooms_->find("")->skip_to(tick); }

const Match* Server::match(std::string_view code) const {
  const Room* const room = rooms_->find(code);
  return room != nullptr ? room->match() : nullptr;
}

std::size_t Server::room_count() const { return rooms_->size(); }

void Server::dismiss_everyone(const std::string& reason) {
  reception_->dismiss_everyone(reason);
  rooms_->each([&](Room& room) { room.dismiss_everyone(reason); });
}

}  // namespace shackle
