#pragma once

#include "shackle/core/result.hpp"
#include "shackle/net/link.hpp"

namespace shackle::web {

/// A link to the server of the page at `home`, over the browser's WebSocket.
Result<std::unique_ptr<Link>> connect_socket(const std::string& home);

}  // namespace shackle::web
