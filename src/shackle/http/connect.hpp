#pragma once

#include "shackle/transport/address.hpp"
#include "shackle/transport/fallback_link.hpp"
#include "shackle/transport/server_trust.hpp"

namespace shackle::http {

/// The game's secure link to a server: by UDP if it can, and else by TCP. Returns once the host's name is
/// looked up. `trust` is asked within the link's `receive`; with none, any server will do.
Result<std::unique_ptr<Link>> connect_to_server(const ServerAddress& server,
                                                std::shared_ptr<ServerTrust> trust,
                                                const FallbackSettings& settings = {});

}  // namespace shackle::http
