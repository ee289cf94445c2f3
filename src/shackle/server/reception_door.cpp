// The part of `Reception` that decides who may be on the server at all.

#include <fmt/format.h>

#include "shackle/net/network.hpp"
#include "shackle/server/reception.hpp"

namespace shackle {
namespace {

constexpr double seconds_to_say_hello = 10;

}  // namespace

void Reception::take_new_links() {
  const Admission& admission = hosting_.admission;
  // With any more at once, a link would make way before it had been read.
  for (std::size_t taken = 0; taken < admission.handshakes; ++taken) {
    std::unique_ptr<Link> link = listener_.accept();
    if (!link) return;
    const std::string peer = link->peer_name();
    const std::string household = household_of(peer);
    const auto is_neighbour = [&](const Visitor& other) {
      return other.greeting() && other.household == household;
    };
    const bool crowds_itself =
        !is_local_peer(peer) && std::cmp_greater_equal(std::ranges::count_if(visitors_, is_neighbour),
                                                       admission.handshakes_per_address);
    if (crowds_itself ||
        std::cmp_greater_equal(std::ranges::count_if(visitors_, &Visitor::greeting), admission.handshakes)) {
      count(Refused::too_many);
      const auto oldest = crowds_itself ? std::ranges::find_if(visitors_, is_neighbour)
                                        : std::ranges::find_if(visitors_, &Visitor::greeting);
      turn_away(*oldest, "too many are connecting at once; try again in a moment");
    }
    visitors_.push_back({{.link = std::move(link), .peer = peer}, household, now_ + seconds_to_say_hello});
  }
}

Status Reception::let_in(Caller& caller) {
  if (std::optional<std::string> why =
          hosting_.why_banned ? hosting_.why_banned(caller.peer) : std::nullopt) {
    count(Refused::banned);
    return Error{*std::move(why)};
  }
  caller.id = ++last_id_;
  caller.muted_until = mutes_.until(caller.peer);
  Room* const room = caller.hello.ticket ? rooms_.find(*caller.hello.ticket) : nullptr;
  if (why_closed_ && room == nullptr) return Error{*why_closed_};
  const auto take_place = [&] {
    return connections_.take(is_local_peer(caller.peer) ? std::nullopt
                                                        : std::optional{household_of(caller.peer)});
  };
  caller.place = take_place();
  if (!caller.place && room != nullptr) {
    // The place that it needs may be held by its own old link, which has not been seen to close.
    room->attempt([&] { room->drop_link_of(*caller.hello.ticket); });
    caller.place = take_place();
  }
  if (caller.place) return Done{};
  count(Refused::too_many);
  if (connections_.full()) return Error{"the server is full; try again later"};
  return Error{fmt::format("this server takes at most {} connections from one address",
                           hosting_.admission.connections_per_address)};
}

void Reception::turn_away(Visitor& visitor, const std::string& reason) {
  if (!std::holds_alternative<Browsing>(visitor.stage) && log_lines_.take(now_))
    log_({fmt::format("{} did not join: {}", visitor.caller.peer, reason)});
  visitor.caller.dismiss(reason);
}

std::size_t Reception::expel(const WhyUnwelcome& why) {
  for (Visitor& visitor : visitors_) {
    if (const std::optional<std::string> reason = why(visitor.caller)) visitor.caller.dismiss(*reason);
  }
  return forget_the_gone();
}

void Reception::turn_away_from(const Room& room, const std::string& reason) {
  for (Visitor& visitor : visitors_) {
    const auto* const loading = std::get_if<Loading>(&visitor.stage);
    if (loading != nullptr && loading->room == &room) turn_away(visitor, reason);
  }
  forget_the_gone();
}

std::size_t Reception::forget_the_gone() {
  return std::erase_if(visitors_, [](const Visitor& visitor) { return !visitor.caller.link; });
}

}  // namespace shackle
