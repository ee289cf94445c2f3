#pragma once

#include "apps/server/flags.hpp"

namespace shackle {

/// Runs the server until it is stopped. An error is what kept it from starting.
Status serve(const ServerFlags& flags);

}  // namespace shackle
