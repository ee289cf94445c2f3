#include "shackle/transport/cipher.hpp"

#include <algorithm>

#include <sodium.h>

#include "shackle/core/assert.hpp"

namespace shackle {
namespace {

constexpr std::size_t count_bytes = 2;
static_assert(seal_bytes == count_bytes + crypto_aead_chacha20poly1305_ietf_ABYTES);
static_assert(sizeof(CipherKey) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

/// Low byte first.
Nonce nonce_of(std::uint64_t count) {
  Nonce nonce{};
  for (std::size_t index = 0; index < sizeof count; ++index)
    nonce[index] = static_cast<std::uint8_t>(count >> (8 * index));
  return nonce;
}

}  // namespace

Bytes Sealer::seal(ByteSpan plain) {
  const Nonce nonce = nonce_of(count_++);
  Bytes sealed(plain.size() + seal_bytes);
  std::copy_n(nonce.begin(), count_bytes, sealed.begin());
  crypto_aead_chacha20poly1305_ietf_encrypt(&sealed[count_bytes], nullptr, plain.data(), plain.size(),
                                            nullptr, 0, nullptr, nonce.data(), key_.data());
  return sealed;
}

std::uint64_t ReplayWindow::expand(std::uint16_t low_bits) const {
  const std::uint64_t start = end_ - std::min<std::uint64_t>(end_, size);
  return start + static_cast<std::uint16_t>(low_bits - start);
}

bool ReplayWindow::is_fresh(std::uint64_t count) const {
  return count >= end_ || (end_ - count <= size && !taken_[end_ - 1 - count]);
}

void ReplayWindow::take(std::uint64_t count) {
  SHACKLE_ASSERT(is_fresh(count));
  if (count >= end_) {
    taken_ <<= std::min<std::uint64_t>(count + 1 - end_, size);
    end_ = count + 1;
  }
  taken_.set(end_ - 1 - count);
}

std::optional<Opener::Opened> Opener::open(ByteSpan sealed) {
  if (sealed.size() < seal_bytes) return std::nullopt;
  const std::uint64_t count = window_.expand(static_cast<std::uint16_t>(sealed[0] | sealed[1] << 8));
  if (!window_.is_fresh(count)) return std::nullopt;
  const ByteSpan secret = sealed.subspan(count_bytes);
  Bytes plain(sealed.size() - seal_bytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, secret.data(), secret.size(),
                                                nullptr, 0, nonce_of(count).data(), key_.data()) != 0) {
    return std::nullopt;
  }
  window_.take(count);
  return Opened{count, std::move(plain)};
}

}  // namespace shackle
