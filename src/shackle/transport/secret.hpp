#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace shackle {

/// Call before anything of libsodium's. Safe on any thread, any number of times.
void start_sodium();
/// Zeroes memory in a way that the compiler cannot leave out.
void wipe(std::span<std::uint8_t> bytes);

/// Key material, which is wiped when it goes.
template <std::size_t Size>
struct Secret : std::array<std::uint8_t, Size> {
  Secret() : std::array<std::uint8_t, Size>{} {}
  Secret(const Secret&) = default;
  Secret& operator=(const Secret&) = default;
  ~Secret() { wipe({this->data(), Size}); }
};

}  // namespace shackle
