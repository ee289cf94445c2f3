#include "shackle/server/secrets.hpp"

#include <sodium.h>

namespace shackle {
namespace {

void start_sodium() {
  const bool started = sodium_init() >= 0;
  SHACKLE_ASSERT(started);
}

/// Of one size, so that comparing two tells nothing of their lengths.
std::array<unsigned char, crypto_generichash_BYTES> digest_of(std::string_view secret) {
  std::array<unsigned char, crypto_generichash_BYTES> digest{};
  start_sodium();
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(secret.data()),
                     secret.size(), nullptr, 0);
  return digest;
}

}  // namespace

Ticket draw_ticket() { return {{draw_seed(), draw_seed()}}; }

std::uint64_t draw_seed() {
  start_sodium();
  std::uint64_t seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

std::string draw_room_code() {
  constexpr std::string_view letters = "BCDFGHJKMNPQRSTVWXZ";
  start_sodium();
  std::string code(room_code_letters, ' ');
  for (char& letter : code) letter = letters[randombytes_uniform(letters.size())];
  return code;
}

std::string tidy_room_code(std::string_view typed) {
  std::string code;
  for (const char letter : typed) {
    if (letter == ' ' || letter == '-') continue;
    code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return code;
}

bool same_secret(std::string_view one, std::string_view other) {
  return sodium_memcmp(digest_of(one).data(), digest_of(other).data(), crypto_generichash_BYTES) == 0;
}

bool same_ticket(const Ticket& one, const Ticket& other) {
  return sodium_memcmp(one.secret.data(), other.secret.data(), sizeof one.secret) == 0;
}

}  // namespace shackle
