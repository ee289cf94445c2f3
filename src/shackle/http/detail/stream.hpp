#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>

#include "shackle/core/result.hpp"
#include "shackle/http/detail/io_thread.hpp"
#include "shackle/net/link.hpp"
#include "shackle/net/quota.hpp"
#include "shackle/net/tally.hpp"

namespace shackle::http {

using Endpoint = asio::ip::tcp::endpoint;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

/// A handler of a read or a write, of any type that can be moved.
class Completion {
 public:
  template <class Handler>
  explicit Completion(Handler handler) : held_(new Holder<Handler>{std::move(handler)}) {}

  void operator()(ErrorCode error, std::size_t bytes) const { held_->call(error, bytes); }

 private:
  struct Held {
    virtual ~Held() = default;
    virtual void call(ErrorCode error, std::size_t bytes) = 0;
  };
  template <class Handler>
  struct Holder final : Held {
    explicit Holder(Handler&& moved) : handler(std::move(moved)) {}
    void call(ErrorCode error, std::size_t bytes) override { handler(error, bytes); }
    Handler handler;
  };

  std::unique_ptr<Held> held_;
};

/// A TCP connection that may turn to TLS. It hides that choice and its callers' types, so that Beast's and
/// Asio's templates, which are slow to compile, are each made once. What it is waiting for keeps it alive.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  using executor_type = Executor;
  using Callback = std::function<void(ErrorCode)>;

  explicit Stream(Socket connected, SharedTally tally = {});

  executor_type get_executor() { return socket_.get_executor(); }
  bool encrypted() const { return tls_.has_value(); }
  /// With an estimate of TCP's and IP's headers.
  const Traffic& traffic() const { return traffic_; }
  void hold(Quota::Place place) { places_.push_back(std::move(place)); }

  /// Turns to TLS if the client's first byte asks for it.
  void offer_tls(asio::ssl::context& context, Callback done);
  void demand_tls(asio::ssl::context& context, const std::string& host, Callback done);

  /// Whether the kernel has sent nearly all that it was given.
  bool has_room();
  void await_room(Callback done);

  void stop_sending();
  /// Ends whatever is waiting, with an error.
  void close();

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    asio::mutable_buffer first;
    const auto end = asio::buffer_sequence_end(buffers);
    for (auto each = asio::buffer_sequence_begin(buffers); each != end && first.size() == 0; ++each)
      first = *each;
    read(first, Completion{std::forward<Handler>(handler)});
  }

  /// The buffers are joined, so that a frame and its header leave in one segment and one TLS record.
  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    writing_.resize(std::min(asio::buffer_size(buffers), longest_write_bytes));
    asio::buffer_copy(asio::buffer(writing_), buffers);
    write(Completion{std::forward<Handler>(handler)});
  }

 private:
  static constexpr std::size_t longest_write_bytes = 16384;

  void shake_hands(asio::ssl::stream_base::handshake_type role, Callback done);
  void read(asio::mutable_buffer buffer, Completion done);
  void write(Completion done);
  Completion counting(std::uint64_t& total, Tally::Count& overall, Completion done);

  Socket socket_;
  std::optional<asio::ssl::stream<Socket&>> tls_;
  Bytes writing_;
  Traffic traffic_;
  SharedTally tally_;
  std::vector<Quota::Place> places_;
};

/// For a server. The error names the file that is at fault.
Result<asio::ssl::context> load_tls(const std::string& certificate_file, const std::string& key_file);

/// Looks up a name or reads an address. IPv4 comes first, since UDP has nothing else.
Result<std::vector<Endpoint>> look_up(const std::string& host, std::uint16_t port);

}  // namespace shackle::http
