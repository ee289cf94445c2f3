#pragma once

#include <functional>
#include <string_view>

namespace shackle {

/// Told what long work is doing and how far it has come, from 0 to 1. Called by one thread at a time, not
/// always the same one. May be empty.
using Progress = std::function<void(std::string_view doing, float fraction)>;

}  // namespace shackle
