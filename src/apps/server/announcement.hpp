#pragma once

#include <string>

#include "shackle/http/listen.hpp"

namespace shackle {

/// Tells the host how players reach the server: its links, the game's command, and the port to forward.
std::string announcement(const http::Listening& listening, const Identity& identity);

}  // namespace shackle
