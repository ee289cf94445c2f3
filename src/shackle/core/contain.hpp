#pragma once

#include <functional>

#include "shackle/core/result.hpp"

namespace shackle {

/// Runs work whose failure must not end the program. A broken invariant or an exception in it comes back as
/// an error, and whatever the work was changing must then be thrown away.
Status contained(const std::function<void()>& work);

/// Fails as a broken invariant does: it ends the `contained` work of this thread, or else the program.
[[noreturn]] void break_down(const std::string& why);

}  // namespace shackle
