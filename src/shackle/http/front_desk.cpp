#include "shackle/http/detail/front_desk.hpp"

#include <algorithm>

#include "shackle/http/fields.hpp"
#include "shackle/net/household.hpp"
#include "shackle/net/socket_frames.hpp"

namespace shackle::http {
namespace {

/// Received, and not yet taken by the server. An honest client needs minutes to send as much.
constexpr std::size_t server_inbox_bytes = std::size_t{1} << 20;

/// A proxy that listens for both families writes an IPv4 client as ::ffff:1.2.3.4.
asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

}  // namespace

FrontDesk::FrontDesk(const TcpSettings& settings, std::optional<asio::ssl::context> tls,
                     std::vector<asio::ip::address> trusted_proxies)
    : settings_(settings),
      tls_(std::move(tls)),
      trusted_proxies_(std::move(trusted_proxies)),
      connections_(settings.max_connections, settings.max_connections_per_address),
      links_(settings.max_links, settings.max_links_per_address) {}

std::shared_ptr<Stream> FrontDesk::admit(Socket socket, const Endpoint& peer) {
  // A proxy speaks for many, and has yet to say for whom.
  Quota::Place place =
      connections_.take(is_trusted(peer.address()) ? std::nullopt : limited_household(peer.address()));
  if (!place) {
    ++settings_.tally->refused[Refused::too_many];
    return nullptr;
  }
  auto stream = std::make_shared<Stream>(std::move(socket), settings_.tally);
  stream->hold(std::move(place));
  visitors_.insert(stream.get());
  return stream;
}

bool FrontDesk::upgrade(const std::shared_ptr<Stream>& stream, const Endpoint& peer,
                        std::string_view forwarded_for, const RequestHeader& request,
                        std::string_view subprotocol) {
  if (const std::scoped_lock lock{arriving_}; arrivals_of(subprotocol).size() >= settings_.max_links)
    return false;
  const asio::ip::address client = client_behind(peer.address(), forwarded_for);
  Quota::Place place = links_.take(limited_household(client));
  if (!place) return false;
  stream->hold(std::move(place));

  // A snapshot holds all that an older one did, but for passing effects.
  const auto mailbox = std::make_shared<Mailbox>(Address{client.to_string(), peer.port()}.text(),
                                                 Mailbox::Limits{.datagrams_when_stalled = 1,
                                                                 .backlog_bytes = settings_.max_backlog_bytes,
                                                                 .inbox_bytes = server_inbox_bytes});
  std::erase_if(mailboxes_, [](const std::weak_ptr<Mailbox>& each) { return each.expired(); });
  mailboxes_.push_back(mailbox);
  accept_web_socket(stream, mailbox, settings_, request, subprotocol, [this, mailbox, subprotocol] {
    const std::scoped_lock lock{arriving_};
    arrivals_of(subprotocol).push_back(link_through(mailbox));
  });
  return true;
}

void FrontDesk::close() {
  for (Stream* const stream : visitors_) stream->close();
  for (const std::weak_ptr<Mailbox>& each : mailboxes_) {
    if (const std::shared_ptr<Mailbox> mailbox = each.lock()) mailbox->hang_up();
  }
}

std::unique_ptr<Link> FrontDesk::take_link(std::string_view subprotocol) {
  const std::scoped_lock lock{arriving_};
  std::deque<std::unique_ptr<Link>>& arrivals = arrivals_of(subprotocol);
  if (arrivals.empty()) return nullptr;
  std::unique_ptr<Link> link = std::move(arrivals.front());
  arrivals.pop_front();
  return link;
}

bool FrontDesk::is_trusted(const asio::ip::address& address) const {
  return std::ranges::find(trusted_proxies_, address) != trusted_proxies_.end();
}

asio::ip::address FrontDesk::client_behind(asio::ip::address peer, std::string_view forwarded_for) const {
  // Each proxy appends whom it heard from. What comes before a stranger's address is that stranger's own
  // claim.
  for (auto hops = items_of(forwarded_for); !hops.empty() && is_trusted(peer); hops.pop_back()) {
    const Result<Address> hop = parse_address(hops.back());
    ErrorCode unreadable;
    const asio::ip::address address = asio::ip::make_address(hop ? hop->host : "", unreadable);
    if (unreadable) break;
    peer = unmapped(address);
  }
  return peer;
}

std::optional<std::string> FrontDesk::limited_household(const asio::ip::address& address) const {
  if (address.is_loopback() && !settings_.limit_loopback) return std::nullopt;
  return household_of(Address{address.to_string()}.text());
}

std::deque<std::unique_ptr<Link>>& FrontDesk::arrivals_of(std::string_view subprotocol) {
  return arrivals_[subprotocol == sealed_subprotocol ? 1 : 0];
}

}  // namespace shackle::http
