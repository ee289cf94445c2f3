#pragma once

#include "shackle/http/listen.hpp"
#include "shackle/server/server.hpp"
#include "shackle/shell/backend.hpp"

namespace shackle {

/// Runs a server on a thread of its own, so that nobody else waits while the host's window loads a level or
/// is held up by its display.
std::unique_ptr<shell::Host> start_hosted_server(std::shared_ptr<const Game> game,
                                                 const RoomSettings& settings, http::Listening listening,
                                                 Hosting hosting);

}  // namespace shackle
