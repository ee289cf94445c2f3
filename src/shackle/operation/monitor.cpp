#include "shackle/operation/monitor.hpp"

#include "shackle/operation/detail/json.hpp"
#include "shackle/server/server.hpp"

namespace shackle {

Monitor::Monitor(SharedTally tally, std::string version, LinkClock clock)
    : clock_(std::move(clock)), metrics_(std::move(tally), std::move(version)) {}

void Monitor::beat(Health health) {
  const std::scoped_lock lock{mutex_};
  health_ = health;
  last_beat_ = clock_();
}

void Monitor::note_loading() { beat(Health::starting); }
void Monitor::note_waiting() { beat(Health::ok); }

void Monitor::note(const Server& server) {
  if (const double now = clock_(); now >= next_refresh_) {
    next_refresh_ = now + refresh_seconds;
    auto census =
        std::make_shared<const Census>(Census{server.overview(), server.connections(), server.draining()});
    const std::scoped_lock lock{mutex_};
    census_ = std::move(census);
  }
  beat(server.draining() ? Health::draining : Health::ok);
}

Health Monitor::health() const {
  const std::scoped_lock lock{mutex_};
  const double patience = health_ == Health::starting ? loading_stall_seconds : stall_seconds;
  return clock_() - last_beat_ > patience ? Health::stalled : health_;
}

std::shared_ptr<const Census> Monitor::census() const {
  const std::scoped_lock lock{mutex_};
  return census_;
}

http::Response Monitor::answer_health() const {
  const Health now = health();
  // To fail while draining would have a supervisor kill the matches that are being let finish.
  http::Response response =
      http::text_response(now == Health::ok || now == Health::draining ? 200 : 503, name_of(now));
  response.fields.emplace_back("Cache-Control", "no-store");
  return response;
}

http::Response Monitor::answer_rooms() const {
  const std::shared_ptr<const Census> now = census();
  Json rooms = Json::array();
  for (const RoomOverview& room : now->rooms) {
    if (room.listing.info.listed) rooms.push_back(public_json(room));
  }
  http::Response response = json_response({{"rooms", std::move(rooms)}, {"draining", now->draining}});
  // So that a community's own site can show its servers.
  response.fields.emplace_back("Access-Control-Allow-Origin", "*");
  return response;
}

http::Response Monitor::answer_metrics() const {
  return {200,
          {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(metrics_.text(*census()))};
}

}  // namespace shackle
