#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/shell/backend.hpp"

namespace shackle {

/// Bakes and looks up names on threads, hosts in this process, and joins over UDP. Destroying it waits for
/// abandoned work.
std::unique_ptr<shell::Backend> make_native_backend(MatchFlags flags);

}  // namespace shackle
