#pragma once

#include <optional>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// Frames a reliable message, compressing it if it is large, as a level is.
Bytes pack(ByteSpan message);
/// None if the frame is damaged, or holds more than `longest` bytes.
std::optional<Bytes> unpack(ByteSpan frame, std::size_t longest);

}  // namespace shackle
