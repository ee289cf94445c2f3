#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace shackle {

/// SipHash-2-4 of whole little-endian words: a hash from which the key cannot be worked out.
std::uint64_t sip_hash(std::array<std::uint64_t, 2> key, std::span<const std::uint64_t> words);

}  // namespace shackle
