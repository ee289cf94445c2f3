#pragma once

// The zlib format of RFC 1950.

#include <optional>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// `effort` is from 1, the fastest, to 9.
Bytes deflated(ByteSpan bytes, int effort);
/// None if the stream is damaged, or does not hold exactly `size` bytes.
std::optional<Bytes> inflated(ByteSpan stream, std::size_t size);

std::uint32_t crc32_of(ByteSpan bytes);

}  // namespace shackle
