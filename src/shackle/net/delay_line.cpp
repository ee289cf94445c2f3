#include "shackle/net/delay_line.hpp"

#include <algorithm>

namespace shackle {
namespace {

/// Bounds the delay of a reliable packet when everything is being lost.
constexpr int max_resends = 8;
/// Longer than the gap between snapshots.
constexpr double held_back_seconds = 0.05;

}  // namespace

bool DelayLine::add(Packet packet, double now, const LinkConditions& conditions, Random& random) {
  const bool reliable = packet.channel == Channel::reliable;
  if (by_arrival_.size() >= max_waiting_packets) return !reliable;
  const auto draw_arrival = [&] {
    return now + conditions.delay_seconds + conditions.jitter_seconds * random.unit();
  };
  double arrival = draw_arrival();
  if (reliable) {
    for (int resend = 0; resend < max_resends && random.chance(conditions.loss); ++resend)
      arrival += 2 * conditions.delay_seconds;
    arrival = last_reliable_arrival_ = std::max(arrival, last_reliable_arrival_);
  } else {
    if (random.chance(conditions.loss)) return true;
    if (conditions.reordering > 0 && random.chance(conditions.reordering)) arrival += held_back_seconds;
    if (conditions.duplication > 0 && random.chance(conditions.duplication))
      by_arrival_.emplace(draw_arrival(), packet);
  }
  by_arrival_.emplace(arrival, std::move(packet));
  return true;
}

std::optional<Packet> DelayLine::take(double now) {
  if (by_arrival_.empty() || by_arrival_.begin()->first > now) return std::nullopt;
  return std::move(by_arrival_.extract(by_arrival_.begin()).mapped());
}

}  // namespace shackle
