#include "shackle/transport/secret.hpp"

#include <sodium.h>

#include "shackle/core/assert.hpp"

namespace shackle {

void start_sodium() {
  const int status = sodium_init();
  SHACKLE_ASSERT(status >= 0);
}

void wipe(std::span<std::uint8_t> bytes) { sodium_memzero(bytes.data(), bytes.size()); }

}  // namespace shackle
