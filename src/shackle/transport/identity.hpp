#pragma once

#include <filesystem>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/result.hpp"
#include "shackle/transport/secret.hpp"

namespace shackle {

/// Of Ed25519.
using PublicKey = std::array<std::uint8_t, 32>;
/// By an `Identity`.
using Signature = std::array<std::uint8_t, 64>;

/// A 128-bit hash of a key for people to compare, as eight groups of four hex digits.
std::string fingerprint_of(const PublicKey& key);
bool is_signed_by(const PublicKey& key, ByteSpan message, const Signature& signature);

/// In the player's data folder.
std::filesystem::path default_identity_file();

/// The Ed25519 key by which clients know a server from one connection to the next.
class Identity {
 public:
  static Identity generate();
  /// If there is no file, makes one that only its owner can read. One that is there is never changed.
  static Result<Identity> load_or_create(const std::filesystem::path& path = default_identity_file());

  const PublicKey& public_key() const { return public_key_; }
  std::string fingerprint() const { return fingerprint_of(public_key_); }
  Signature sign(ByteSpan message) const;

 private:
  using Seed = Secret<32>;

  explicit Identity(const Seed& seed);
  static Result<Identity> load(const std::filesystem::path& path);
  std::string as_text() const;

  PublicKey public_key_{};
  Secret<64> secret_key_;
};

}  // namespace shackle
