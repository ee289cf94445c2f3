#pragma once

#include <string>
#include <string_view>

namespace shackle {

/// Text from the other end, made safe for a log or a screen: without bytes that are not UTF-8, control
/// characters, or characters that break or reorder a line.
std::string printable(std::string_view text);

}  // namespace shackle
