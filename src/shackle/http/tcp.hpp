#pragma once

// Plain links over WebSockets, and the page that is served beside them. All of the work is done on a thread
// of its own. Programs use these through `listen.hpp` and `connect.hpp`.

#include <functional>
#include <vector>

#include "shackle/http/messages.hpp"
#include "shackle/http/tcp_settings.hpp"
#include "shackle/http/web_files.hpp"
#include "shackle/net/link.hpp"
#include "shackle/transport/address.hpp"

namespace shackle::http {

/// Both in PEM form.
struct TlsFiles {
  std::filesystem::path certificate;  ///< The server's own, and then any chain.
  std::filesystem::path key;
};

struct WebSettings {
  WebFiles files{};  ///< With none, the front page says how to join without a browser.
  std::optional<TlsFiles> tls{};
  std::string path_prefix{};  ///< That a proxy leaves on its requests.
  /// The IP addresses whose X-Forwarded-For is believed.
  std::vector<std::string> trusted_proxies{};
  Service service{};  ///< Comes before the files. May be empty.
};

/// A listening TCP port. Destroying it waits a moment, if need be, for its links' last words to be delivered.
class TcpPort {
 public:
  virtual ~TcpPort() = default;

  /// With the port that was really bound, and 0.0.0.0 for every address.
  virtual const Address& address() const = 0;
  virtual bool has_ipv4() const = 0;
  /// The next new link that asked for this subprotocol, or null.
  virtual std::unique_ptr<Link> accept(std::string_view subprotocol) = 0;
};

/// Port 0 takes any free one. Both 0.0.0.0 and :: mean every address of both families.
Result<std::unique_ptr<TcpPort>> listen_tcp(const Address& address, WebSettings web,
                                            const TcpSettings& settings = {});

/// Starts to connect, and returns at once. If that fails, the link closes and says why.
using TcpDialler = std::function<std::unique_ptr<Link>()>;

/// Returns once the host's name is looked up. Any TLS certificate will do, so what matters must be sealed.
/// `subprotocol` must outlive the links.
Result<TcpDialler> tcp_dialler(const ServerAddress& server, std::string_view subprotocol,
                               const TcpSettings& settings = {});

}  // namespace shackle::http
