#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/net/link_conditions.hpp"
#include "shackle/shell/backend.hpp"
#include "shackle/transport/address.hpp"

namespace shackle {

struct NetworkOptions {
  Address listen;                      ///< For a server that others can join.
  std::optional<LinkConditions> link;  ///< To simulate on the player's own link.
  bool tcp_only = false;               ///< When joining a server.
};

/// Bakes and looks up names on threads, hosts in this process, and joins over UDP or TCP. Destroying it waits
/// for abandoned work.
std::unique_ptr<shell::Backend> make_native_backend(MatchFlags flags, NetworkOptions network);

}  // namespace shackle
