#pragma once

#include <cstdint>

namespace shackle {

/// Of a server whose address names none.
inline constexpr std::uint16_t default_port = 27960;

}  // namespace shackle
