#pragma once

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// Whether an ENet datagram, with its checksum, is whole and announces no packet above `longest` bytes.
///
/// ENet sets aside all that a packet's first fragment announces, and its own limit on that also holds for
/// sending, so a server that sends levels cannot use it.
bool is_modest(ByteSpan datagram, std::size_t longest);

}  // namespace shackle
