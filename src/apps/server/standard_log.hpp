#pragma once

#include "shackle/operation/log_format.hpp"

namespace shackle {

/// Writes to standard error from a thread of its own, so that a reader who falls behind loses lines and never
/// holds up a tick. The last copy to go waits for what is left to be written.
ServerLog make_standard_log(LogFormat format);

}  // namespace shackle
